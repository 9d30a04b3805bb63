-- | Containers that can be rebuilt with an effect at each element.
module Needful.Base.Traversable where

class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  traverse f t = sequenceA (fmap f t)

  sequenceA :: Applicative f => t (f a) -> f (t a)
  sequenceA t = traverse id t

  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  mapM f t = traverse f t

  sequence :: Monad m => t (m a) -> m (t a)
  sequence t = sequenceA t

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM xs f = mapM f xs

instance Traversable [] where
  traverse _ [] = pure []
  traverse f (x:xs) = liftA2 (:) (f x) (traverse f xs)

  sequenceA [] = pure []
  sequenceA (m:ms) = liftA2 (:) m (sequenceA ms)

instance Traversable NonEmpty where
  traverse f ~(x :| xs) = liftA2 (:|) (f x) (traverse f xs)
