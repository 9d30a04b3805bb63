module Subject (module Subject, module T) where

import Data.ByteString.Char8 as T

type Packed = ByteString
type Count = Int

alphabet = "aab \n-12\160\255"
