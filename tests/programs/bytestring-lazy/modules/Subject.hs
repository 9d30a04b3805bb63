module Subject (module Subject, module T) where

import Data.ByteString.Lazy.Char8 as T
import Data.Int (Int64)

type Packed = ByteString
type Count = Int64

alphabet = "aab \n-12\160\255"
