-- | Combinators for any monadic parser. A repetition finishes each choice before it goes on, and so keeps none open.
module Control.Monad.Combinators
  ( (<|>), empty, many, some, optional, between, choice, count, count', eitherP, endBy, endBy1, manyTill, manyTill_
  , someTill, someTill_, option, sepBy, sepBy1, sepEndBy, sepEndBy1, skipMany, skipSome, skipCount, skipManyTill
  , skipSomeTill
  ) where

import Control.Applicative.Combinators (between, choice, eitherP, empty, option, optional, (<|>))
import Control.Monad (MonadPlus, replicateM, replicateM_)

-- | Up to so many more, after those that are given in reverse.
gather :: MonadPlus m => Int -> [a] -> m a -> m [a]
gather !room found p
  | room <= 0 = return (reverse found)
  | otherwise = optional p >>= maybe (return (reverse found)) (\x -> gather (room - 1) (x : found) p)

many, some :: MonadPlus m => m a -> m [a]
many p = gather maxBound [] p
some p = p >>= \x -> gather maxBound [x] p

count :: Monad m => Int -> m a -> m [a]
count = replicateM

count' :: MonadPlus m => Int -> Int -> m a -> m [a]
count' least most p
  | most <= 0 || least > most = return []
  | otherwise = count least p >>= \xs -> gather (most - length xs) (reverse xs) p

endBy, endBy1, sepBy, sepBy1, sepEndBy, sepEndBy1, manyTill, someTill :: MonadPlus m => m a -> m end -> m [a]
endBy p end = many (p <* end)
endBy1 p end = some (p <* end)
sepBy p mark = optional p >>= maybe (return []) (\x -> gather maxBound [x] (mark >> p))
sepBy1 p mark = p >>= \x -> gather maxBound [x] (mark >> p)
sepEndBy p mark = optional p >>= maybe (return []) (\x -> separated [x] p mark)
sepEndBy1 p mark = p >>= \x -> separated [x] p mark
manyTill p end = fmap fst (manyTill_ p end)
someTill p end = fmap fst (someTill_ p end)

separated :: MonadPlus m => [a] -> m a -> m end -> m [a]
separated found p mark = optional mark >>= maybe (return Nothing) (\_ -> optional p) >>= \case
  Just x -> separated (x : found) p mark
  Nothing -> return (reverse found)

manyTill_, someTill_ :: MonadPlus m => m a -> m end -> m ([a], end)
manyTill_ p end = gatherTill [] p end
someTill_ p end = p >>= \x -> gatherTill [x] p end

gatherTill :: MonadPlus m => [a] -> m a -> m end -> m ([a], end)
gatherTill found p end = optional end >>= \case
  Just y -> return (reverse found, y)
  Nothing -> p >>= \x -> gatherTill (x : found) p end

skipMany, skipSome :: MonadPlus m => m a -> m ()
skipMany p = optional p >>= maybe (return ()) (\_ -> skipMany p)
skipSome p = p >> skipMany p

skipCount :: Monad m => Int -> m a -> m ()
skipCount = replicateM_

skipManyTill, skipSomeTill :: MonadPlus m => m a -> m end -> m end
skipManyTill p end = optional end >>= maybe (skipSomeTill p end) return
skipSomeTill p end = p >>= \_ -> skipManyTill p end
