module Subject (module Subject, module T) where

import qualified Data.ByteString as B
import Data.Text as T
import Data.Text.Encoding as T
import Data.Text.Read as T

type Packed = Text
type Count = Int

alphabet = "aab B\n\223\955\8195\128512"

dropBytes = B.drop
