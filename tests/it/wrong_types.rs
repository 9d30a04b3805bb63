//! A program that breaks the type system with an unsafe reference gets an error, and no crash.

use crate::common::on_source;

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
        for engine in ["native", "machine"] {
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
