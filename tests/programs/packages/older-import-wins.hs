-- Newer versions of Data.Array.Unboxed also export (!?), which must not make an older file ambiguous.
import Data.Array.Unboxed
import Data.Map (fromList, (!?))

main :: IO ()
main = print (fromList [(1, 'a')] !? 1, (listArray (0, 1) "xy" :: UArray Int Char) ! 1)
