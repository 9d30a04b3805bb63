-- None of the sampled sequences could be built in full.
import Control.Applicative
import Data.Foldable (toList)
import Data.List (intersperse)
import Data.Semigroup
import Data.Sequence (Seq, (|>))
import qualified Data.Sequence as Seq

sample :: Show a => Seq a -> IO ()
sample s = print (length s, [Seq.index s i | i <- [0, 1, length s `div` 3, length s - 1]], Seq.take 2 (Seq.drop 999999 s))

main :: IO ()
main = do
  let x = Seq.fromFunction 1000000 id
      huge = Seq.fromFunction (10 ^ 12) id
  sample ((,) <$> x <*> x)
  sample (liftA3 (,,) x x x)
  sample (liftA2 (-) x (x |> 7))
  sample (x *> x)
  sample (x <* x)
  sample (x >> x)
  sample ('a' <$ huge)
  sample (Seq.replicate (10 ^ 12) 'a')
  mapM_ sample (Seq.replicateA (10 ^ 12) (Just 'a'))
  sample (Seq.cycleTaking (10 ^ 12) x)
  sample (stimes (10 ^ 6) x)
  sample (Seq.zip huge (Seq.reverse huge))
  sample (Seq.zipWith3 (,,) huge (Seq.drop 5 huge) (Seq.mapWithIndex (+) huge))
  sample (Seq.intersperse 0 huge)
  sample (fst (Seq.unzip (fmap (\i -> (i, ())) huge)))
  sample (fmap length (Seq.chunksOf 7 huge))
  sample (fmap length (Seq.tails huge))
  -- Large enough for several levels of nodes, and built so that the operands differ in shape.
  let ragged n = foldr (\i s -> Seq.fromList [i .. min n (i + 10)] <> s) mempty [1, 12 .. n]
      agree (n, m) =
        let (s, t) = (ragged n, Seq.fromFunction m negate)
            (xs, ys) = (toList s, toList t)
         in toList (liftA2 (,) s t) == liftA2 (,) xs ys && toList (liftA2 (,) t s) == liftA2 (,) ys xs
              && toList (s <* t) == (xs <* ys)
  print (map agree [(1000, 1), (400, 3), (12, 90), (4, 300)])
  print (toList (Seq.zip (ragged 1500) (Seq.drop 7 (ragged 2000))) == zip [1 .. 1500] [8 ..])
  print (toList (Seq.intersperse 0 (ragged 700)) == intersperse 0 [1 .. 700])
