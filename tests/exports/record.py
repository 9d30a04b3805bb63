#!/usr/bin/env python3
"""Records in ghc.txt what the installed GHC exports from each public module of needful's library.

Run it after adding a module. It needs GHC with the packages that docs/language.md lists.
"""

import re
import subprocess
import textwrap
from pathlib import Path

HERE = Path(__file__).resolve().parent
LIBRARY = HERE.parent.parent / "prelude"
QUALIFIER = re.compile(r"^(?:[A-Z][\w']*\.)+(?=.)")
# `name`, `Parent{members}`, or `Parent|{members}` when the parent itself is not exported.
ENTRY = re.compile(r"([^\s{}]+?)(\|)?\{([^}]*)\}|(\S+)")


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def public_modules() -> list[str]:
    modules = (".".join(path.relative_to(LIBRARY).with_suffix("").parts) for path in LIBRARY.rglob("*.hs"))
    return sorted(module for module in modules if not module.startswith("Needful."))


def interface_file(module: str) -> Path | None:
    for package in output("ghc-pkg", "find-module", module, "--simple-output").split():
        folder = output("ghc-pkg", "field", package, "import-dirs", "--simple-output").strip()
        path = Path(folder, *module.split(".")).with_suffix(".hi")
        if path.exists():
            return path
    return None


def exports(interface: Path) -> set[str]:
    """Types and classes are marked `type:`, since a constructor may have the same name."""
    listing = re.split(r"^\S", output("ghc", "--show-iface", str(interface)).split("\nexports:\n")[1], flags=re.M)[0]
    names: set[str] = set()
    for parent, is_withheld, members, alone in ENTRY.findall(listing):
        names.update(QUALIFIER.sub("", member) for member in members.split())
        name = QUALIFIER.sub("", parent or alone)
        if not is_withheld:
            names.add(f"type:{name}" if parent or name[0].isupper() else name)
    return names


def main() -> None:
    version = output("ghc", "--numeric-version").strip()
    lines = [f"# What GHC {version} exports from each module. Written by record.py."]
    for module in public_modules():
        interface = interface_file(module)
        found = exports(interface) if interface else set()
        # These two would list every operation on unboxed types.
        names = " ".join(sorted(it for it in found if module not in ("GHC.Base", "GHC.Exts") or it[-1] != "#"))
        lines.append(module)
        lines += textwrap.wrap(
            names, 120, initial_indent="  ", subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
        )
    (HERE / "ghc.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
