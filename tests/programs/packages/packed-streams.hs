-- Both parser libraries, on each kind of packed text.
{-# LANGUAGE FlexibleContexts, OverloadedStrings #-}
import qualified Data.ByteString as B
import qualified Data.ByteString.Lazy as LB
import qualified Data.Text as T
import qualified Data.Text.Lazy as LT
import Data.Void
import qualified Text.Megaparsec as M
import qualified Text.Megaparsec.Char as M
import Text.Parsec
import Text.Parsec.Text (Parser)

main :: IO ()
main = do
  let letters input = parseTest (many1 letter <* eof) input
  letters ("ab" :: LT.Text) >> letters ("ab1" :: B.ByteString) >> letters ("" :: LB.ByteString)
  parseTest (string "ab" :: Parser String) "ac"
  M.parseTest (M.string' "ab" <* M.eof :: M.Parsec Void T.Text T.Text) "AB\nc"
  M.parseTest (M.takeP Nothing 2 :: M.Parsec Void LT.Text LT.Text) "abc"
  M.parseTest ("a\n" *> "bc" :: M.Parsec Void B.ByteString B.ByteString) "a\nbd"
  M.parseTest (M.takeWhile1P Nothing (> 96) :: M.Parsec Void LB.ByteString LB.ByteString) "ab."
