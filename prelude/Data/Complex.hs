-- | Complex numbers.
module Data.Complex (Complex ((:+)), realPart, imagPart, conjugate, mkPolar, cis, polar, magnitude, phase) where

import Needful.Base

infix 6 :+

data Complex a = !a :+ !a
  deriving (Eq, Show, Read, Functor, Foldable, Traversable)

realPart, imagPart :: Complex a -> a
realPart (x :+ _) = x
imagPart (_ :+ y) = y

conjugate :: Num a => Complex a -> Complex a
conjugate (x :+ y) = x :+ negate y

mkPolar :: Floating a => a -> a -> Complex a
mkPolar !radius angle = fmap (radius *) (cis angle)

cis :: Floating a => a -> Complex a
cis !angle = cos angle :+ sin angle

polar :: RealFloat a => Complex a -> (a, a)
polar !z = (magnitude z, phase z)

magnitude, phase :: RealFloat a => Complex a -> a
magnitude !z = scaleFloat scale (sqrt (x * x + y * y))
  where
    !scale = largerExponent z
    !(x :+ y) = fmap (scaleFloat (negate scale)) z
phase (x :+ y) = if x == 0 && y == 0 then 0 else atan2 y x

-- | Scaling by this keeps squares from overflowing.
largerExponent :: RealFloat a => Complex a -> Int
largerExponent (x :+ y) = max (exponent x) (exponent y)

timesI, overI :: Num a => Complex a -> Complex a
timesI (x :+ y) = negate y :+ x
overI (x :+ y) = y :+ negate x

instance RealFloat a => Num (Complex a) where
  (a :+ b) + (c :+ d) = (a + c) :+ (b + d)
  (a :+ b) - (c :+ d) = (a - c) :+ (b - d)
  (a :+ b) * (c :+ d) = (a * c - b * d) :+ (a * d + b * c)
  negate z = fmap negate z
  abs z = magnitude z :+ 0
  signum !z = if z == 0 then 0 else let !radius = magnitude z in fmap (/ radius) z
  fromInteger n = fromInteger n :+ 0

instance RealFloat a => Fractional (Complex a) where
  (a :+ b) / !w@(c :+ d) = case fmap (scaleFloat (negate (largerExponent w))) w of
    u :+ v -> let !size = c * u + d * v in ((a * u + b * v) / size) :+ ((b * u - a * v) / size)
  fromRational r = fromRational r :+ 0

instance RealFloat a => Floating (Complex a) where
  pi = pi :+ 0
  exp (x :+ y) = mkPolar (exp x) y
  log !z = log (magnitude z) :+ phase z

  sqrt !z@(x :+ y)
    | z == 0 = 0
    | x < 0 = smaller :+ signed larger
    | otherwise = larger :+ signed smaller
    where
      larger = sqrt ((magnitude z + abs x) / 2)
      smaller = abs y / (larger * 2)
      signed part = if y < 0 then negate part else part

  (**) !base !power@(growth :+ _)
    | power == 0 = 1
    | base == 0 = limit 0 (1 / 0)
    | any isInfinite base = limit (1 / 0) 0
    | otherwise = exp (log base * power)
    where
      limit rising falling
        | growth == 0 = (0 / 0) :+ (0 / 0)
        | otherwise = (if growth < 0 then falling else rising) :+ 0

  sin (x :+ y) = (sin x * cosh y) :+ (cos x * sinh y)
  cos (x :+ y) = (cos x * cosh y) :+ negate (sin x * sinh y)
  sinh (x :+ y) = (cos y * sinh x) :+ (sin y * cosh x)
  cosh (x :+ y) = (cos y * cosh x) :+ (sin y * sinh x)
  tan !z = sin z / cos z
  tanh !z = sinh z / cosh z

  asin !z = overI (log (timesI z + sqrt (1 - z * z)))
  acos !z = overI (log (z + timesI (sqrt (1 - z * z))))
  atan !z@(x :+ y) = overI (log (((1 - y) :+ x) / sqrt (1 + z * z)))
  asinh !z = log (z + sqrt (z * z + 1))
  acosh !z = log (z + sqrt (z + 1) * sqrt (z - 1))
  atanh !z = 0.5 * log ((1 + z) / (1 - z))

instance Applicative Complex where
  pure x = x :+ x
  (f :+ g) <*> (x :+ y) = f x :+ g y

instance Monad Complex where
  (x :+ y) >>= f = realPart (f x) :+ imagPart (f y)
