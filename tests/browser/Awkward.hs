-- </script><script>window.broken = 1</script> <!-- <script> 😀 &amp;
awkward :: Int -> [String]
awkward n = {- 😀 -} echo n "</script><img src=x onerror='window.broken=1'>\"\\N&amp;]]>"

echo :: Int -> String -> [String]
echo n s = if n == 0 then [s] else (<&>) s (echo (n - 1) s)

(<&>) :: a -> [a] -> [a]
(<&>) = (:)

main :: IO ()
main = mapM_ putStrLn (awkward 1)
