-- | Combinators for any applicative parser.
module Control.Applicative.Combinators
  ( (<|>), empty, many, some, optional, between, choice, count, count', eitherP, endBy, endBy1, manyTill, manyTill_
  , someTill, someTill_, option, sepBy, sepBy1, sepEndBy, sepEndBy1, skipMany, skipSome, skipCount, skipManyTill
  , skipSomeTill
  ) where

import Control.Applicative
import Control.Monad (replicateM, replicateM_)

between :: Applicative m => m open -> m close -> m a -> m a
between open close p = open *> p <* close

choice :: (Foldable f, Alternative m) => f (m a) -> m a
choice ps = asum ps

option :: Alternative m => a -> m a -> m a
option x p = p <|> pure x

eitherP :: Alternative m => m a -> m b -> m (Either a b)
eitherP p q = fmap Left p <|> fmap Right q

count :: Applicative m => Int -> m a -> m [a]
count = replicateM

count' :: Alternative m => Int -> Int -> m a -> m [a]
count' least most p
  | most <= 0 || least > most = pure []
  | least > 0 = liftA2 (:) p (count' (least - 1) (most - 1) p)
  | otherwise = option [] (liftA2 (:) p (count' 0 (most - 1) p))

endBy, endBy1, sepBy, sepBy1, sepEndBy, sepEndBy1, manyTill, someTill :: Alternative m => m a -> m end -> m [a]
endBy p end = many (p <* end)
endBy1 p end = some (p <* end)
sepBy p mark = option [] (sepBy1 p mark)
sepBy1 p mark = liftA2 (:) p (many (mark *> p))
sepEndBy p mark = option [] (sepEndBy1 p mark)
sepEndBy1 p mark = liftA2 (:) p (option [] (mark *> sepEndBy p mark))
manyTill p end = fmap fst (manyTill_ p end)
someTill p end = liftA2 (:) p (manyTill p end)

manyTill_, someTill_ :: Alternative m => m a -> m end -> m ([a], end)
manyTill_ p end = fmap ([],) end <|> someTill_ p end
someTill_ p end = liftA2 (\x (xs, y) -> (x : xs, y)) p (manyTill_ p end)

skipMany, skipSome :: Alternative m => m a -> m ()
skipMany p = option () (skipSome p)
skipSome p = p *> skipMany p

skipCount :: Applicative m => Int -> m a -> m ()
skipCount = replicateM_

skipManyTill, skipSomeTill :: Alternative m => m a -> m end -> m end
skipManyTill p end = end <|> skipSomeTill p end
skipSomeTill p end = p *> skipManyTill p end
