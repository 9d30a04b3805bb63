-- | The combinators that find at least one element, with a type that says so.
module Control.Monad.Combinators.NonEmpty (some, endBy1, someTill, sepBy1, sepEndBy1) where

import Control.Monad (MonadPlus)
import qualified Control.Monad.Combinators as List
import Data.List.NonEmpty (NonEmpty, fromList)

some :: MonadPlus m => m a -> m (NonEmpty a)
some p = fmap fromList (List.some p)

endBy1, someTill, sepBy1, sepEndBy1 :: MonadPlus m => m a -> m end -> m (NonEmpty a)
endBy1 p end = fmap fromList (List.endBy1 p end)
someTill p end = fmap fromList (List.someTill p end)
sepBy1 p mark = fmap fromList (List.sepBy1 p mark)
sepEndBy1 p mark = fmap fromList (List.sepEndBy1 p mark)
