-- lex, read and their relatives, on good and bad text.
import Data.Char
import Data.Ratio
import Numeric
import Text.Read

data Shape = Circle Double | Int :* Int deriving (Show, Read)

newtype Age = Age Int deriving Show

instance Read Age where
  readPrec = parens $ prec 10 $ do
    Ident "Age" <- lexP
    Age <$> step readPrec
  readListPrec = readListPrecDefault

main :: IO ()
main = do
  mapM_ (print . lex) ["", " 'a' b", "'\\n'x", "'\\''", "\"a\\\"b\" c", "1.5e3x", "1e", "1e+", "1E-2.", "0x1Fg", "0xg", "1.", "1..2"
    , "a_b'.c", "A.b", "<=>x", "`a", "_x", "'ab'", "\"a", "--x", "\"\\SOH\\&1\\   \\a\"", "\8594x", "\955x", "(,)", "\"\\q\"", "\1"]
  let numbers = ["1", " -1 ", "(-1)", "((2))", "-(1)", "--1", "- 1", "007", "0x1f", "-0O17", "1e3", "1.5", "-0", "NaN", "-Infinity", "inf", "1e1000000000000", "1_000", "99999999999999999999", "\1633"]
  print (map readMaybe numbers :: [Maybe Int])
  print (map readMaybe numbers :: [Maybe Integer])
  print (map readMaybe numbers :: [Maybe Double])
  print (map readMaybe numbers :: [Maybe Float])
  print (map readMaybe ["[]", "[ 1 , 2 ]", "([1])", "[1,]", "[,1]", "[1 2]", "[(1),-2]"] :: [Maybe [Int]])
  print (map readMaybe ["(1,'a')", " ( 1 , 'a' ) ", "((1,'a'))", "(1,'a',2)", "1,'a'"] :: [Maybe (Int, Char)])
  print (read "(1,2.5,\"x\",[()],(True,LT))" :: (Int, Double, String, [()], (Bool, Ordering)))
  print (map readMaybe ["'\\1234'", "'\\x41'", "'\\o101'", "'\\^A'", "'\\DEL'", "'\\SO'", "'\\SP'", "'''", "'\\1114112'", "'\"'"] :: [Maybe Char])
  print (map readMaybe ["\"\\SO\\&H\\SOH\"", "\"a\\ \n \\b\"", "(\"a\")", "\"a\nb\"", "[]"] :: [Maybe String])
  print (map readMaybe ["1 % 2", "2%4", "-1 % -2", "(1 % 2)", "1"] :: [Maybe Rational])
  print (map readMaybe ["Circle 1", "Circle -1", "Circle (-1)", "1 :* 2", "-1 :* 2"] :: [Maybe Shape])
  print (map readMaybe ["[Age 1, (Age 2)]", "[Age]"] :: [Maybe [Age]], readMaybe "Just Age 1" :: Maybe (Maybe Age))
  print (reads "1.5" :: [(Int, String)], reads "12abc" :: [(Int, String)], take 1 (map fst (reads ("12 " ++ undefined))) :: [Int])
  print [readFloat s :: [(Double, String)] | s <- ["12e1x", "1.25e-2", " 1", "-1", "1.", "0x10"]]
  print (lexDigits "12a", readLitChar "\\nab", lexLitChar "\\SOHa", readLitChar "a\\&b")
  print (all (\c -> read (show c) == c) ['\0' .. '\300'], show "\1234\&5\SO\&H\200x\DEL\\'\"", ['\0' .. '\130'], take 3 (show ('a' : undefined)) `seq` ())
