-- | A class of values that have a document.
module Text.PrettyPrint.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen, module Text.PrettyPrint.HughesPJ
  ) where

import Text.PrettyPrint.HughesPJ

newtype PrettyLevel = PrettyLevel Int
  deriving (Eq, Ord, Show)

prettyNormal :: PrettyLevel
prettyNormal = PrettyLevel 0

class Pretty a where
  pPrintPrec :: PrettyLevel -> Rational -> a -> Doc
  pPrintPrec _ _ x = pPrint x

  pPrint :: a -> Doc
  pPrint x = pPrintPrec prettyNormal 0 x

  pPrintList :: PrettyLevel -> [a] -> Doc
  pPrintList level xs = brackets (listed (map (pPrintPrec level 0) xs))

prettyShow :: Pretty a => a -> String
prettyShow x = render (pPrint x)

prettyParen :: Bool -> Doc -> Doc
prettyParen = maybeParens

listed :: [Doc] -> Doc
listed ps = fsep (punctuate comma ps)

applied :: Pretty a => String -> PrettyLevel -> Rational -> a -> Doc
applied name level p x = maybeParens (p > 10) (text name <+> pPrintPrec level 11 x)

instance Pretty Int where pPrint = int
instance Pretty Integer where pPrint = integer
instance Pretty Float where pPrint = float
instance Pretty Double where pPrint = double
instance Pretty () where pPrint _ = text "()"
instance Pretty Bool where pPrint = text . show
instance Pretty Ordering where pPrint = text . show

instance Pretty Char where
  pPrint = char
  pPrintList _ = text . show

instance Pretty a => Pretty [a] where pPrintPrec level _ = pPrintList level
instance Pretty a => Pretty (Maybe a) where pPrintPrec level p = maybe (text "Nothing") (applied "Just" level p)

instance (Pretty a, Pretty b) => Pretty (Either a b) where
  pPrintPrec level p = either (applied "Left" level p) (applied "Right" level p)

instance (Pretty a, Pretty b) => Pretty (a, b) where
  pPrintPrec l _ (a, b) = parens (listed [pPrintPrec l 0 a, pPrintPrec l 0 b])

instance (Pretty a, Pretty b, Pretty c) => Pretty (a, b, c) where
  pPrintPrec l _ (a, b, c) = parens (listed [pPrintPrec l 0 a, pPrintPrec l 0 b, pPrintPrec l 0 c])

instance (Pretty a, Pretty b, Pretty c, Pretty d) => Pretty (a, b, c, d) where
  pPrintPrec l _ (a, b, c, d) =
    parens (listed [pPrintPrec l 0 a, pPrintPrec l 0 b, pPrintPrec l 0 c, pPrintPrec l 0 d])

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e) => Pretty (a, b, c, d, e) where
  pPrintPrec l _ (a, b, c, d, e) =
    parens (listed [pPrintPrec l 0 a, pPrintPrec l 0 b, pPrintPrec l 0 c, pPrintPrec l 0 d, pPrintPrec l 0 e])
