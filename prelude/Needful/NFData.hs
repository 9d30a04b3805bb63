-- | The class of Control.DeepSeq alone, so that a container can give its instance without loading all the others.
module Needful.NFData (NFData (..), rnfElements) where

import Needful.Generic

class NFData a where
  rnf :: a -> ()
  default rnf :: (Generic a, Parts (Rep a)) => a -> ()
  rnf x = rnfParts (from x)

class Parts f where
  rnfParts :: f p -> ()

instance Parts V1 where
  rnfParts !_ = ()

instance Parts U1 where
  rnfParts U1 = ()

instance NFData a => Parts (K1 i a) where
  rnfParts (K1 x) = rnf x

instance Parts f => Parts (M1 i c f) where
  rnfParts (M1 x) = rnfParts x

instance (Parts f, Parts g) => Parts (f :+: g) where
  rnfParts (L1 x) = rnfParts x
  rnfParts (R1 x) = rnfParts x

instance (Parts f, Parts g) => Parts (f :*: g) where
  rnfParts (x :*: y) = rnfParts x `seq` rnfParts y

rnfElements :: (Foldable t, NFData a) => t a -> ()
rnfElements = foldl' (\_ x -> rnf x) ()
