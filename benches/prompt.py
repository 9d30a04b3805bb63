"""Times the prompt through a pseudo-terminal, from Enter to the next prompt. Needs Linux, for processor time.

Usage: python3 benches/prompt.py target/release/needful
"""

import os
import pty
import statistics
import sys
import tempfile
import time
from pathlib import Path

FILE: Path = Path(__file__).parent.parent / "examples" / "streams.hs"
ROUNDS: int = 50
LINES: list[str] = [
    "take 10 fibs",
    "square x = x * x",
    "data Shape = Dot | Square Double deriving (Eq, Show)",
    ":type foldr (+)",
    ":info Maybe",
    ":sprint fibs",
    ":trace take 3 (from 4)",
    ":count fibs !! 20",
    "misspelt 3",
    ":reload",
]
# The line editor turns bracketed paste on when it is ready for a line.
READY: bytes = b"\x1b[?2004h"


def await_prompt(terminal: int) -> None:
    seen: bytes = b""
    while READY not in seen:
        seen += os.read(terminal, 65536)


def milliseconds(child: int, terminal: int, line: str) -> tuple[float, float]:
    """By the clock, and on the processor."""
    statistics_file: Path = Path(f"/proc/{child}/schedstat")
    start: float = time.perf_counter()
    used: int = int(statistics_file.read_text().split()[0])
    os.write(terminal, f"{line}\r".encode())
    await_prompt(terminal)
    elapsed: float = time.perf_counter() - start
    # The kernel's figure is up to date only once the process is waiting again.
    time.sleep(0.005)
    return elapsed * 1000, (int(statistics_file.read_text().split()[0]) - used) / 1e6


def main(binary: str, home: str) -> None:
    child, terminal = pty.fork()
    if child == 0:
        os.execve(binary, [binary, "repl", str(FILE)], {"TERM": "xterm", "HOME": home})
    await_prompt(terminal)
    print(f"{'ms':54}{'clock: first':>14}{'median':>8}{'processor: first':>18}{'median':>8}")
    for line in LINES:
        clock, used = zip(*[milliseconds(child, terminal, line) for _ in range(ROUNDS)])
        print(f"{line:54}{clock[0]:14.1f}{statistics.median(clock):8.1f}{used[0]:18.1f}{statistics.median(used):8.1f}")
    os.write(terminal, b":quit\r")
    os.waitpid(child, 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], folder)
