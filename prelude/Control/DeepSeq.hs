-- | Evaluating a value completely.
module Control.DeepSeq
  ( NFData (..), deepseq, force, ($!!), (<$!!>), rwhnf, NFData1 (..), rnf1, NFData2 (..), rnf2
  ) where

import Data.Complex (Complex (..))
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity)
import Data.IORef (IORef)
import Data.Int (Int16, Int32, Int64, Int8)
import Data.List.NonEmpty (NonEmpty)
import Data.Monoid (All, Any, Dual, First, Last, Product, Sum)
import Data.Ord (Down (..))
import Data.Proxy (Proxy)
import Data.Ratio (Ratio, denominator, numerator)
import Data.STRef (STRef)
import Data.Tuple (Solo)
import Data.Void (Void)
import Data.Word (Word16, Word32, Word64, Word8)
import Needful.NFData
import Numeric.Natural (Natural)

infixr 0 $!!, `deepseq`

infixl 4 <$!!>

{-# SEQUENCES deepseq #-}
deepseq :: NFData a => a -> b -> b
deepseq x y = rnf x `seq` y

force :: NFData a => a -> a
force !x = x `deepseq` x

($!!) :: NFData a => (a -> b) -> a -> b
f $!! x = f $! force x

(<$!!>) :: (Monad m, NFData b) => (a -> b) -> m a -> m b
f <$!!> m = m >>= \x -> return $!! f x

rwhnf :: a -> ()
rwhnf !_ = ()

class NFData1 f where
  liftRnf :: (a -> ()) -> f a -> ()

rnf1 :: (NFData1 f, NFData a) => f a -> ()
rnf1 x = liftRnf rnf x

class NFData2 p where
  liftRnf2 :: (a -> ()) -> (b -> ()) -> p a b -> ()

rnf2 :: (NFData2 p, NFData a, NFData b) => p a b -> ()
rnf2 x = liftRnf2 rnf rnf x

instance NFData1 [] where
  liftRnf _ [] = ()
  liftRnf f (x : xs) = f x `seq` liftRnf f xs

instance NFData1 Maybe where liftRnf f m = maybe () f m
instance NFData a => NFData1 (Either a) where liftRnf f e = either rnf f e
instance NFData a => NFData1 ((,) a) where liftRnf f pair = liftRnf2 rnf f pair
instance NFData2 Either where liftRnf2 f g e = either f g e
instance NFData2 (,) where liftRnf2 f g (x, y) = f x `seq` g y

instance NFData Int where rnf = rwhnf
instance NFData Int8 where rnf = rwhnf
instance NFData Int16 where rnf = rwhnf
instance NFData Int32 where rnf = rwhnf
instance NFData Int64 where rnf = rwhnf
instance NFData Word where rnf = rwhnf
instance NFData Word8 where rnf = rwhnf
instance NFData Word16 where rnf = rwhnf
instance NFData Word32 where rnf = rwhnf
instance NFData Word64 where rnf = rwhnf
instance NFData Integer where rnf = rwhnf
instance NFData Natural where rnf = rwhnf
instance NFData Float where rnf = rwhnf
instance NFData Double where rnf = rwhnf
instance NFData Char where rnf = rwhnf
instance NFData Bool where rnf = rwhnf
instance NFData Ordering where rnf = rwhnf
instance NFData () where rnf = rwhnf
instance NFData Void where rnf = rwhnf
instance NFData All where rnf = rwhnf
instance NFData Any where rnf = rwhnf
instance NFData (a -> b) where rnf = rwhnf
instance NFData (Proxy a) where rnf = rwhnf
instance NFData (IORef a) where rnf = rwhnf
instance NFData (STRef s a) where rnf = rwhnf

instance NFData a => NFData [a] where rnf xs = rnf1 xs
instance NFData a => NFData (Maybe a) where rnf x = rnfElements x
instance NFData a => NFData (NonEmpty a) where rnf x = rnfElements x
instance NFData a => NFData (Identity a) where rnf x = rnfElements x
instance NFData a => NFData (Solo a) where rnf x = rnfElements x
instance NFData a => NFData (Sum a) where rnf x = rnfElements x
instance NFData a => NFData (Product a) where rnf x = rnfElements x
instance NFData a => NFData (Dual a) where rnf x = rnfElements x
instance NFData a => NFData (First a) where rnf x = rnfElements x
instance NFData a => NFData (Last a) where rnf x = rnfElements x
instance NFData a => NFData (Down a) where rnf (Down x) = rnf x
instance NFData a => NFData (Const a b) where rnf (Const x) = rnf x
instance NFData a => NFData (Complex a) where rnf (x :+ y) = rnf (x, y)
instance (Integral a, NFData a) => NFData (Ratio a) where rnf r = rnf (numerator r, denominator r)
instance (NFData a, NFData b) => NFData (Either a b) where rnf e = rnf2 e

instance (NFData a, NFData b) => NFData (a, b) where
  rnf (a, b) = rnf a `seq` rnf b

instance (NFData a, NFData b, NFData c) => NFData (a, b, c) where
  rnf (a, b, c) = rnf a `seq` rnf b `seq` rnf c

instance (NFData a, NFData b, NFData c, NFData d) => NFData (a, b, c, d) where
  rnf (a, b, c, d) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d

instance (NFData a, NFData b, NFData c, NFData d, NFData e) => NFData (a, b, c, d, e) where
  rnf (a, b, c, d, e) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f) => NFData (a, b, c, d, e, f) where
  rnf (a, b, c, d, e, f) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` rnf f

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g) => NFData (a, b, c, d, e, f, g) where
  rnf (a, b, c, d, e, f, g) = rnf a `seq` rnf b `seq` rnf c `seq` rnf d `seq` rnf e `seq` rnf f `seq` rnf g

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h)
    => NFData (a, b, c, d, e, f, g, h) where
  rnf (a, b, c, d, e, f, g, h) = rnf ((a, b, c, d), (e, f, g, h))

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g, NFData h, NFData i)
    => NFData (a, b, c, d, e, f, g, h, i) where
  rnf (a, b, c, d, e, f, g, h, i) = rnf ((a, b, c, d), (e, f, g, h, i))
