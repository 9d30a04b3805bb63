-- trace: grade (40 + 30)
-- trace: bmi 80 2
-- trace: bmi 80 2 @ -s value
-- trace: grade (40 + 30) @ -s name
grade n
  | n >= 80 = 'A'
  | n >= 60 && n < 80 = 'B'
  | otherwise = 'C'

bmi weight height
  | index < 18.5 = "light"
  | index < 25 = "middling"
  | otherwise = "heavy"
  where index = weight / height ^ 2
