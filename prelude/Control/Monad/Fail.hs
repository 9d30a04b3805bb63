-- | Monads in which a pattern in a @do@ block may fail.
module Control.Monad.Fail (MonadFail (fail)) where
