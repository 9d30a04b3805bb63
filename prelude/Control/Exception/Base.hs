-- | The part of this internal module that Control.Exception offers.
module Control.Exception.Base (module Control.Exception) where

import Control.Exception hiding (Handler (..), allowInterrupt, catches, interruptible)
