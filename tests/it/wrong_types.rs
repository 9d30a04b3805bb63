//! A program that breaks the type system with an unsafe reference gets an error, and no crash. Native code, which
//! trusts types, runs neither such a program nor one in the sandbox.

use crate::common::{FASTEST_ENGINE, on_source};

/// Each writes a value to a reference at one type, and reads it at another.
const COERCIONS: [&str; 5] = [
    "ref :: IORef a\nref = unsafePerformIO (newIORef undefined)\nconvert x = writeIORef ref x >> readIORef ref",
    "convert x = let ref = unsafeDupablePerformIO (newIORef undefined) in writeIORef ref x >> readIORef ref",
    "ref = runST (unsafeIOToST (unsafeInterleaveIO (newIORef undefined)))\nconvert x = writeIORef ref x >> readIORef ref",
    "data Box a = Box (a -> IO ()) (IO a)\nmake () = unsafePerformIO (fmap (\\r -> Box (writeIORef r) (readIORef r)) (newIORef undefined))\n\
     box = make ()\nconvert x = case box of Box put _ -> put x >> case box of Box _ get -> get",
    "ends = runST (fmap (\\r -> (unsafeSTToIO . writeSTRef r, unsafeSTToIO (readSTRef r))) (newSTRef undefined))\n\
     convert x = fst ends x >> snd ends",
];
const UNSAFE_IMPORTS: &str = "import Control.Exception\nimport Control.Monad.ST\nimport Control.Monad.ST.Unsafe\n\
                              import Data.Array.Unboxed\nimport Data.IORef\nimport Data.STRef\nimport System.IO.Unsafe";

#[test]
fn a_polymorphic_reference_is_a_clear_error() {
    for coercion in COERCIONS {
        let source =
            format!("{UNSAFE_IMPORTS}\n{coercion}\nmain = convert (12345678 :: Int) >>= \\(_, s) -> putStrLn s");
        for engine in [FASTEST_ENGINE, "machine"] {
            let ran = on_source("run", &source, &["--engine", engine]);
            assert!(ran.status == 1 && ran.stderr.contains("at the wrong type"), "{coercion}: {}", ran.stderr);
            assert!(ran.stderr.contains("Test.hs:"), "{}", ran.stderr);
        }
    }
}

#[test]
fn no_value_used_at_another_type_stops_the_machine() {
    let source = format!("{UNSAFE_IMPORTS}\n{}\n{}", COERCIONS[0], include_str!("wrong_types.hs"));
    for (command, flags) in [("run", &["--collect-always"][..]), ("count", &[])] {
        let ran = on_source(command, &source, flags);
        assert!(ran.status == 0 && ran.stdout.contains("survived 324"), "{}", ran.stderr);
    }
}

#[cfg(all(feature = "native", target_arch = "x86_64"))]
mod choice_of_engine {
    use super::*;

    /// Only native code sees that this loop's accumulator is needed, and so only it fits in the limit.
    fn runs_natively(definitions: &str, flags: &[&str]) -> bool {
        let source = format!(
            "{UNSAFE_IMPORTS}\n{definitions}\ngo :: Int -> Int -> Int\ngo total 0 = total\n\
         go total n = go (total + n) (n - 1)\nmain = print (go 0 1000000)"
        );
        let ran = on_source("run", &source, &[&["--engine", "native", "--max-memory", "8M"], flags].concat());
        assert!(ran.stdout == "500000500000\n" || ran.status == 4, "{}", ran.stderr);
        ran.status == 0
    }

    #[test]
    fn a_reference_of_one_type_keeps_native_code() {
        assert!(runs_natively("counter :: IORef Int\ncounter = unsafePerformIO (newIORef 0)", &[]));
        assert!(runs_natively("later :: IO a -> IO a\nlater = unsafeInterleaveIO", &[]));
    }

    #[test]
    fn each_polymorphic_use_is_left_to_the_machine() {
        for definition in [
            "perform = unsafePerformIO",
            "perform m = unsafePerformIO $ m",
            "perform = (`id` unsafeDupablePerformIO)",
            "perform :: forall a. IO a -> a\nperform = unsafePerformIO @a",
            "class C t where { ref :: t -> IORef a }\ninstance C () where ref = const (unsafePerformIO (newIORef undefined))",
            "leak m = unsafeSTToIO m :: IO ()",
        ] {
            assert!(!runs_natively(definition, &[]), "{definition}");
        }
    }

    #[test]
    fn the_sandbox_is_left_to_the_machine() {
        assert!(!runs_natively("", &["--sandbox"]));
    }
}
