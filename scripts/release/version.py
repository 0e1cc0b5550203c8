#!/usr/bin/env python3
"""Prints the one version number of the crate, the wheel and the extension, or sets it.

The wheel reads its own from Cargo.toml. The exit status is 1 if the other files disagree.
"""

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
IN_TOML = re.compile(r'^(name = "phiscope"\nversion = ")([^"]*)', re.MULTILINE)
IN_JSON = re.compile(r'("name": "phiscope",[^{}]*?"version": ")([^"]*)')
PLACES = {
    "Cargo.toml": IN_TOML,
    "Cargo.lock": IN_TOML,
    "editors/vscode/package.json": IN_JSON,
    "editors/package-lock.json": IN_JSON,
}


def current() -> str:
    """Exits unless every file has the same number."""
    found = {name: {match[2] for match in pattern.finditer(read(name))} for name, pattern in PLACES.items()}
    if any(len(numbers) != 1 or numbers != found["Cargo.toml"] for numbers in found.values()):
        listed = ", ".join(f"{name} has {' and '.join(sorted(numbers)) or 'none'}" for name, numbers in found.items())
        sys.exit(f"The versions differ: {listed}. Mend that with --set.")
    return found["Cargo.toml"].pop()


def read(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")


def write(number: str) -> None:
    for name, pattern in PLACES.items():
        (ROOT / name).write_text(pattern.sub(rf"\g<1>{number}", read(name)), encoding="utf-8", newline="\n")


def plain_number(text: str) -> str:
    """Cargo, pip and VS Code agree on no other form."""
    if not re.fullmatch(r"(0|[1-9][0-9]*)(\.(0|[1-9][0-9]*)){2}", text):
        raise argparse.ArgumentTypeError("expected three numbers, as in 1.2.0")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", type=plain_number, metavar="X.Y.Z", help="write this number everywhere")
    parser.add_argument("--expect", metavar="TAG", help="fail unless this tag is `v` and the number")
    arguments = parser.parse_args()
    if arguments.set is not None:
        write(arguments.set)
    number = current()
    if arguments.expect not in (None, f"v{number}"):
        sys.exit(f"The tag is {arguments.expect}, but the version is {number}.")
    print(number)


if __name__ == "__main__":
    main()
