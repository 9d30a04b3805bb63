use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::rc::Rc;

use crate::interpreter::{Arenas, Interpreter};
use crate::machine::{Halt, Slice, Yield};
use crate::observe::Counter;
use crate::primitives::{MemoryHost, Process};
use crate::resolve::NoModules;
use crate::run::Settings;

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
        let mut interpreter = crate::load::load(&arenas.front, file, &mut NoModules)
            .map(|front| Interpreter::new(&arenas, front, Default::default()))
            .ok()
            .unwrap();
        let entry = interpreter.main().ok().flatten().unwrap();
        let (keyboard, mut keys) = (Keyboard::default(), "λx\n→a b\n".bytes().map(Some).chain([None]));
        if is_typed_ahead {
            keyboard.0.borrow_mut().extend(&mut keys);
        }
        let mut host = MemoryHost::new(Process::default(), keyboard.clone());
        let settings = Settings { counts: true, ..Settings::default() };
        let mut machine = interpreter.machine(entry.value, &mut host, settings, Counter::default());
        machine.perform();
        let (mut paused, mut yields) = (machine.pause(), [0; 3]);
        loop {
            let mut machine = paused.resume(&mut interpreter.lowerer, &mut host);
            let slice = slice(machine.steps);
            match machine.run_slice(slice) {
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
