//! Neither collecting nor pausing changes what a program or its counts show, and the collector keeps
//! nothing that GHC would drop.

use std::path::PathBuf;

use needful::workspace::{Engine, Request};
use needful::{Counts, Strategy, Workspace};

use crate::common::{files, on_source, project};

fn small_programs() -> Vec<PathBuf> {
    ["basics", "strategies"].map(|suite| files(&project("tests/programs").join(suite), &["hs"])).concat()
}

/// What a program prints on the machine.
fn output(source: &str, input: &[u8], collects_always: bool) -> String {
    let request = Request { collects_always, ..Request::default() };
    Workspace::from_text("Test.hs", source).run(&request, Some(Engine::Machine), input).unwrap().output
}

#[test]
fn collecting_often_changes_no_output() {
    for program in small_programs() {
        let beside = |extension: &str| std::fs::read(program.with_extension(extension)).unwrap_or_default();
        let source = std::fs::read_to_string(&program).unwrap();
        assert_eq!(output(&source, &beside("in"), true).as_bytes(), beside("out"), "{}", program.display());
    }
}

#[test]
fn collecting_often_changes_no_count() {
    for program in small_programs() {
        let input = std::fs::read(program.with_extension("in")).unwrap_or_default();
        let mut workspace = Workspace::from_text("Test.hs", &std::fs::read_to_string(&program).unwrap());
        for strategy in Strategy::ALL {
            let [seldom, always] = [false, true].map(|collects_always| {
                let request = Request { strategy, max_steps: Some(20_000), collects_always, ..Request::default() };
                let Counts { report, steps, calls, primitives, thunks, peak_stack, .. } =
                    workspace.count(&request, &input).unwrap();
                (report.output, steps, calls, primitives, thunks, peak_stack)
            });
            assert_eq!(seldom, always, "{} by {}", program.display(), strategy.name());
        }
    }
}

#[test]
fn an_old_array_and_an_old_thunk_keep_the_young_values_put_in_them() {
    let source = "import Data.IORef
main = do
  refs <- mapM (\\n -> newIORef [n]) [1 .. 20000 :: Int]
  let sums = map (\\n -> Just (sum [n .. n + 9])) [1 .. 20000 :: Int]
  print (length sums)
  mapM_ (\\ref -> readIORef ref >>= \\[n] -> writeIORef ref [n, n * n]) refs
  print (sum [n | Just n <- sums])
  mapM readIORef refs >>= print . sum . concat
  print (sum [n | Just n <- sums])";
    assert_eq!(output(source, b"", false), "20000\n2001000000\n2667066680000\n2001000000\n");
}

#[test]
fn an_old_selector_keeps_the_young_field_that_it_selects() {
    let source = format!("{}\nmain = print (sum (sorted 5000))", include_str!("../../benches/merge-sort.hs"));
    let sum: u64 = (1..=5000).map(|x| x * 7919 % 10007).sum();
    for collects_always in [false, true] {
        assert_eq!(output(&source, b"", collects_always), format!("{sum}\n"));
    }
}

/// Holding its list of 300,000 cells would take 18 MB, and show in the counts.
fn assert_streams(definitions: &str, expression: &str, result: &str) {
    let source = format!("import Data.List (foldl')\nn :: Int\nn = 300000\n{definitions}");
    let ran = on_source("run", &source, &["-e", expression, "--engine", "machine", "--max-memory", "3M"]);
    assert_eq!((ran.stdout.lines().last(), &*ran.stderr), (Some(result), ""), "{expression}");
    let counts = on_source("count", &source, &["-e", expression, "--format", "json", "--max-memory", "3M"]).json();
    assert_eq!(counts["outcome"], "value", "{expression}");
    assert!(counts["peak_heap"].as_u64().unwrap() < 100, "{expression}: {}", counts["peak_heap"]);
}

#[test]
fn a_list_that_is_held_does_pass_the_limit_that_these_tests_set() {
    let expression = "let xs = [1 .. 300000] in sum xs + length xs";
    assert_eq!(on_source("run", "", &["-e", expression, "--engine", "machine", "--max-memory", "3M"]).status, 4);
}

#[test]
fn a_thunk_under_evaluation_drops_its_free_variables() {
    assert_streams("wrap xs = Just (foldl' (+) 0 xs)", "case wrap [1 .. n] of Just s -> s + 1", "45000150001");
}

#[test]
fn a_waiting_frame_drops_what_it_has_done_with() {
    assert_streams("plusOne xs@(x : _) = x `seq` foldl' (+) 0 xs + x", "plusOne [1 .. n]", "45000150001");
}

#[test]
fn a_constant_is_dropped_after_its_last_use() {
    assert_streams("numbers = [1 .. n]\nanswer = foldl' (+) 0 numbers", "answer + answer", "90000300000");
    assert_streams("main = mapM_ (\\x -> x `seq` return ()) [1 .. n] >> print 1", "main", "1");
}

