"""Times full pages, and graphs of a million nodes beside `count` of the same run.

Usage: python3 benches/pictures.py target/release/needful
"""

import sys
import tempfile
from pathlib import Path

from timing import measure

EXAMPLES: Path = Path(__file__).parent.parent / "examples"
ROUNDS: int = 3
# Each is cut off by the default limit of 500 lines.
PAGES: list[tuple[str, str]] = [
    ("streams.hs", "fibs !! 200"),
    ("streams.hs", "foldl (+) 0 [1 .. 1000]"),
    ("sharing.hs", "isort [40, 39 .. 1]"),
    ("trees.hs", "repmin (full 8)"),
]
# An expression, and the step to draw if that is not the last.
HEAPS: list[tuple[str, list[str]]] = [
    ("[1 .. 1000000 :: Int]", []),
    ("foldl (+) 0 [1 .. 1000000 :: Int]", ["--at", "3999990"]),
    ("let t n = if n == 0 then Leaf 0 else Node (t (n - 1)) (t (n - 1)) in t (19 :: Int)", []),
]


def seconds(arguments: list[str]) -> float:
    return measure([sys.argv[1], *arguments], runs=ROUNDS).seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        page: Path = Path(folder) / "steps.html"
        for file, expression in PAGES:
            time: float = seconds(["trace", str(EXAMPLES / file), "-e", expression, "-o", str(page)])
            print(f"page  {time:5.2f} s  {page.stat().st_size / 1e6:5.2f} MB  {expression}")
        for expression, moment in HEAPS:
            subject: list[str] = [str(EXAMPLES / "trees.hs"), "-e", expression]
            drawn: float = seconds(["graph", *subject, *moment, "--format", "svg"])
            print(f"graph {drawn:5.2f} s  count {seconds(['count', *subject]):5.2f} s  {expression}")


if __name__ == "__main__":
    main()
