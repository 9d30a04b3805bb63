-- Uses a value of each kind as each other kind, given `convert`.
data Wide = Wide Int Int Int Int Int | Narrow | Third Char deriving (Eq, Show)
data Shown = forall a. Show a => Shown a
newtype Wrapped = Wrapped [Int] deriving Show
data Kind = forall a. Kind a (a -> IO String)

shown :: Show a => a -> Kind
shown x = Kind x (return . show)

main :: IO ()
main = do
  cell <- newIORef 'x'
  let kinds =
        [ shown (7 :: Int), shown (2 ^ 70 :: Integer), shown (1.5 :: Double), shown 'c', shown GT, shown "text"
        , shown (Just 'j'), shown (Wide 1 2 3 4 5), shown (Third 't'), shown (Wrapped [1])
        , shown (listArray (0, 1) [1, 2] :: UArray Int Int), shown (listArray (0, 1) "ab" :: Array Int Char)
        , Kind (1 :: Int, 'p', ()) (\triple -> let (a, b, c) = triple in return (show (a, b, c)))
        , Kind (Shown True) (\(Shown x) -> return (show x))
        , Kind not (\f -> return (show (f True)))
        , Kind (return "action") id
        , Kind cell (\r -> writeIORef r 'y' >> fmap show (readIORef r))
        , Kind "written" (\s -> putStrLn s >> return "")
        ]
      attempt (Kind x _) (Kind _ use) = try (convert x >>= use >>= evaluate . length . filter (== ' ') . take 99)
  results <- sequence [attempt from to | from <- kinds, to <- kinds] :: IO [Either SomeException Int]
  putStrLn ("survived " ++ show (length results))
