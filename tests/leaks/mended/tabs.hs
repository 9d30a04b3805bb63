count :: Int -> Int -> IO Int
count 0 sofar = return sofar
count n sofar =	do	let	m = n - 1
				k = n * 2
			count m (sofar + k)

main :: IO ()
main = count 4000 0 >>= print
