-- | The part of this internal module that Control.Exception offers.
module Control.Exception.Base (module Control.Exception) where

import Control.Exception
