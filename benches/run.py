#!/usr/bin/env python3
"""Time needful on the benchmark programs, from source to answer, beside GHC if that is installed.

Each NAME.hs must print NAME.out. Times are CPU seconds, the least of several runs. The table is Markdown.
"""
import argparse
import json
import shutil
import statistics
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

from timing import measure

HERE: Path = Path(__file__).resolve().parent


@dataclass
class Peers:
    runghc: float
    build: float
    binary: float
    binary_mebibytes: int


def measure_ghc(source: Path, expected: bytes, runs: int, interprets: bool) -> Peers:
    with tempfile.TemporaryDirectory() as scratch:
        build = measure(["ghc", "-v0", "-O2", "-outputdir", scratch, "-o", f"{scratch}/main", source])
        binary = measure([f"{scratch}/main"], expected, runs)
    runghc = measure(["runghc", source], expected).seconds if interprets else float("inf")
    return Peers(runghc, build.seconds, binary.seconds, binary.mebibytes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", type=Path, help="by default, all of benches/programs")
    parser.add_argument("--binary", type=Path, default=HERE.parent / "target/release/needful")
    parser.add_argument("--engine", choices=["machine", "native"])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--no-runghc", action="store_true", help="for programs that would take it minutes")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep GHC's times here, and reuse them")
    options = parser.parse_args()
    if not options.binary.exists():
        parser.error(f"{options.binary} does not exist: build it with `cargo build --release`")
    kept = json.loads(options.keep.read_text()) if options.keep and options.keep.exists() else {}
    ours = [options.binary, "run", *(["--engine", options.engine] if options.engine else [])]
    ratios: list[tuple[float, float]] = []
    print("| Program | needful | MiB | runghc | -O2 build | -O2 run | MiB | × best peer | × binary |")
    print("|---|" + "--:|" * 8)
    for source in options.programs or sorted(HERE.glob("programs/*.hs")):
        expected = source.with_suffix(".out").read_bytes()
        cost = measure([*ours, source], expected, options.runs)
        row = f"| {source.stem} | {cost.seconds:.3f} | {cost.mebibytes} |"
        if source.stem not in kept and shutil.which("ghc"):
            kept[source.stem] = asdict(measure_ghc(source, expected, options.runs, not options.no_runghc))
            if options.keep:
                options.keep.write_text(json.dumps(kept))
        if source.stem in kept:
            ghc = Peers(**kept[source.stem])
            ratios.append((min(ghc.runghc, ghc.build + ghc.binary) / cost.seconds, ghc.binary / cost.seconds))
            row += f" {ghc.runghc:.2f} | {ghc.build:.2f} | {ghc.binary:.3f} | {ghc.binary_mebibytes} |".replace("inf", "")
            row += " {:.1f} | {:.2f} |".format(*ratios[-1])
        print(row, flush=True)
    if ratios:
        means = [statistics.geometric_mean(column) for column in zip(*ratios)]
        print("| geometric mean | | | | | | | {:.1f} | {:.2f} |".format(*means))


if __name__ == "__main__":
    main()
