-- trace: (letters 0, text 0)
newtype Letter = Letter Char deriving Show

letters :: Int -> [Letter]
letters _ = []

text :: Int -> String
text _ = []
