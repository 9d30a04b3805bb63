-- trace: execState (modify (+ 1)) 1
import Control.Monad.State
