-- | The tree of a specification, and the monad that writes it.
module Needful.Hspec.Spec where

import Control.Monad
import GHC.Stack
import Needful.Attempt
import Needful.Hspec.Example
import Needful.QuickCheck.Run (Args)

data Tree a = Group String [Tree a] | Leaf (Item a) | CleanedUp [Tree a] (Item a)

data Item a = Item
  { requirement :: String
  , place :: Maybe SrcLoc
  , isFocused :: Bool
  , body :: Args -> (ActionWith a -> IO ()) -> IO Outcome
  }

data SpecM a r = SpecM (IO (r, [Tree a]))

type SpecWith a = SpecM a ()

type Spec = SpecWith ()

instance Functor (SpecM a) where
  fmap = liftM

instance Applicative (SpecM a) where
  pure x = runIO (pure x)
  (<*>) = ap

instance Monad (SpecM a) where
  SpecM first >>= k = SpecM (first >>= \(x, before) -> case k x of SpecM rest -> fmap (fmap (before ++)) rest)

runIO :: IO r -> SpecM a r
runIO action = SpecM (fmap (,[]) action)

forest :: SpecWith a -> IO [Tree a]
forest (SpecM build) = fmap snd build

mapForest :: ([Tree a] -> [Tree b]) -> SpecM a r -> SpecM b r
mapForest f (SpecM build) = SpecM (fmap (fmap f) build)

mapItems :: forall a b r. (Item a -> Item b) -> SpecM a r -> SpecM b r
mapItems f spec = mapForest (map within) spec
  where
    within :: Tree a -> Tree b
    within (Group name trees) = Group name (map within trees)
    within (Leaf item) = Leaf (f item)
    within (CleanedUp trees cleanUp) = CleanedUp (map within trees) (f cleanUp)

-- | Each item, under the names of its groups and its own.
items :: [Tree a] -> [([String], Item a)]
items trees = trees >>= \case
  Group name inner -> [(name : names, item) | (names, item) <- items inner]
  Leaf item -> [([requirement item], item)]
  CleanedUp inner _ -> items inner

-- | Keeps some items, with the groups and the cleaning up that they need.
keeping :: ([String] -> Item a -> Bool) -> [Tree a] -> [Tree a]
keeping isWanted trees = trees >>= \case
  Group name inner -> [Group name kept | kept@(_ : _) <- [keeping (isWanted . (name :)) inner]]
  Leaf item -> [Leaf item | isWanted [requirement item] item]
  CleanedUp inner cleanUp -> [CleanedUp kept cleanUp | kept@(_ : _) <- [keeping isWanted inner]]

-- | If any item has the focus, only those that have it.
focused :: [Tree a] -> [Tree a]
focused trees = if any (isFocused . snd) (items trees) then keeping (const isFocused) trees else trees

perform :: Args -> Item () -> IO Outcome
perform args item = (pure () >>= \_ -> body item args ($ ())) `recovering` (pure . ofException)

-- | As @--match@ takes it.
slashed :: [String] -> String
slashed names = '/' : concatMap (++ "/") names
