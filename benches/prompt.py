"""Times the prompt through a pseudo-terminal, from Enter to the next prompt.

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
ROUNDS: int = 200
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


def milliseconds(terminal: int, line: str) -> float:
    start: float = time.perf_counter()
    os.write(terminal, f"{line}\r".encode())
    await_prompt(terminal)
    return (time.perf_counter() - start) * 1000


def main(binary: str, home: str) -> None:
    child, terminal = pty.fork()
    if child == 0:
        os.execve(binary, [binary, "repl", str(FILE)], {"TERM": "xterm", "HOME": home})
    await_prompt(terminal)
    print(f"{'':54}{'first':>8}{'median':>8}  (ms)")
    for line in LINES:
        times: list[float] = [milliseconds(terminal, line) for _ in range(ROUNDS)]
        print(f"{line:54}{times[0]:8.1f}{statistics.median(times):8.1f}")
    os.write(terminal, b":quit\r")
    os.waitpid(child, 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], folder)
