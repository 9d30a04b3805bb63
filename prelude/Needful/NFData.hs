-- | The class of Control.DeepSeq alone, so that a container can give its instance without loading all the others.
module Needful.NFData (NFData (..), rnfElements) where

class NFData a where
  rnf :: a -> ()

rnfElements :: (Foldable t, NFData a) => t a -> ()
rnfElements = foldl' (\_ x -> rnf x) ()
