{-# LANGUAGE BangPatterns, FlexibleContexts, GADTs, NoMonoLocalBinds, PostfixOperators, ScopedTypeVariables, TupleSections #-}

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

-- Prints as much of each result as is defined, and the exception that ends it. Enough rounds make the code hot.
report :: Show a => Int -> (Int -> IO a) -> IO ()
report rounds subject = mapM_ line (concat (replicate rounds [2, 0, 1, 3, 5, -1])) >> putChar '\f'
  where
    line :: Int -> IO ()
    line n = (subject n >>= mapM_ putChar . show) `catch` bottom >> putChar '\n'
    bottom :: SomeException -> IO ()
    bottom problem = putStr ("_|_ " ++ takeWhile (/= '\n') (show problem))

-- Below zero it never ends, and takes ever more stack.
countDown :: Int -> Int
countDown n = if n == 0 then 0 else 1 + countDown (n - 1)

refuse :: Int -> a
refuse n = if n <= 0 then error "refused" else refuse (n - 1)
