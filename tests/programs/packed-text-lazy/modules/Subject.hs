module Subject (module Subject, module T) where

import qualified Data.ByteString.Lazy as B
import Data.Int (Int64)
import Data.Text.Lazy as T
import Data.Text.Lazy.Encoding as T
import Data.Text.Lazy.Read as T

type Packed = Text
type Count = Int64

alphabet = "aab B\n\223\955\8195\128512"

dropBytes = B.drop
