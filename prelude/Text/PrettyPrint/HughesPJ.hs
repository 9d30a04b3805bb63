-- | The pretty printer of Hughes and Peyton Jones.
module Text.PrettyPrint.HughesPJ
  ( Doc, TextDetails (..), char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational
  , semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace
  , parens, brackets, braces, quotes, doubleQuotes, maybeParens, maybeBrackets, maybeBraces, maybeQuotes,
    maybeDoubleQuotes
  , empty, (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate, isEmpty, reduceDoc
  , render, Style (..), style, renderStyle, Mode (..), fullRender
  ) where

import Needful.Base (IsString (..))
import Needful.NFData
import Needful.Pretty.Doc
import Prelude hiding ((<>))
import qualified Prelude

infixl 6 <>, <+>
infixl 5 $$, $+$

instance Show Doc where showsPrec _ p rest = fullRender PageMode 100 1.5 txtPrinter rest p
instance Eq Doc where p == q = render p == render q
instance IsString Doc where fromString = text
instance Semigroup Doc where (<>) = (<>)
instance Monoid Doc where mempty = Empty
instance NFData Doc where rnf p = foldr seq () (render p)

empty :: Doc
empty = Empty

isEmpty :: Doc -> Bool
isEmpty = isBare

reduceDoc :: Doc -> Doc
reduceDoc = normal

char :: Char -> Doc
char c = Text (Chr c) 1 Empty

text, ptext, zeroWidthText :: String -> Doc
text s = sizedText (length s) s
ptext s = Text (PStr s) (length s) Empty
zeroWidthText s = sizedText 0 s

sizedText :: Int -> String -> Doc
sizedText n s = Text (Str s) n Empty

int :: Int -> Doc
int = text . show

integer :: Integer -> Doc
integer = text . show

float :: Float -> Doc
float = text . show

double :: Double -> Doc
double = text . show

rational :: Rational -> Doc
rational = text . show

semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: Doc
semi = char ';'
comma = char ','
colon = char ':'
space = char ' '
equals = char '='
lparen = char '('
rparen = char ')'
lbrack = char '['
rbrack = char ']'
lbrace = char '{'
rbrace = char '}'

parens, brackets, braces, quotes, doubleQuotes :: Doc -> Doc
parens p = lparen <> p <> rparen
brackets p = lbrack <> p <> rbrack
braces p = lbrace <> p <> rbrace
quotes p = char '\'' <> p <> char '\''
doubleQuotes p = char '"' <> p <> char '"'

maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes :: Bool -> Doc -> Doc
maybeParens wraps = if wraps then parens else id
maybeBrackets wraps = if wraps then brackets else id
maybeBraces wraps = if wraps then braces else id
maybeQuotes wraps = if wraps then quotes else id
maybeDoubleQuotes wraps = if wraps then doubleQuotes else id

(<>), (<+>), ($$), ($+$) :: Doc -> Doc -> Doc
p <> q = unlessEmpty (`Beside` False) p q
p <+> q = unlessEmpty (`Beside` True) p q
p $$ q = unlessEmpty (`Above` False) p q
p $+$ q = unlessEmpty (`Above` True) p q

unlessEmpty :: (Doc -> Doc -> Doc) -> Doc -> Doc -> Doc
unlessEmpty _ p Empty = p
unlessEmpty _ Empty q = q
unlessEmpty with p q = with p q

hcat, hsep, vcat, sep, cat, fsep, fcat :: [Doc] -> Doc
hcat ps = chained (`Beside` False) ps
hsep ps = chained (`Beside` True) ps
vcat ps = chained (`Above` False) ps
sep ps = separated True ps
cat ps = separated False ps
fsep ps = filled True ps
fcat ps = filled False ps

nest :: Int -> Doc -> Doc
nest k p = nested k (normal p)

hang :: Doc -> Int -> Doc -> Doc
hang p k q = sep [p, nest k q]

punctuate :: Doc -> [Doc] -> [Doc]
punctuate mark (p : ps@(_ : _)) = (p <> mark) : punctuate mark ps
punctuate _ ps = ps

data Style = Style {mode :: Mode, lineLength :: Int, ribbonsPerLine :: Float}
  deriving (Eq, Show)

data Mode = PageMode | ZigZagMode | LeftMode | OneLineMode
  deriving (Eq, Show)

style :: Style
style = Style PageMode 100 1.5

render :: Doc -> String
render p = renderStyle style p

renderStyle :: Style -> Doc -> String
renderStyle (Style how width ribbons) p = fullRender how width ribbons txtPrinter "" p

txtPrinter :: TextDetails -> String -> String
txtPrinter (Chr c) rest = c : rest
txtPrinter (Str s) rest = s ++ rest
txtPrinter (PStr s) rest = s ++ rest

fullRender :: forall a. Mode -> Int -> Float -> (TextDetails -> a -> a) -> a -> Doc -> a
fullRender how width ribbons put end doc = case how of
  OneLineMode -> unindented ' ' (\_ r -> r) (normal doc)
  LeftMode -> unindented '\n' (\l r -> if fits maxBound l then l else r) (normal doc)
  PageMode -> line 0 (best width ribbon (normal doc))
  ZigZagMode -> line 0 (best maxBound ribbon (normal doc))
  where
    ribbon, shift :: Int
    ribbon = round (fromIntegral width / ribbons)
    shift = (width - ribbon) `quot` 2

    unindented :: Char -> (Doc -> Doc -> Doc) -> Doc -> a
    unindented lineEnd pick p = case p of
      Break rest -> put (Chr lineEnd) (unindented lineEnd pick rest)
      Text t _ rest -> put t (unindented lineEnd pick rest)
      Nest _ rest -> unindented lineEnd pick rest
      Union l r -> unindented lineEnd pick (pick l r)
      _ -> end

    line, inLine :: Int -> Doc -> a
    line !k (Nest k' rest) = line (k + k') rest
    line k p@Text {}
      | how == ZigZagMode && k >= width - ribbon = zigzag '/' (indented (k - shift) p)
      | how == ZigZagMode && k < 0 = zigzag '\\' (indented (k + shift) p)
      | otherwise = indented k p
    line k p = inLine k p

    inLine !k (Break rest) = put (Chr '\n') (line k rest)
    inLine k (Text t n rest) = put t (inLine (k + n) rest)
    inLine k (Nest _ rest) = inLine k rest
    inLine _ _ = end

    indented :: Int -> Doc -> a
    indented k p = put (Str (replicate k ' ')) (inLine k p)

    zigzag :: Char -> a -> a
    zigzag c rest = put (Chr '\n') (put (Str (replicate shift c)) (put (Chr '\n') rest))
