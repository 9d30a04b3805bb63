-- Generated documents, in each mode and at several widths.
import Digest
import Prelude hiding ((<>))
import Text.PrettyPrint.HughesPJClass

document :: Int -> Int -> Doc
document 0 seed = [empty, text "", char 'x', text "abc", text "longer", int 42] !! n where (n, _, _) = picks 6 seed
document depth seed = [p <> q, p <+> q, p $$ q, p $+$ q, nest k p, hang p k q, sep ps, cat ps, fsep ps, fcat ps, vcat ps, hsep ps, parens p] !! n
  where
    (n, a, b) = picks 13 seed
    (p, q, k) = (document (depth - 1) a, document (depth - 1) b, a `mod` 9 - 1)
    ps = [nest (i * b `mod` 3) (document (depth - 1) (a + i)) | i <- [1 .. b `mod` 5]]

main :: IO ()
main = do
  let documents = [document depth seed | depth <- [1 .. 4], seed <- [1 .. 40]]
  mapM_ (\s -> digest (show s) (map (renderStyle s) documents))
    [style, Style PageMode 20 1.5, Style PageMode 8 1, Style ZigZagMode 16 2, Style LeftMode 9 1, Style OneLineMode 9 1]
  digest "isEmpty" (map isEmpty documents)
  putStrLn (prettyShow ([Just (i, "s") | i <- [1 .. 12 :: Int]], Left (Just 'c') :: Either (Maybe Char) ()))
  putStrLn (take 20 (render (vcat (map int [1 ..]))))
  print (length (render (foldl (<>) empty (replicate 3000 comma))), length (render (fsep (map int [1 .. 500]))))
