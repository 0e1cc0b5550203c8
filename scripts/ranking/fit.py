#!/usr/bin/env python3
"""Fits src/rules/ranking/weights.txt, and judges it on programs that it was not fitted to.

It needs cargo, clang-22, opt-22, numpy and scipy. It compiles public programs, takes entries and phis out of
them, and finds the weights under which the lost value comes first.
"""

from __future__ import annotations

import argparse
import os
import subprocess
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import programs
from regression import Data, Row, fit

ROOT = Path(__file__).resolve().parents[2]
WEIGHTS = ROOT / "src/rules/ranking/weights.txt"
HEADER = """\
# Written by scripts/ranking/fit.py. A value's score is the sum of the rows that hold for it.
# A row holds if the value has all its clues, and none of those with a `!`. evidence.rs describes them.
"""
ROWS = 240
TRIALS_PER_PROJECT = 3000
OFFERED = 5


@dataclass
class Trial:
    module: programs.Module
    # `entry`, `edge` or `phi`: what was lost.
    kind: str
    # The clues of each candidate.
    candidates: list[str]
    right: int | None

    @property
    def group(self) -> str:
        return f"{self.module.project.language} {self.module.pipeline}"


def trials_of(tool: Path, module: programs.Module, count: int) -> list[Trial]:
    printed = programs.output([str(tool), str(count), str(module.path)]).decode(errors="replace")
    trials = []
    for report in printed.split("\n\n")[:-1]:
        head, *lines = [line.split("\t") for line in report.split("\n")]
        right = next((position for position, line in enumerate(lines) if line[0] == "+"), None)
        trials.append(Trial(module, head[0], [line[2] for line in lines], right))
    return trials


def all_trials(tool: Path, modules: list[programs.Module]) -> list[Trial]:
    files = Counter((module.project, module.pipeline) for module in modules)

    def run(module: programs.Module) -> list[Trial]:
        # The exercises are one project, where each language has several.
        count = TRIALS_PER_PROJECT * (4 if module.project.language == "exercises" else 1)
        return trials_of(tool, module, count // files[module.project, module.pipeline])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [trial for trials in pool.map(run, modules) for trial in trials]


def tabulate(trials: list[Trial], names: list[str]) -> Data:
    """Each language and pipeline counts the same, however many trials it has."""
    column = {name: position for position, name in enumerate(names)}
    sizes = [len(trial.candidates) for trial in trials]
    clues = np.zeros((sum(sizes), len(names)), dtype=bool)
    for row, listed in enumerate(listed for trial in trials for listed in trial.candidates):
        clues[row, [column[name] for name in listed.split()]] = True
    is_right = np.array([position == trial.right for trial in trials for position in range(len(trial.candidates))])
    groups = Counter(trial.group for trial in trials)
    share = np.array([len(trials) / len(groups) / groups[trial.group] for trial in trials])
    return Data(np.asfortranarray(clues), is_right, np.repeat(np.arange(len(trials)), sizes), share)


def write(table: dict[Row, float], names: list[str]) -> None:
    lines = []
    for row, weight in table.items():
        words = sorted((names[it] if it >= 0 else f"!{names[~it]}" for it in row), key=lambda it: (it[0] == "!", it))
        lines.append((len(row), -round(weight, 2), " ".join(words)))
    parts = ["".join(f"{-it[1]:5.2f} {it[2]}\n" for it in sorted(lines) if it[0] == size) for size in (1, 2, 3)]
    WEIGHTS.write_text("\n".join([HEADER, *parts]))


def judge(trials: list[Trial], table: dict[Row, float], names: list[str]) -> None:
    data = tabulate(trials, names)
    scores = np.split(
        data.matrix(list(table)) @ np.array(list(table.values())), np.flatnonzero(np.diff(data.trial)) + 1
    )
    places = defaultdict(list)
    for trial, own in zip(trials, scores, strict=True):
        place = OFFERED if trial.right is None else np.argsort(-own, kind="stable").tolist().index(trial.right)
        places[trial.kind, trial.group if trial.kind == "entry" else "all"].append(place)
    for (kind, group), found in sorted(places.items()):
        first, offered = (np.mean(np.array(found) < most) for most in (1, OFFERED))
        print(f"lost {kind:5} {group:15} {len(found):5} trials  first {first:.1%}  offered {offered:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "target/ranking", help="for the compiled programs")
    folder = parser.parse_args().folder.resolve()
    build = ["cargo", "build", "--release", "--no-default-features", "--features=fitting", "--example=trials"]
    subprocess.run([*build, f"--target-dir={folder}"], cwd=ROOT, check=True)
    trials = all_trials(folder / "release/examples/trials", programs.modules(folder))
    names = sorted({name for trial in trials for listed in set(trial.candidates) for name in listed.split()})
    fitted = [it for it in trials if not it.module.project.is_held_out and it.right is not None]
    table = fit(tabulate(fitted, names), ROWS)
    write(table, names)
    judge([trial for trial in trials if trial.module.project.is_held_out], table, names)


if __name__ == "__main__":
    main()
