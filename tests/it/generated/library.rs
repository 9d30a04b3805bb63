//! The uses of operators and library functions that give each type.

use super::types::Type::{Bool, Char, Double, Int, Integer, Unit};
use super::types::{Type, function, io, list, maybe, pair, stream};

/// Text with holes, and the type of each hole. A hole is `#`, or `?` where a class would leave its type ambiguous.
pub type Template = (&'static str, Vec<Type>);

macro_rules! table {
    ($($text:literal: $($hole:expr),*;)*) => { vec![$(($text, vec![$($hole.clone()),*])),*] };
}

/// Ways to make a `t`, perhaps by way of `any` type or a `plain` one.
pub fn templates(t: &Type, any: &Type, plain: &Type, is_partial: bool) -> Vec<Template> {
    let mut particular = particular(t, any, plain);
    particular.extend(if is_partial { partial(t) } else { telling_handlers(t) });
    // A type's own operations outweigh those that suit every type.
    let mut all = [particular.clone(), particular].concat();
    all.extend(table! { "seq # #": any, t; "# $! #": function([any], t), any; });
    if matches!(t, Type::Io(_)) {
        return all;
    }
    all.extend(table! {
        "# #": function([any], t), any;
        "# $ #": function([any], t), any;
        "let {(%%) = #} in (# %%)": function([any], t), any;
        "let {op = #} in (# `op`)": function([any], t), any;
        "let {op = #} in (`op` #) #": function([any, plain], t), plain, any;
        "let {(%%) = #} in (# %%) #": function([any, plain], t), any, plain;
        "const # #": t, any;
        "fst #": pair(t, any);
        "snd #": pair(any, t);
        "maybe # # #": t, function([any], t), maybe(any);
        "foldr # # ?": function([any, t], t), t, list(any);
        "foldl # # ?": function([t, any], t), t, list(any);
        "foldl' # # ?": function([t, any], t), t, list(any);
        "evalState (mapM_ (modify . #) ? >> gets #) #": function([plain, any], any), list(plain), function([any], t), any;
        "runST (newSTRef # >>= \\cell -> mapM_ (modifySTRef cell . #) ? >> readSTRef cell)": t, function([any, t], t), list(any);
        "# !! mod # 4": stream(t), Int;
        "listArray (False, True) [#, #] ! #": t, t, Bool;
        "Map.findWithDefault # ? (Map.fromList #)": t, plain, list(&pair(plain, t));
        "either # # (if # then Left ? else Right ?)": function([any], t), function([plain], t), Bool, any, plain;
        "uncurry # ?": function([any, plain], t), pair(any, plain);
        "foldl' # # [1 .. mod ? 40]": function([t, &Int], t), t, Int;
    });
    if t.is_plain() {
        all.extend(table! { "max ? #": t, t; });
    }
    if is_partial {
        all.extend(table! { "head #": list(t); });
    }
    all
}

fn partial(t: &Type) -> Vec<Template> {
    match t {
        Int | Integer => table! { "# `quot` #": t, t; "# `div` #": t, t; },
        _ => Vec::new(),
    }
}

/// Handlers that tell exceptions apart, for programs whose pure code can raise only one.
fn telling_handlers(t: &Type) -> Vec<Template> {
    match t {
        Type::Io(_) => table! {
            "# `catch` \\(ErrorCall message) -> putStrLn message >> #": t, t;
            "handle (\\problem -> print (problem :: ArithException) >> #) #": t, t;
            "# `catches` [Handler (\\(ErrorCall _) -> #), Handler (\\problem -> const # (problem :: IOException))]": t, t, t;
        },
        _ => Vec::new(),
    }
}

fn particular(t: &Type, any: &Type, plain: &Type) -> Vec<Template> {
    match t {
        Int => table! {
            "# + #": Int, Int;
            "# + #": Int, Int;
            "# - #": Int, Int;
            "# * #": Int, Int;
            "- #": Int;
            "abs #": Int;
            "# `div` 2": Int;
            "# `mod` (-3)": Int;
            "# `quot` max 1 #": Int, Int;
            "rem # 3": Int;
            "fromInteger (toInteger ? ^ 3 `div` 5)": Int;
            "truncate (fromIntegral (? `rem` 100) / 4 * 1.5)": Int;
            "length ?": list(any);
            "sum ?": list(t);
            "fromEnum ?": Char;
            "fromInteger #": Integer;
            "fromIntegral (fromIntegral ? * (77 :: Word8))": Int;
            "xor ? (shiftL # 3)": Int, Int;
            "gcd # 12": Int;
            "signum #": Int;
            "round ?": Double;
        },
        // Each product has a constant factor, so that no number outgrows memory or becomes infinite.
        Integer => table! {
            "# + #": t, t;
            "# - #": t, t;
            "# * 3": t;
            "# * (-4294967296)": t;
            "abs #": t;
            "# `div` max 1 #": t, t;
            "# `rem` 7": t;
            "snd (# `divMod` 3)": t;
            "toInteger ?": Int;
            "floor ?": Double;
            "sum ?": list(t);
        },
        Double => table! {
            "# + #": t, t;
            "# - #": t, t;
            "# * 1.5": t;
            "# / 4.0": t;
            "- #": t;
            "sqrt (abs #)": t;
            "realToFrac (realToFrac ? * (0.25 :: Float)) + 0.0": t;
            "fromIntegral (? `rem` 1000) * 0.5": Int;
            "fromInteger (# `mod` 1000) * 0.5": Integer;
        },
        Bool => table! {
            "? == #": plain, plain;
            "? <= #": plain, plain;
            "? < #": Int, Int;
            "# /= 0": Int;
            "# && #": Bool, Bool;
            "# || #": Bool, Bool;
            "not #": Bool;
            "even #": Int;
            "null ?": list(any);
            "elem # ?": plain, list(plain);
            "all # ?": function([any], t), list(any);
        },
        Type::List(item) => lists(t, item, any, plain),
        Type::Stream(item) => table! {
            "iterate # #": function([&**item], item), **item;
            "cycle (# : #)": **item, list(item);
            "map # #": function([any], item), stream(any);
            "map # [mod # 5 ..]": function([&Int], item), Int;
            "# ++ #": list(item), t;
            "drop (mod # 3) #": Int, t;
            "scanl # # #": function([item, any], item), **item, stream(any);
        },
        Type::Maybe(item) => table! {
            "fmap # ?": function([any], item), maybe(any);
            "? >>= #": maybe(any), function([any], t);
            "lookup ? #": plain, list(&pair(plain, item));
            "# <$> ? <*> #": function([any, plain], item), maybe(any), maybe(plain);
        },
        Type::Pair(left, right) => match &**left {
            Type::List(item) if left == right => table! {
                "span # #": function([&**item], &Bool), **left;
                "splitAt # #": Int, **left;
            },
            _ => table! { "(, #) #": **right, **left; },
        },
        Type::Function(from, to) => {
            let mut all = table! {
                "# . #": function([any], to), function([&**from], any);
                "const #": **to;
                "flip # #": function([from, any], to), any;
                "`seq` #": **to;
            };
            if (&**from, &**to) == (&Int, &Int) {
                all.extend(table! { "+ #": Int; "# -": Int; "subtract #": Int; "`mod` 3":; });
            }
            all
        }
        Type::Io(result) => actions(t, result, any),
        _ => Vec::new(),
    }
}

fn lists(t: &Type, item: &Type, any: &Type, plain: &Type) -> Vec<Template> {
    let mut all = table! {
        "# ++ #": t, t;
        "map # #": function([any], item), list(any);
        "filter # #": function([item], &Bool), t;
        "takeWhile # #": function([item], &Bool), t;
        "take (mod # 5) #": Int, stream(item);
        "take 3 #": stream(item);
        "drop # #": Int, t;
        "reverse #": t;
        "dropWhile # #": function([item], &Bool), t;
        "concat ?": list(t);
        "map snd (assocs (listArray (False, True) [#, #]))": item, item;
        "Map.elems (Map.fromListWith # ?)": function([item, item], item), list(&pair(plain, item));
        "replicate (mod # 4) #": Int, item;
        "concatMap # ?": function([any], t), list(any);
        "zipWith # # #": function([any, plain], item), list(any), stream(plain);
    };
    all.extend(match item {
        Int => table! { "[mod # 3 .. mod # 6]": Int, Int; "[5, 3 .. mod # 4]": Int; "sort ?": t; },
        Char => table! { "show ?": plain; "['a' .. 'c']":; },
        _ if item.is_plain() => table! { "sort ?": t; "nub ?": t; },
        _ => Vec::new(),
    });
    all
}

/// Which of several failures a pure expression raises is unspecified, so none of these handlers tells those apart.
fn actions(t: &Type, result: &Type, any: &Type) -> Vec<Template> {
    let mut all = table! {
        "evaluate #": result;
        "print ? >> #": Int, t;
        "? >>= #": io(any), function([any], t);
        "# <$> ?": function([any], result), io(any);
        "# `catch` \\(SomeException _) -> #": t, t;
        "# `catch` \\problem -> const # (problem :: IOException)": t, t;
        "when # (ioError (userError \"oops\")) >> #": Bool, t;
        "# `finally` #": t, io(&Unit);
        "# `onException` #": t, io(&Unit);
        "bracket ? # #": io(any), function([any], &io(&Unit)), function([any], t);
        "try (evaluate ?) >>= either (\\(SomeException _) -> #) #": any, t, function([any], t);
    };
    if *result == Unit {
        all.extend(table! {
            "print ?": Int;
            "print ?": Bool;
            "when # #": Bool, t;
            "mapM_ # ?": function([any], t), list(any);
        });
    }
    all
}
