-- | Descriptions of some languages, to start from.
module Text.Parsec.Language
  ( LanguageDef, GenLanguageDef, emptyDef, haskellStyle, javaStyle, haskellDef, haskell, mondrianDef, mondrian
  ) where

import Text.Parsec
import Text.Parsec.Token

emptyDef, haskellStyle, javaStyle, haskellDef, mondrianDef :: LanguageDef u
emptyDef = LanguageDef
  { commentStart = "", commentEnd = "", commentLine = "", nestedComments = True
  , identStart = letter <|> char '_', identLetter = alphaNum <|> oneOf "_'"
  , opStart = operatorCharacter, opLetter = operatorCharacter
  , reservedNames = [], reservedOpNames = [], caseSensitive = True
  }
haskellStyle = emptyDef {commentStart = "{-", commentEnd = "-}", commentLine = "--", identStart = letter}
javaStyle = haskellStyle {commentStart = "/*", commentEnd = "*/", commentLine = "//", caseSensitive = False}
haskellDef = haskellStyle
  { identLetter = identLetter haskellStyle <|> char '#'
  , reservedOpNames = words ":: .. = \\ | <- -> @ ~ =>"
  , reservedNames = words
      "case class data default deriving do else if import in infix infixl infixr instance let module newtype of then \
      \type where primitive foreign export _ccall_ _casm_ forall"
  }
mondrianDef =
  javaStyle {reservedNames = words "case class default extends import in let new of package", caseSensitive = True}

operatorCharacter :: Parsec String u Char
operatorCharacter = oneOf ":!#$%&*+./<=>?@\\^|-~"

haskell, mondrian :: TokenParser u
haskell = makeTokenParser haskellDef
mondrian = makeTokenParser mondrianDef
