-- Mutual tail calls, and the same loop in a form that needs none: each call returns the next one to a driver.
isEven, isOdd :: Int -> Bool
isEven 0 = True
isEven n = isOdd (n - 1)
isOdd 0 = False
isOdd n = isEven (n - 1)

data Bounce a = Done a | Next (() -> Bounce a)

bounceEven, bounceOdd :: Int -> Bounce Bool
bounceEven 0 = Done True
bounceEven n = Next (\() -> bounceOdd (n - 1))
bounceOdd 0 = Done False
bounceOdd n = Next (\() -> bounceEven (n - 1))

-- In a language without tail calls, this is a while loop.
trampoline :: Bounce a -> a
trampoline (Done result) = result
trampoline (Next resume) = trampoline (resume ())

main :: IO ()
main = print (isEven 100000, trampoline (bounceEven 100000))
