-- GHC 9.0.2 has no OverloadedRecordDot. This prints what the same program prints with getField.
{-# LANGUAGE OverloadedRecordDot, DuplicateRecordFields, DataKinds #-}
import GHC.Records

data Person = Person {name :: String, home :: Town}

data Town = Town {name :: String, size :: Int}

instance HasField "initial" Person Char where getField p = head p.name

shout :: HasField "name" r String => r -> String
shout r = r.name ++ "!"

main :: IO ()
main = do
  let ann = Person "Ann" (Town "Rye" 4000)
  print (ann.name, ann.home.name, map (.home.size) [ann], (succ . succ) ann.initial)
  print (shout ann, shout ann.home)
