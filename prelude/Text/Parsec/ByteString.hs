-- | Parsers of strict bytes.
module Text.Parsec.ByteString (Parser, GenParser, parseFromFile) where

import Data.ByteString (ByteString)
import qualified Data.ByteString as File
import Text.Parsec.Error
import Text.Parsec.Prim

type Parser = Parsec ByteString ()

type GenParser t u = Parsec ByteString u

parseFromFile :: Parser a -> FilePath -> IO (Either ParseError a)
parseFromFile p path = fmap (parse p path) (File.readFile path)
