#!/usr/bin/env python3
"""Writes the tables of intrinsics from LLVM's TableGen records: names, types and ranges.

Each PREFIX is an installation of LLVM with its headers, such as /usr/lib/llvm-22. What the tables say of that
release is replaced, and what they say of the others stays. signatures/README.md describes the notation.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent.parent / "src/llvm/tables/intrinsics/signatures"
HEADER = "# Written by scripts/intrinsics.py for LLVM {} to {}."
GENERIC = "generic"

Record = dict[str, Any]
# For each release, the signature of each intrinsic, by its family and the rest of its name.
Tables = dict[int, dict[tuple[str, str], str]]

SLOTS = "TUVWXYZABCDEFGHIJKLMNOPQRS"
CLASSES = {"Any": "any", "iAny": "int", "fAny": "float", "vAny": "vector", "iPTRAny": "pointer", "pAny": "pointer"}
DERIVED = {
    "LLVMExtendedType": "wide<{}>",
    "LLVMTruncatedType": "narrow<{}>",
    "LLVMVectorElementType": "element<{}>",
    "LLVMVectorOfBitcastsToInt": "bits<{}>",
    "LLVMHalfElementsVectorType": "part<{}/2>",
    "LLVMOneThirdElementsVectorType": "part<{}/3>",
    "LLVMOneFifthElementsVectorType": "part<{}/5>",
    "LLVMOneSeventhElementsVectorType": "part<{}/7>",
    "LLVMSubdivide2VectorType": "split<{}/2>",
    "LLVMSubdivide4VectorType": "split<{}/4>",
    "LLVMPointerTo": "p0?",
    "LLVMPointerToElt": "p0?",
    "LLVMMatchType": "{}",
}
RENAMED = {
    "MetadataVT": "Metadata",
    "aarch64svcount": "svcount",
    "externref": "p10?",
    "funcref": "p20?",
    "isVoid": "...",
}
# From this release on, `x86mmx` stands for a plain vector.
WITHOUT_MMX = 20


class Release:
    """The records of one installation."""

    def __init__(self, prefix: Path) -> None:
        tblgen = str(prefix / "bin/llvm-tblgen")
        version = re.search(r"LLVM version (\d+)", output(tblgen, "--version"))
        if not version:
            sys.exit(f"{tblgen} does not say its version")
        self.number = int(version[1])
        include = prefix / "include"
        source = str(include / "llvm/IR/Intrinsics.td")
        self.records: dict[str, Record] = json.loads(output(tblgen, "--dump-json", "-I", str(include), source))

    def intrinsics(self) -> Iterator[tuple[tuple[str, str], str]]:
        records = {key: self.records[key] for key in self.records["!instanceof"]["Intrinsic"]}
        targets = {record["TargetPrefix"] for record in records.values()}
        for key, record in records.items():
            name = record["LLVMName"] or key.replace("int_", "llvm.", 1).replace("_", ".")
            target = record["TargetPrefix"]
            rest = name.removeprefix(f"llvm.{target}." if target else "llvm.")
            # LLVM cannot find a target's intrinsic whose record names no target.
            if target or rest.split(".")[0] not in targets:
                yield (target or GENERIC, rest), self.signature(record)

    def follow(self, references: list[Record]) -> list[Record]:
        return [self.records[reference["def"]] for reference in references]

    def signature(self, intrinsic: Record) -> str:
        slots = iter(SLOTS)
        results = [self.pattern(it, slots) for it in self.follow(intrinsic["RetTypes"])]
        parameters = [self.pattern(it, slots) for it in self.follow(intrinsic["ParamTypes"])]
        # LLVM has no encoding for this type, so its own idea of these signatures is an accident.
        if "exnref" in results + parameters:
            return "?"
        properties = self.follow(intrinsic["IntrProperties"])
        ranges = {it["ArgNo"]: f"{it['Lower']}..{it['Upper']}" for it in properties if is_a(it, "Range")}
        for number in {it["ArgNo"] for it in properties if is_a(it, "ImmArg")}:
            # Number 0 is the result.
            if 1 <= number <= len(parameters):
                parameters[number - 1] += "!" + ranges.get(number, "")
        return " ".join([*parameters, "->", *(it for it in results if it != "...")])

    def pattern(self, ty: Record, slots: Iterator[str]) -> str:
        value_type = ty["VT"]["def"]
        if value_type in CLASSES:
            return f"{next(slots)}:{CLASSES[value_type]}"
        if is_a(ty, "LLVMQualPointerType"):
            return self.pointer(ty)
        if not is_a(ty, "LLVMMatchType"):
            return self.plain(value_type)
        slot = SLOTS[ty["Number"]]
        if is_a(ty, "LLVMVectorOfAnyPointersToElt"):
            return f"{next(slots)}:pointers<{slot}>"
        if is_a(ty, "LLVMAnyPointerToElt"):
            return f"{next(slots)}:pointer"
        if is_a(ty, "LLVMScalarOrSameVectorWidth"):
            return f"lanes<{slot}/{self.lane(ty)}>"
        if is_a(ty, "LLVMOneNthElementsVectorType"):
            return f"part<{slot}/{ty['Sig'][-1]}>"
        return DERIVED[ty["!superclasses"][-1]].format(slot)

    def plain(self, value_type: str) -> str:
        if value_type == "x86mmx" and self.number >= WITHOUT_MMX:
            return "v1i64"
        return RENAMED.get(value_type, value_type)

    def pointer(self, ty: Record) -> str:
        if "ElTy" not in ty:
            return f"p{ty['Sig'][1] if len(ty['Sig']) > 1 else 0}"
        points_to_bytes = ty["ElTy"]["def"] == "llvm_i8_ty"
        return f"p{ty['AddrSpace']}{'' if points_to_bytes else '?'}"

    def lane(self, ty: Record) -> str:
        if "ElTy" in ty:
            return self.plain(ty["ElTy"]["def"])
        # Newer records keep only the lane's encoding, after two numbers of their own.
        types = (self.records[key] for key in self.records["!instanceof"]["LLVMType"])
        return self.pattern(next(it for it in types if it["Sig"] == ty["Sig"][2:]), iter(()))


def is_a(record: Record, kind: str) -> bool:
    return kind in record["!superclasses"]


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def read_tables() -> Tables:
    tables: Tables = defaultdict(dict)
    for path in FOLDER.glob("*.txt"):
        header, *lines = path.read_text().splitlines()
        oldest, newest = map(int, re.findall(r"\d+", header))
        signature = ""
        for line in lines:
            if not line.startswith(" "):
                signature = line
                continue
            for entry in line.split():
                name, _, span = entry.partition("@")
                first, _, last = span.partition("-")
                for release in range(int(first or oldest), int(last or newest) + 1):
                    tables[release][path.stem, name] = signature
    return tables


def entries(name: str, releases: set[int], oldest: int, newest: int) -> Iterator[str]:
    """The name once for each unbroken run of releases."""
    for first in sorted(it for it in releases if it - 1 not in releases):
        last = first
        while last + 1 in releases:
            last += 1
        span = f"{first if first > oldest else ''}-{last if last < newest else ''}"
        yield name if span == "-" else f"{name}@{span}"


def spell_tables(tables: Tables) -> dict[Path, str]:
    oldest, newest = min(tables), max(tables)
    releases: dict[tuple[str, str, str], set[int]] = defaultdict(set)
    for release, table in tables.items():
        for (family, name), signature in table.items():
            releases[family, name, signature].add(release)
    families: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for (family, name, signature), known in sorted(releases.items()):
        families[family][signature] += entries(name, known, oldest, newest)
    texts = {}
    for family, groups in families.items():
        lines = [HEADER.format(oldest, newest)]
        for signature, names in groups.items():
            lines.append(signature)
            lines += (f" {it}" for it in textwrap.wrap(" ".join(names), 119, break_on_hyphens=False))
        texts[FOLDER / f"{family}.txt"] = "\n".join(lines) + "\n"
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("prefixes", metavar="PREFIX", type=Path, nargs="+")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a table would change")
    args = parser.parse_args()
    tables = read_tables()
    for release in map(Release, args.prefixes):
        tables[release.number] = dict(release.intrinsics())
    texts = spell_tables(tables)
    stale = [path for path, text in texts.items() if not path.exists() or path.read_text() != text]
    if args.check and stale:
        sys.exit(f"not what LLVM's records give: {', '.join(path.name for path in stale)}")
    for path in stale:
        path.write_text(texts[path])


if __name__ == "__main__":
    main()
