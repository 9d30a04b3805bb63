-- | The names that every module sees unless it says otherwise.
module Prelude
  ( -- * Basic types
    Bool (False, True), (&&), (||), not, otherwise
  , Maybe (Nothing, Just), maybe
  , Either (Left, Right), either
  , Ordering (LT, EQ, GT)
  , Char, String
  , fst, snd, curry, uncurry

    -- * Basic classes
  , Eq ((==), (/=))
  , Ord (compare, (<), (<=), (>), (>=), max, min)
  , Enum (succ, pred, toEnum, fromEnum, enumFrom, enumFromThen, enumFromTo, enumFromThenTo)
  , Bounded (minBound, maxBound)

    -- * Numbers
  , Int, Integer, Float, Double, Rational, Word
  , Num ((+), (-), (*), negate, abs, signum, fromInteger)
  , Real (toRational)
  , Integral (quot, rem, div, mod, quotRem, divMod, toInteger)
  , Fractional ((/), recip, fromRational)
  , Floating (pi, exp, log, sqrt, (**), logBase, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh)
  , RealFrac (properFraction, truncate, round, ceiling, floor)
  , RealFloat
      ( floatRadix, floatDigits, floatRange, decodeFloat, encodeFloat, exponent, significand, scaleFloat
      , isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE, atan2
      )
  , subtract, even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac

    -- * Monoids, functors and monads
  , Semigroup ((<>))
  , Monoid (mempty, mappend, mconcat)
  , Functor (fmap, (<$)), (<$>)
  , Applicative (pure, (<*>), liftA2, (*>), (<*))
  , Monad ((>>=), (>>), return)
  , MonadFail (fail)
  , mapM_, sequence_, (=<<)

    -- * Folds and traversals
  , Foldable (foldMap, foldr, foldl, foldl', foldr1, foldl1, null, length, elem, maximum, minimum, sum, product)
  , and, or, any, all, concat, concatMap, notElem
  , Traversable (traverse, sequenceA, mapM, sequence)

    -- * Functions
  , id, const, (.), flip, ($), ($!), seq, until, asTypeOf
  , error, errorWithoutStackTrace, undefined

    -- * Lists
  , map, (++), filter, head, last, tail, init, (!!), reverse, lookup
  , scanl, scanl1, scanr, scanr1
  , iterate, repeat, replicate, cycle
  , take, drop, takeWhile, dropWhile, span, break, splitAt
  , zip, zip3, zipWith, zipWith3, unzip, unzip3
  , lines, words, unlines, unwords

    -- * Showing and reading
  , ShowS, Show (showsPrec, show, showList), shows, showChar, showString, showParen
  , ReadS, Read (readsPrec, readList), reads, readParen, read, lex

    -- * Input and output
  , IO, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , FilePath, readFile, writeFile, appendFile, readIO, readLn
  , IOError, ioError, userError
  ) where

import Needful.Base
