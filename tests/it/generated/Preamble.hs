{-# LANGUAGE BangPatterns, FlexibleContexts, ScopedTypeVariables, TupleSections #-}

import Control.Exception
import Control.Monad
import Control.Monad.ST
import Control.Monad.State
import Data.Array
import Data.Bits
import Data.Functor.Identity
import Data.IORef
import Data.List
import qualified Data.Map as Map
import Data.STRef
import Data.Word

-- Prints as much of each result as is defined. The numbers repeat so that the code gets hot enough to be compiled.
report :: Show a => (Int -> IO a) -> IO ()
report subject = mapM_ line [2, 0, 1, 3, 2, 2, 2, 2, 2, 2, 5, -1] >> putChar '\f'
  where
    line :: Int -> IO ()
    line n = (subject n >>= mapM_ putChar . show) `catch` (\(SomeException _) -> putStr "_|_") >> putChar '\n'
