-- | Shrinking a value of any type that derives Generic.
module Needful.QuickCheck.Generic (genericShrink, subterms, recursivelyShrink, GSubterms, RecursivelyShrink) where

import Needful.Generic
import Needful.QuickCheck.Arbitrary

genericShrink :: (Generic a, RecursivelyShrink (Rep a), GSubterms (Rep a) a) => a -> [a]
genericShrink x = subterms x ++ recursivelyShrink x

-- | The fields that have the type of the whole.
subterms :: (Generic a, GSubterms (Rep a) a) => a -> [a]
subterms x = fieldsOfType (from x)

recursivelyShrink :: (Generic a, RecursivelyShrink (Rep a)) => a -> [a]
recursivelyShrink x = map to (shrinkFields (from x))

class RecursivelyShrink f where
  shrinkFields :: f p -> [f p]

instance RecursivelyShrink V1 where shrinkFields _ = []
instance RecursivelyShrink U1 where shrinkFields _ = []
instance Arbitrary c => RecursivelyShrink (K1 i c) where shrinkFields (K1 x) = map K1 (shrink x)
instance RecursivelyShrink f => RecursivelyShrink (M1 i c f) where shrinkFields (M1 x) = map M1 (shrinkFields x)

instance (RecursivelyShrink f, RecursivelyShrink g) => RecursivelyShrink (f :+: g) where
  shrinkFields (L1 x) = map L1 (shrinkFields x)
  shrinkFields (R1 y) = map R1 (shrinkFields y)

instance (RecursivelyShrink f, RecursivelyShrink g) => RecursivelyShrink (f :*: g) where
  shrinkFields (x :*: y) = map (:*: y) (shrinkFields x) ++ map (x :*:) (shrinkFields y)

class GSubterms f a where
  fieldsOfType :: f p -> [a]

instance GSubterms V1 a where fieldsOfType _ = []
instance GSubterms U1 a where fieldsOfType _ = []
instance {-# INCOHERENT #-} GSubterms (K1 i a) a where fieldsOfType (K1 x) = [x]
instance {-# OVERLAPPABLE #-} GSubterms (K1 i other) a where fieldsOfType _ = []
instance GSubterms f a => GSubterms (M1 i c f) a where fieldsOfType (M1 x) = fieldsOfType x

instance (GSubterms f a, GSubterms g a) => GSubterms (f :+: g) a where
  fieldsOfType (L1 x) = fieldsOfType x
  fieldsOfType (R1 y) = fieldsOfType y

instance (GSubterms f a, GSubterms g a) => GSubterms (f :*: g) a where
  fieldsOfType (x :*: y) = fieldsOfType x ++ fieldsOfType y