#[test]
fn a_selector_thunk_holds_only_its_own_field() {
    assert_streams("", "let (low, high) = span (< n) [1 .. n] in length low + length high", "300000");
    assert_streams("", "map length (lines (replicate n 'x' ++ \"\\nab\"))", "[300000,2]");
}

#[test]
fn a_chain_of_thunks_that_each_give_the_next_takes_no_stack() {
    let source = "same x = x\nloop :: Int -> Int\nloop 0 = 0\nloop n = same (loop (n - 1))";
    let counts = on_source("count", source, &["-e", "loop 100000", "--format", "json"]).json();
    assert!(counts["peak_stack"].as_u64().unwrap() < 10, "{counts}");
}

#[test]
fn one_use_reuses_one_thunk() {
    let expression = "let inner = 1 + 2; outer = id inner in outer + inner";
    let counts = on_source("count", "", &["-e", expression, "--format", "json"]).json();
    assert_eq!(counts["thunks"]["reused"], 1);
}

/// Input that would block until it is given a byte, or `None` for its end.
#[derive(Clone, Default)]
struct Keyboard(Rc<RefCell<VecDeque<Option<u8>>>>);

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut keys = self.0.borrow_mut();
        let Some(byte) = *keys.front().ok_or(io::ErrorKind::WouldBlock)? else { return Ok(0) };
        buffer[0] = byte;
        keys.pop_front();
        Ok(1)
    }
}

const READER: &str = "import System.IO
main = do
  getLine >>= putStrLn
  mapM_ (>>= print) [isEOF, hReady stdin, hWaitForInput stdin 10]
  mapM_ (>>= print) [hLookAhead stdin, getChar]
  print (sum [fromIntegral n / 2 | n <- [1 .. 4000 :: Int]] :: Double)
  getContents >>= print . words";

/// Runs `READER`, letting go of the program and the host at each yield. Gives what it printed with its steps and peaks,
/// and how often it yielded for input, for a spent slice and at a step.
fn run_in_slices(is_typed_ahead: bool, slice: impl Fn(u64) -> Slice) -> ((String, [u64; 3]), [usize; 3]) {
    stacker::grow(256 << 20, || {
        let arenas = Arenas::default();
        let file = Some(("Test.hs", READER.as_bytes()));
        let mut interpreter = Interpreter::load(&arenas, file, &mut NoModules, Default::default()).ok().unwrap();
        let entry = interpreter.main().ok().flatten().unwrap();
        let (keyboard, mut keys) = (Keyboard::default(), "λx\n→a b\n".bytes().map(Some).chain([None]));
        if is_typed_ahead {
            keyboard.0.borrow_mut().extend(&mut keys);
        }
        let mut host = MemoryHost::new(Process::default(), keyboard.clone());
        let settings = Settings { counts: true, ..Settings::default() };
        let mut machine = interpreter.machine(entry.value, &mut host, settings, Counter::default());
        let mut evaluation = Evaluation::new(&mut machine, true, false);
        let (mut paused, mut yields) = (machine.pause(), [0; 3]);
        loop {
            let mut machine = paused.resume(&mut interpreter.lowerer, &mut host);
            let slice = slice(machine.steps);
            match evaluation.advance(&mut machine, slice) {
                Yield::Input => {
                    yields[0] += 1;
                    keyboard.0.borrow_mut().push_back(keys.next().unwrap());
                }
                Yield::SliceSpent => yields[1] += 1,
                Yield::StepReached => {
                    yields[2] += 1;
                    assert_eq!(machine.steps, slice.until_step);
                }
                Yield::Halted(halt) => {
                    assert!(matches!(halt, Halt::Value(_)), "{halt:?}");
                    let counts = [machine.steps, machine.stack.peak as u64, machine.peak_heap() as u64];
                    return ((host.output(), counts), yields);
                }
            }
            paused = machine.pause();
        }
    })
}

#[test]
fn pausing_changes_no_output_and_no_count() {
    let (straight, yields) = run_in_slices(true, |_| Slice::UNLIMITED);
    assert_eq!(straight.0, "λx\nFalse\nTrue\nTrue\n'\\8594'\n'\\8594'\n4001000.0\n[\"a\",\"b\"]\n");
    assert_eq!(yields, [0, 0, 0]);
    assert_eq!(run_in_slices(false, |_| Slice::UNLIMITED), (straight.clone(), [12, 0, 0]));

    let (sliced, yields) = run_in_slices(true, |_| Slice { activations: 1, ..Slice::UNLIMITED });
    assert!(sliced == straight && yields[1] > 1, "{sliced:?} {yields:?}");
    for stride in [1, 37] {
        let (stepped, yields) = run_in_slices(false, |steps| Slice { until_step: steps + stride, ..Slice::UNLIMITED });
        assert!(stepped == straight && yields[2] as u64 >= straight.1[0] / stride - 12, "{stepped:?} {yields:?}");
    }
}
