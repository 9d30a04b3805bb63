-- | Integers as rows of bits.
module Data.Bits
  ( Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized
  , oneBits, (.^.), (.>>.), (.<<.), (!>>.), (!<<.)
  ) where

import Needful.Base

infixl 8 `shift`, `shiftL`, `shiftR`, `unsafeShiftL`, `unsafeShiftR`, `rotate`, `rotateL`, `rotateR`
infixl 8 .>>., .<<., !>>., !<<.
infixl 7 .&.
infixl 6 `xor`, .^.
infixl 5 .|.

class Eq a => Bits a where
  (.&.), (.|.), xor :: a -> a -> a
  complement :: a -> a

  shift, shiftL, shiftR, unsafeShiftL, unsafeShiftR :: a -> Int -> a
  shift x !i = if i < 0 then shiftR x (negate (max i (-maxBound))) else shiftL x i
  shiftL x i = shift x i
  shiftR x i = shift x (negate i)
  unsafeShiftL x i = shiftL x i
  unsafeShiftR x i = shiftR x i

  rotate, rotateL, rotateR :: a -> Int -> a
  rotate x !i = if i < 0 then rotateR x (negate i) else rotateL x i
  rotateL x i = rotate x i
  rotateR x i = rotate x (negate i)

  zeroBits :: a
  zeroBits = clearBit (bit 0) 0

  bit :: Int -> a

  setBit, clearBit, complementBit :: a -> Int -> a
  setBit x i = x .|. bit i
  clearBit x i = x .&. complement (bit i)
  complementBit x i = x `xor` bit i

  testBit :: a -> Int -> Bool
  bitSizeMaybe :: a -> Maybe Int

  bitSize :: a -> Int
  bitSize x = case bitSizeMaybe x of
    Just size -> size
    Nothing -> error "bitSize is undefined"

  isSigned :: a -> Bool
  popCount :: a -> Int

class Bits a => FiniteBits a where
  finiteBitSize, countLeadingZeros, countTrailingZeros :: a -> Int
  countLeadingZeros !x = length (takeWhile (not . testBit x) (reverse [0 .. finiteBitSize x - 1]))
  countTrailingZeros !x = length (takeWhile (not . testBit x) [0 .. finiteBitSize x - 1])

bitDefault :: (Bits a, Num a) => Int -> a
bitDefault i = shiftL 1 i

testBitDefault :: (Bits a, Num a) => a -> Int -> Bool
testBitDefault x i = x .&. bit i /= 0

popCountDefault :: (Bits a, Num a) => a -> Int
popCountDefault x = count 0 x
  where
    count !total !rest = if rest == 0 then total else count (total + 1) (rest .&. (rest - 1))

toIntegralSized :: forall a b. (Integral a, Integral b, Bits a, Bits b) => a -> Maybe b
toIntegralSized x
  | n < 0 && not (isSigned (0 :: b)) = Nothing
  | otherwise = let y = fromInteger n in if toInteger y == n then Just y else Nothing
  where
    !n = toInteger x

oneBits :: FiniteBits a => a
oneBits = complement zeroBits

(.^.) :: Bits a => a -> a -> a
x .^. y = xor x y

(.>>.), (.<<.), (!>>.), (!<<.) :: Bits a => a -> Int -> a
x .>>. i = shiftR x i
x .<<. i = shiftL x i
x !>>. i = unsafeShiftR x i
x !<<. i = unsafeShiftL x i

instance Bits Int where
  (.&.) = primIntAnd
  (.|.) = primIntOr
  xor = primIntXor
  complement = primIntComplement
  shiftL = primIntShiftLeft
  shiftR = primIntShiftRight
  bit i = shiftL 1 i
  zeroBits = 0
  rotate x i = primWordToInt (rotate (primIntToWord x) i)
  testBit x i = testBitDefault x i
  bitSizeMaybe _ = Just 64
  isSigned _ = True
  popCount = primIntPopCount

instance FiniteBits Int where
  finiteBitSize _ = 64
  countLeadingZeros = primIntLeadingZeros
  countTrailingZeros = primIntTrailingZeros

instance Bits Word where
  (.&.) = primWordAnd
  (.|.) = primWordOr
  xor = primWordXor
  complement = primWordComplement
  shiftL = primWordShiftLeft
  shiftR = primWordShiftRight
  bit i = shiftL 1 i
  zeroBits = 0
  rotate !x i = let !left = i .&. 63 in shiftL x left .|. shiftR x (64 - left)
  testBit x i = testBitDefault x i
  bitSizeMaybe _ = Just 64
  isSigned _ = False
  popCount x = popCount (primWordToInt x)

instance FiniteBits Word where
  finiteBitSize _ = 64
  countLeadingZeros x = countLeadingZeros (primWordToInt x)
  countTrailingZeros x = countTrailingZeros (primWordToInt x)

instance Bits Integer where
  (.&.) = primIntegerAnd
  (.|.) = primIntegerOr
  xor = primIntegerXor
  complement = primIntegerComplement
  shiftL = primIntegerShiftLeft
  shiftR = primIntegerShiftRight
  bit i = shiftL 1 i
  zeroBits = 0
  rotate x i = shift x i
  testBit = primIntegerTestBit
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Integer)"
  isSigned _ = True
  popCount = primIntegerPopCount

instance Bits Bool where
  x .&. y = x && y
  x .|. y = x || y
  xor x y = x /= y
  complement x = not x
  shift x i = i == 0 && x
  rotate x _ = x
  bit i = i == 0
  testBit x i = i == 0 && x
  bitSizeMaybe _ = Just 1
  isSigned _ = False
  popCount x = fromEnum x

instance FiniteBits Bool where
  finiteBitSize _ = 1
