//! Stopping a session's line at any step loses nothing and repeats nothing.

use needful::workspace::{MemoryHost, NoModules, Options, Process, PromptLine, Request, Status, Transcript, Workspace};

const IMPORTS: &str = "import Control.Exception; import Control.Monad.ST; import Data.STRef; import Debug.Trace
import System.IO.Unsafe
data Tree = Leaf Int | Fork Tree Tree deriving (Eq, Show)
repmin t = r where { (r, m) = go t; go (Leaf n) = (Leaf m, n); go (Fork a b) = let { (c, x) = go a; (d, y) = go b } in (Fork c d, min x y) }";

/// Between them they leave every kind of frame on the stack.
const VALUES: [(&str, &str); 6] = [
    ("foldr (\\x rest -> x + rest) 0 [1 .. 6]", "21"),
    ("let fibs = 0 : 1 : zipWith (+) fibs (tail fibs) in take 7 fibs", "[0,1,1,2,3,5,8]"),
    ("repmin (Fork (Leaf 3) (Fork (Leaf 1) (Leaf 2)))", "Fork (Leaf 1) (Fork (Leaf 1) (Leaf 1))"),
    ("foldr (.) id (map (+) [1, 2, 3]) (last (fst (span (< 4) [1 ..])))", "9"),
    ("runST (do { r <- newSTRef 0; mapM_ (\\n -> modifySTRef r (+ n)) [1 .. 4]; readSTRef r })", "10"),
    ("unsafePerformIO (evaluate (sum [1 .. 3] `div` length []) `catch` \\DivideByZero -> return 7)", "7"),
];

#[test]
fn a_constant_goes_on_from_wherever_it_was_stopped() {
    let mut workspace = Workspace::load(None, &mut NoModules, Options::default());
    let mut host = MemoryHost::new(Process::default(), std::io::empty());
    let mut listener = host.listener();
    let mut enter = |text: &str, steps: u64| {
        let request =
            Request { max_steps: Some(steps), collects_always: steps.is_multiple_of(4), ..Request::default() };
        let line = PromptLine { name: "<test>", text, modules: &mut NoModules, host: &mut host };
        workspace.enter(line, &request, &mut Transcript::default()).unwrap().status == Some(Status::Finished)
    };
    enter(IMPORTS, 0);
    for (value, expected) in VALUES {
        for steps in 1.. {
            enter(&format!("x = trace \"once\" (let v = {value} in (v == v) `seq` v)"), 0);
            // The second stop comes while the first is being resumed.
            let is_done = enter("x `seq` return ()", steps);
            enter("x `seq` return ()", steps / 2 + 1);
            assert!(enter("x", u64::MAX));
            assert_eq!(listener.news(), [format!("{expected}\n"), "once\n".into()], "{value}, after {steps} steps");
            if is_done {
                assert!(steps > 20, "{value}");
                break;
            }
        }
    }
}
