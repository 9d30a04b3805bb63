-- | What the prompt makes of a line that performs an action.
module Needful.Base.Prompt where

-- | @x <- action@ becomes @Just x = performAtPrompt action@. Matching that leaves @x@ itself unevaluated.
performAtPrompt :: IO a -> Maybe a
performAtPrompt action = primPerform (primBind action (\result -> primReturn (Just result)))
