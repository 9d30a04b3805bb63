-- | Evaluating the values that a strict map is about to store.
module Needful.Forced (forceJust, forceEither, forceEntries) where

forceJust :: Maybe a -> Maybe a
forceJust (Just !x) = Just x
forceJust Nothing = Nothing

forceEither :: Either a b -> Either a b
forceEither (Left !x) = Left x
forceEither (Right !y) = Right y

forceEntries :: [(k, a)] -> [(k, a)]
forceEntries entries = [(k, x) | (k, !x) <- entries]
