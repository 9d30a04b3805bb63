-- ReadP gives its parses in order of length.
import Data.Char
import Text.ParserCombinators.ReadP

expression :: ReadP Int
expression = chainl1 (chainr1 atom ((^) <$ char '^')) (((+) <$ char '+') +++ ((-) <$ char '-'))
  where atom = (read <$> munch1 isDigit) +++ between (char '(') (char ')') expression

main :: IO ()
main = do
  print (readP_to_S expression "1+2^3^2-(4-5)x")
  print (readP_to_S (sepBy (many1 (satisfy isAlpha)) (char ',')) "ab,c")
  print (readP_to_S (gather (string "ab" +++ string "a") <* optional (char 'b')) "abb")
  print (readP_to_S ((string "a" <++ string "ab") +++ (string "x" <++ string "abc")) "abc")
  print (readP_to_S (manyTill get (string "--") <* skipSpaces) "a-b--  c")
  print (readP_to_S (count 2 (readS_to_P reads) <* eof) "12 -3" :: [([Int], String)])
  print (readP_to_S (endBy (option 'z' (char 'a')) (char ';')) "a;;b")
