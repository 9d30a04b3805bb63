-- | An unboxed row of tuples is a tuple of rows, so zipping and unzipping copy nothing.
module Needful.Vector.Columns where

import Needful.Base
import Needful.Slice
import Needful.Vector.Class (Row)
import Needful.Vector.Unbox

instance Unbox () where
  newRow n = return $! Slice (primCoerce ()) 0 n
  indexRow _ _ = ()
  readRow _ _ = return ()
  writeRow _ _ () = return ()
  moveRow _ _ = return ()
  rowsOverlap _ _ = False

instance (Unbox a, Unbox b) => Unbox (a, b) where
  newRow n = do
    as <- newRow n
    bs <- newRow n
    return $! joined2 as bs
  indexRow r !i = case columns2 r of
    (as, bs) ->
      let !a = indexRow as i
          !b = indexRow bs i
       in (a, b)
  readRow r !i = case columns2 r of
    (as, bs) -> do
      a <- readRow as i
      b <- readRow bs i
      return (a, b)
  writeRow r !i (a, b) = case columns2 r of
    (as, bs) -> do
      writeRow as i a
      writeRow bs i b
  moveRow target source = case (columns2 target, columns2 source) of
    ((as, bs), (as', bs')) -> do
      moveRow as as'
      moveRow bs bs'
  rowsOverlap one other = case (columns2 one, columns2 other) of
    ((as, bs), (as', bs')) ->
      rowsOverlap as as' || rowsOverlap bs bs'

joined2 :: Row a -> Row b -> Row (a, b)
joined2 !as !bs =
  Slice (primCoerce (as, bs)) 0 (minimum [extent as, extent bs])

columns2 :: Row (a, b) -> (Row a, Row b)
columns2 (Slice store i n) = case primCoerce store of
  (as, bs) -> (within i n as, within i n bs)

