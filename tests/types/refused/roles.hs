import qualified Data.Set as S
class C a where conv :: S.Set Int -> S.Set a
instance C Int
newtype R = R Int deriving C
-- ===
import Data.Array.Unboxed
class C a where table :: UArray Int a
instance C Int
newtype R = R Int
deriving instance C R
-- ===
import qualified Data.Map as M
data Even a = Stop | Even (Odd a)
data Odd a = Odd (M.Map a Int) (Even a)
class C a where c :: [Even a]
instance C Int
newtype R = R Int deriving C
-- ===
{-# LANGUAGE GADTs #-}
data Tag a where IsInt :: Tag Int
class C a where tag :: Tag a
instance C Int
newtype R = R Int deriving C
-- ===
data Shown a = Show a => Shown a
class C a where shown :: Shown a
instance C Int
newtype R = R Int deriving C
-- ===
class C a where inside :: Monad m => m a
instance C Int
newtype R = R Int deriving C
-- ===
class C a where describe :: Show a => a -> String
instance C Int
newtype R = R Int deriving (Show, C)
-- ===
{-# LANGUAGE RoleAnnotations #-}
type role Box nominal
data Box a = Box a
class C a where box :: Box a
instance C Int
newtype R = R Int deriving C
-- ===
import qualified Data.Set as S
newtype Loop a = Loop (Loop [a], S.Set a)
class C a where c :: Loop a
instance C Int
newtype R = R Int deriving C
-- ===
{-# LANGUAGE RoleAnnotations #-}
type role T phantom
data T a = T a
type role U _ representational
data U f a = U (f a)
type role V nominal
data V a b
-- ===
{-# LANGUAGE RoleAnnotations #-}
type role T nominal
type role T nominal
data T a
type role S nominal
type S a = a
type role Maybe nominal
-- ===
{-# LANGUAGE RoleAnnotations #-}
type role T nomnal
data T a
-- ===
type role T nominal
data T a
