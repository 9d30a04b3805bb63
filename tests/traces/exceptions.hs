-- trace: evaluate (1 `div` 0) `catch` \DivideByZero -> return 0
import Control.Exception
