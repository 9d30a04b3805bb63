-- Strict puts a bang on patterns and local bindings, unless they have a tilde.
{-# LANGUAGE Strict, ScopedTypeVariables #-}
import Control.Exception

newtype Box = Box Int

top :: Int
top = error "top"

ignore, spare :: Int -> ()
ignore _ = ()
spare ~_ = ()

unbox :: Box -> ()
unbox (Box _) = ()

probe :: String -> () -> IO ()
probe name ~x = try (evaluate x) >>= putStrLn . ((name ++ ": ") ++) . either (\(ErrorCall m) -> m) (const "fine")

main :: IO ()
main = do
  probe "argument" (ignore top)
  probe "lazy argument" (spare top)
  probe "newtype" (unbox (Box top))
  probe "lambda" ((\_ -> ()) top)
  probe "case" (case top of _ -> ())
  probe "let" (let x = top + 1 in ())
  probe "lazy let" (let ~x = top in ())
  probe "pair" (let (a, b) = error "pair" in ())
  probe "nested" (let (a, b) = (top, top) in ())
  probe "tilde pair" (case error "pair" of ~(a, b) -> ())
  probe "polymorphic" (let { xs :: forall a. [a]; xs = error "list" :: [a] } in ())
  probe "function" (let f x = top in ())
  probe "statement" (maybe () id (do { x <- Just top; Just () }))
  probe "generator" (head [() | x <- [top]])
