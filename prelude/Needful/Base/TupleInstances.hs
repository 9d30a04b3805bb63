-- | Comparing, showing and reading the unit and tuples. Those of more than 7 components are in "Needful.WideTuple".
module Needful.Base.TupleInstances where

deriving instance Eq ()
deriving instance Ord ()
deriving instance Bounded ()

instance Enum () where
  succ _ = badEnumArgument "().succ"
  pred _ = badEnumArgument "().pred"
  toEnum n = if n == 0 then () else badEnumArgument "().toEnum"
  fromEnum () = 0
  enumFrom () = [()]

instance Show () where
  showsPrec _ () = showString "()"

instance Read () where
  readsPrec _ = readsTuple (\text -> [((), text)])

deriving instance (Eq a, Eq b) => Eq (a, b)
deriving instance (Eq a, Eq b, Eq c) => Eq (a, b, c)
deriving instance (Eq a, Eq b, Eq c, Eq d) => Eq (a, b, c, d)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e) => Eq (a, b, c, d, e)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f) => Eq (a, b, c, d, e, f)
deriving instance (Eq a, Eq b, Eq c, Eq d, Eq e, Eq f, Eq g) => Eq (a, b, c, d, e, f, g)

deriving instance (Ord a, Ord b) => Ord (a, b)
deriving instance (Ord a, Ord b, Ord c) => Ord (a, b, c)
deriving instance (Ord a, Ord b, Ord c, Ord d) => Ord (a, b, c, d)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e) => Ord (a, b, c, d, e)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f) => Ord (a, b, c, d, e, f)
deriving instance (Ord a, Ord b, Ord c, Ord d, Ord e, Ord f, Ord g) => Ord (a, b, c, d, e, f, g)

deriving instance (Bounded a, Bounded b) => Bounded (a, b)
deriving instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d) => Bounded (a, b, c, d)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e) => Bounded (a, b, c, d, e)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f) => Bounded (a, b, c, d, e, f)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g) => Bounded (a, b, c, d,
  e, f, g)

showsTuple :: [ShowS] -> ShowS
showsTuple components rest = showsBetween '(' ')' id components rest

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) = showsTuple [shows a, shows b]

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) = showsTuple [shows a, shows b, shows c]

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) = showsTuple [shows a, shows b, shows c, shows d]

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) = showsTuple [shows a, shows b, shows c, shows d, shows e]

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) = showsTuple [shows a, shows b, shows c, shows d, shows e, shows f]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g) => Show (a, b, c, d, e, f, g) where
  showsPrec _ (a, b, c, d, e, f, g) = showsTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g]

readsTuple :: ReadS a -> ReadS a
readsTuple components = readParen False (readsBracketed components)

-- | Reads a comma and one more component, for the tuple that is being built.
andComponent :: Read a => ReadS (a -> b) -> ReadS b
andComponent before text = [(build x, rest) | (build, s) <- before text, (",", t) <- lex s, (x, rest) <- reads t]

firstComponent :: Read a => (a -> b) -> ReadS b
firstComponent build text = [(build x, rest) | (x, rest) <- reads text]

instance (Read a, Read b) => Read (a, b) where
  readsPrec _ = readsTuple $ andComponent $ firstComponent (,)

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readsPrec _ = readsTuple $ andComponent $ andComponent $ firstComponent (,,)

instance (Read a, Read b, Read c, Read d) => Read (a, b, c, d) where
  readsPrec _ = readsTuple $ andComponent $ andComponent $ andComponent $ firstComponent (,,,)

instance (Read a, Read b, Read c, Read d, Read e) => Read (a, b, c, d, e) where
  readsPrec _ = readsTuple $ andComponent $ andComponent $ andComponent $ andComponent $ firstComponent (,,,,)

instance (Read a, Read b, Read c, Read d, Read e, Read f) => Read (a, b, c, d, e, f) where
  readsPrec _ = readsTuple $ andComponent $ andComponent $ andComponent $ andComponent $ andComponent $ firstComponent
    (,,,,,)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g) => Read (a, b, c, d, e, f, g) where
  readsPrec _ = readsTuple $ andComponent $ andComponent $ andComponent $ andComponent $ andComponent $ andComponent $
    firstComponent (,,,,,,)
