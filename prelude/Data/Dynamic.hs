-- | Values that carry their types.
module Data.Dynamic (Dynamic, Typeable, toDyn, fromDyn, fromDynamic, dynApply, dynApp, dynTypeRep) where

import Data.Typeable
import Needful.Base (Exception, primCoerce)

{-# DISPLAY Dynamic _ x = toDyn x #-}
data Dynamic = forall a. Dynamic TypeRep a

instance Show Dynamic where
  showsPrec _ (Dynamic t _) = showString "<<" . shows t . showString ">>"

instance Exception Dynamic

toDyn :: Typeable a => a -> Dynamic
toDyn x = Dynamic (typeOf x) x

fromDyn :: Typeable a => Dynamic -> a -> a
fromDyn dynamic other = maybe other id (fromDynamic dynamic)

-- | Not inlined, for the same reason as 'cast'.
{-# NOINLINE fromDynamic #-}
fromDynamic :: forall a. Typeable a => Dynamic -> Maybe a
fromDynamic (Dynamic t x) = if t == typeRep (Proxy :: Proxy a) then Just (primCoerce x) else Nothing

{-# NOINLINE dynApply #-}
dynApply :: Dynamic -> Dynamic -> Maybe Dynamic
dynApply (Dynamic function f) (Dynamic argument x) =
  fmap (\t -> Dynamic t (primCoerce f x)) (funResultTy function argument)

dynApp :: Dynamic -> Dynamic -> Dynamic
dynApp f x = case dynApply f x of
  Just result -> result
  Nothing -> errorWithoutStackTrace
    ("Type error in dynamic application.\nCan't apply function " ++ show f ++ " to argument " ++ show x)

dynTypeRep :: Dynamic -> TypeRep
dynTypeRep (Dynamic t _) = t
