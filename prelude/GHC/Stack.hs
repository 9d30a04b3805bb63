-- | The calls that led to a function whose signature has 'HasCallStack'.
module GHC.Stack
  ( HasCallStack, CallStack, callStack, withFrozenCallStack, getCallStack, fromCallSiteList, emptyCallStack
  , pushCallStack, popCallStack, freezeCallStack, prettyCallStack, SrcLoc (..), prettySrcLoc, currentCallStack
  ) where

import Needful.Base

-- | The checker provides the dictionary. Each call, the latest first, is its file, module, line, column and the
-- variable as written, on a line each. An empty one freezes the stack: all before it in the list are left out.
class HasCallStack where
  calls :: [String]

data SrcLoc = SrcLoc
  { srcLocPackage, srcLocModule, srcLocFile :: String
  , srcLocStartLine, srcLocStartCol, srcLocEndLine, srcLocEndCol :: Int
  }
  deriving (Eq, Show)

-- | Whether it is frozen, and its calls.
data CallStack = CallStack Bool [(String, SrcLoc)]

instance Show CallStack where
  showsPrec _ stack = shows (getCallStack stack)

-- | The first two calls are those of 'calls' and of this function.
callStack :: HasCallStack => CallStack
callStack = foldr add emptyCallStack (drop 2 calls)
  where
    add :: String -> CallStack -> CallStack
    add call stack = case lines call of
      file : inModule : line : column : written : _ ->
        let place = SrcLoc "main" inModule file (read line) (read column) (read line) (read column + length written)
         in pushCallStack (unqualified (filter (`notElem` "`( )") written), place) stack
      _ -> freezeCallStack stack

    unqualified :: String -> String
    unqualified name = case span isNameCharacter name of
      (_ : _, '.' : rest@(_ : _)) -> unqualified rest
      _ -> name

-- | Has the shape of a 'HasCallStack' dictionary.
data Dictionary = Dictionary [String]

data Given = HasCallStack => Given

-- | Has the shape of 'Given'.
data Holder = Holder !Dictionary

withFrozenCallStack :: HasCallStack => (HasCallStack => a) -> a
withFrozenCallStack x = case given ("" : drop 2 calls) of Given -> x

{-# NOINLINE given #-}
given :: [String] -> Given
given stack = primCoerce (Holder (Dictionary stack))

getCallStack :: CallStack -> [(String, SrcLoc)]
getCallStack (CallStack _ sites) = sites

fromCallSiteList :: [(String, SrcLoc)] -> CallStack
fromCallSiteList sites = CallStack False sites

emptyCallStack :: CallStack
emptyCallStack = CallStack False []

pushCallStack :: (String, SrcLoc) -> CallStack -> CallStack
pushCallStack site (CallStack isFrozen sites) = CallStack isFrozen (if isFrozen then sites else site : sites)

popCallStack, freezeCallStack :: CallStack -> CallStack
popCallStack (CallStack isFrozen sites) = CallStack isFrozen (if isFrozen then sites else drop 1 sites)
freezeCallStack (CallStack _ sites) = CallStack True sites

prettyCallStack :: CallStack -> String
prettyCallStack (CallStack _ []) = ""
prettyCallStack (CallStack _ sites) =
  "CallStack (from HasCallStack):" ++ concat ["\n  " ++ f ++ ", called at " ++ prettySrcLoc place | (f, place) <- sites]

prettySrcLoc :: SrcLoc -> String
prettySrcLoc (SrcLoc package inModule file line column _ _) =
  file ++ ":" ++ show line ++ ":" ++ show column ++ " in " ++ package ++ ":" ++ inModule

-- | Empty, as in any program that GHC has not built for profiling.
currentCallStack :: IO [String]
currentCallStack = return []