instance (Unbox a, Unbox b, Unbox c) => Unbox (a, b, c) where
  newRow n = do
    as <- newRow n
    bs <- newRow n
    cs <- newRow n
    return $! joined3 as bs cs
  indexRow r !i = case columns3 r of
    (as, bs, cs) ->
      let !a = indexRow as i
          !b = indexRow bs i
          !c = indexRow cs i
       in (a, b, c)
  readRow r !i = case columns3 r of
    (as, bs, cs) -> do
      a <- readRow as i
      b <- readRow bs i
      c <- readRow cs i
      return (a, b, c)
  writeRow r !i (a, b, c) = case columns3 r of
    (as, bs, cs) -> do
      writeRow as i a
      writeRow bs i b
      writeRow cs i c
  moveRow target source = case (columns3 target, columns3 source) of
    ((as, bs, cs), (as', bs', cs')) -> do
      moveRow as as'
      moveRow bs bs'
      moveRow cs cs'
  rowsOverlap one other = case (columns3 one, columns3 other) of
    ((as, bs, cs), (as', bs', cs')) ->
      rowsOverlap as as' || rowsOverlap bs bs' || rowsOverlap cs cs'

joined3 :: Row a -> Row b -> Row c -> Row (a, b, c)
joined3 !as !bs !cs =
  Slice (primCoerce (as, bs, cs)) 0 (minimum [extent as, extent bs, extent cs])

columns3 :: Row (a, b, c) -> (Row a, Row b, Row c)
columns3 (Slice store i n) = case primCoerce store of
  (as, bs, cs) -> (within i n as, within i n bs, within i n cs)

instance (Unbox a, Unbox b, Unbox c, Unbox d) => Unbox (a, b, c, d) where
  newRow n = do
    as <- newRow n
    bs <- newRow n
    cs <- newRow n
    ds <- newRow n
    return $! joined4 as bs cs ds
  indexRow r !i = case columns4 r of
    (as, bs, cs, ds) ->
      let !a = indexRow as i
          !b = indexRow bs i
          !c = indexRow cs i
          !d = indexRow ds i
       in (a, b, c, d)
  readRow r !i = case columns4 r of
    (as, bs, cs, ds) -> do
      a <- readRow as i
      b <- readRow bs i
      c <- readRow cs i
      d <- readRow ds i
      return (a, b, c, d)
  writeRow r !i (a, b, c, d) = case columns4 r of
    (as, bs, cs, ds) -> do
      writeRow as i a
      writeRow bs i b
      writeRow cs i c
      writeRow ds i d
  moveRow target source = case (columns4 target, columns4 source) of
    ((as, bs, cs, ds), (as', bs', cs', ds')) -> do
      moveRow as as'
      moveRow bs bs'
      moveRow cs cs'
      moveRow ds ds'
  rowsOverlap one other = case (columns4 one, columns4 other) of
    ((as, bs, cs, ds), (as', bs', cs', ds')) ->
      rowsOverlap as as' || rowsOverlap bs bs' || rowsOverlap cs cs'
        || rowsOverlap ds ds'

joined4 :: Row a -> Row b -> Row c -> Row d -> Row (a, b, c, d)
joined4 !as !bs !cs !ds =
  Slice (primCoerce (as, bs, cs, ds)) 0 (minimum [extent as, extent bs, extent cs, extent ds])

columns4 :: Row (a, b, c, d) -> (Row a, Row b, Row c, Row d)
columns4 (Slice store i n) = case primCoerce store of
  (as, bs, cs, ds) -> (within i n as, within i n bs, within i n cs, within i n ds)

instance (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e) => Unbox (a, b, c, d, e) where
  newRow n = do
    as <- newRow n
    bs <- newRow n
    cs <- newRow n
    ds <- newRow n
    es <- newRow n
    return $! joined5 as bs cs ds es
  indexRow r !i = case columns5 r of
    (as, bs, cs, ds, es) ->
      let !a = indexRow as i
          !b = indexRow bs i
          !c = indexRow cs i
          !d = indexRow ds i
          !e = indexRow es i
       in (a, b, c, d, e)
  readRow r !i = case columns5 r of
    (as, bs, cs, ds, es) -> do
      a <- readRow as i
      b <- readRow bs i
      c <- readRow cs i
      d <- readRow ds i
      e <- readRow es i
      return (a, b, c, d, e)
  writeRow r !i (a, b, c, d, e) = case columns5 r of
    (as, bs, cs, ds, es) -> do
      writeRow as i a
      writeRow bs i b
      writeRow cs i c
      writeRow ds i d
      writeRow es i e
  moveRow target source = case (columns5 target, columns5 source) of
    ((as, bs, cs, ds, es), (as', bs', cs', ds', es')) -> do
      moveRow as as'
      moveRow bs bs'
      moveRow cs cs'
      moveRow ds ds'
      moveRow es es'
  rowsOverlap one other = case (columns5 one, columns5 other) of
    ((as, bs, cs, ds, es), (as', bs', cs', ds', es')) ->
      rowsOverlap as as' || rowsOverlap bs bs' || rowsOverlap cs cs'
        || rowsOverlap ds ds' || rowsOverlap es es'

joined5 :: Row a -> Row b -> Row c -> Row d -> Row e -> Row (a, b, c, d, e)
joined5 !as !bs !cs !ds !es =
  Slice (primCoerce (as, bs, cs, ds, es)) 0 (minimum [extent as, extent bs, extent cs, extent ds, extent es])

columns5 :: Row (a, b, c, d, e) -> (Row a, Row b, Row c, Row d, Row e)
columns5 (Slice store i n) = case primCoerce store of
  (as, bs, cs, ds, es) -> (within i n as, within i n bs, within i n cs, within i n ds, within i n es)

instance (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f) => Unbox (a, b, c, d, e, f) where
  newRow n = do
    as <- newRow n
    bs <- newRow n
    cs <- newRow n
    ds <- newRow n
    es <- newRow n
    fs <- newRow n
    return $! joined6 as bs cs ds es fs
  indexRow r !i = case columns6 r of
    (as, bs, cs, ds, es, fs) ->
      let !a = indexRow as i
          !b = indexRow bs i
          !c = indexRow cs i
          !d = indexRow ds i
          !e = indexRow es i
          !f = indexRow fs i
       in (a, b, c, d, e, f)
  readRow r !i = case columns6 r of
    (as, bs, cs, ds, es, fs) -> do
      a <- readRow as i
      b <- readRow bs i
      c <- readRow cs i
      d <- readRow ds i
      e <- readRow es i
      f <- readRow fs i
      return (a, b, c, d, e, f)
  writeRow r !i (a, b, c, d, e, f) = case columns6 r of
    (as, bs, cs, ds, es, fs) -> do
      writeRow as i a
      writeRow bs i b
      writeRow cs i c
      writeRow ds i d
      writeRow es i e
      writeRow fs i f
  moveRow target source = case (columns6 target, columns6 source) of
    ((as, bs, cs, ds, es, fs), (as', bs', cs', ds', es', fs')) -> do
      moveRow as as'
      moveRow bs bs'
      moveRow cs cs'
      moveRow ds ds'
      moveRow es es'
      moveRow fs fs'
  rowsOverlap one other = case (columns6 one, columns6 other) of
    ((as, bs, cs, ds, es, fs), (as', bs', cs', ds', es', fs')) ->
      rowsOverlap as as' || rowsOverlap bs bs' || rowsOverlap cs cs'
        || rowsOverlap ds ds' || rowsOverlap es es' || rowsOverlap fs fs'

joined6 :: Row a -> Row b -> Row c -> Row d -> Row e -> Row f -> Row (a, b, c, d, e, f)
joined6 !as !bs !cs !ds !es !fs =
  Slice (primCoerce (as, bs, cs, ds, es, fs)) 0
    (minimum [extent as, extent bs, extent cs, extent ds, extent es, extent fs])

columns6 :: Row (a, b, c, d, e, f) -> (Row a, Row b, Row c, Row d, Row e, Row f)
columns6 (Slice store i n) = case primCoerce store of
  (as, bs, cs, ds, es, fs) -> (within i n as, within i n bs, within i n cs, within i n ds, within i n es, within i n fs)
