-- Categories and case, over the scripts that every recent Unicode agrees on.
import Data.Char
import Data.List (foldl')

main :: IO ()
main = do
  let cs = ['\0' .. '\x19a'] ++ ['\x19c' .. '\x24f'] ++ ['\x370' .. '\x52f'] ++ ['\x1f00' .. '\x20b0'] ++ ['\x2160' .. '\x217f'] ++ "\x3000\xd800\xe000\x1f600\x10ffff"
      digest :: Enum a => (Char -> a) -> Int
      digest f = foldl' (\h c -> h * 31 + fromEnum (f c)) 0 cs
  print (digest generalCategory)
  print (map digest [toUpper, toLower, toTitle])
  print (map digest [isControl, isSpace, isLower, isUpper, isAlpha, isAlphaNum, isPrint, isDigit, isHexDigit, isOctDigit])
  print (map digest [isMark, isNumber, isPunctuation, isSymbol, isSeparator, isAscii, isLatin1, isAsciiUpper, isAsciiLower])
  print (map digitToInt "09afAF", map intToDigit [0, 9, 10, 15], ['a', 'c' .. 'i'], take 3 ['z', 'y' ..], [pred maxBound :: Char ..])
