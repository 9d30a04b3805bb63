-- | Command-line options in the style of GNU's getopt.
module System.Console.GetOpt (getOpt, getOpt', usageInfo, ArgOrder (..), OptDescr (..), ArgDescr (..)) where

import Data.List (intercalate, isPrefixOf)

data ArgOrder a = RequireOrder | Permute | ReturnInOrder (String -> a)
  deriving (Functor)

data OptDescr a = Option [Char] [String] (ArgDescr a) String
  deriving (Functor)

data ArgDescr a = NoArg a | ReqArg (String -> a) String | OptArg (Maybe String -> a) String
  deriving (Functor)

usageInfo :: String -> [OptDescr a] -> String
usageInfo header options =
  unlines (header : [concatMap ("  " ++) [pad shorts s, pad longs l, text] | (s, l, text) <- rows])
  where
    rows :: [(String, String, String)]
    rows = concatMap describe options

    shorts, longs :: Int
    shorts = maximum (0 : [length s | (s, _, _) <- rows])
    longs = maximum (0 : [length l | (_, l, _) <- rows])

    pad :: Int -> String -> String
    pad width text = text ++ replicate (width - length text) ' '

-- | The lines of one option: its short forms, its long forms and its explanation.
describe :: OptDescr a -> [(String, String, String)]
describe (Option letters names argument text) =
  (short, long, concat (take 1 (lines text))) : [("", "", more) | more <- drop 1 (lines text)]
  where
    short, long :: String
    short = intercalate ", " [['-', c] ++ operand " " "" | c <- letters]
    long = intercalate ", " ["--" ++ name ++ operand "=" "=" | name <- names]

    operand :: String -> String -> String
    operand ifRequired ifOptional = case argument of
      NoArg _ -> ""
      ReqArg _ name -> ifRequired ++ name
      OptArg _ name -> "[" ++ ifOptional ++ name ++ "]"

getOpt :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String])
getOpt order options arguments = case getOpt' order options arguments of
  (found, others, unknown, errors) -> (found, others, errors ++ ["unrecognized option `" ++ o ++ "'\n" | o <- unknown])

data Item a = Found a | Other String | Unknown String | Faulty String

getOpt' :: forall a. ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String], [String])
getOpt' order options arguments =
  ([x | Found x <- items], [s | Other s <- items], [s | Unknown s <- items], [s | Faulty s <- items])
  where
    items :: [Item a]
    items = scan arguments

    scan :: [String] -> [Item a]
    scan [] = []
    scan ("--" : rest) = map plain rest
    scan (('-' : '-' : word) : rest) = uncurry long (break (== '=') word) rest
    scan (('-' : c : more) : rest) = short c more rest
    scan (word : rest) = case order of
      RequireOrder -> map Other (word : rest)
      _ -> plain word : scan rest

    plain :: String -> Item a
    plain word = case order of
      ReturnInOrder f -> Found (f word)
      _ -> Other word

    long :: String -> String -> [String] -> [Item a]
    long name given rest = case (if null (matching (==)) then matching isPrefixOf else matching (==), given) of
      ([], _) -> Unknown (written ++ given) : scan rest
      ([Option _ _ (NoArg x) _], "") -> Found x : scan rest
      ([Option _ _ (NoArg _) _], _) -> Faulty ("option `" ++ written ++ "' doesn't allow an argument\n") : scan rest
      ([Option _ _ (ReqArg f what) _], "") -> following written f what rest
      ([Option _ _ (ReqArg f _) _], _ : value) -> Found (f value) : scan rest
      ([Option _ _ (OptArg f _) _], _) -> Found (f (if null given then Nothing else Just (drop 1 given))) : scan rest
      (several, _) -> ambiguous written several : scan rest
      where
        written :: String
        written = "--" ++ name

        matching :: (String -> String -> Bool) -> [OptDescr a]
        matching fits = [option | option@(Option _ names _ _) <- options, any (fits name) names]

    short :: Char -> String -> [String] -> [Item a]
    short c more rest = case [option | option@(Option letters _ _ _) <- options, letter <- letters, letter == c] of
      [] -> Unknown ['-', c] : scan (['-' : more | more /= ""] ++ rest)
      [Option _ _ (NoArg x) _] -> Found x : scan (['-' : more | more /= ""] ++ rest)
      [Option _ _ (ReqArg f what) _] -> following ['-', c] f what ([more | more /= ""] ++ rest)
      [Option _ _ (OptArg f _) _] -> Found (f (if null more then Nothing else Just more)) : scan rest
      several -> ambiguous ['-', c] several : scan rest

    following :: String -> (String -> a) -> String -> [String] -> [Item a]
    following _ f _ (value : rest) = Found (f value) : scan rest
    following written _ what [] = [Faulty ("option `" ++ written ++ "' requires an argument " ++ what ++ "\n")]

    ambiguous :: String -> [OptDescr a] -> Item a
    ambiguous written several = Faulty (usageInfo ("option `" ++ written ++ "' is ambiguous; could be one of:") several)
