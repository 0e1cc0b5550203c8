"""scripts/release/version.py, in a copy of the files that it writes."""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from samples import ROOT

SCRIPT = "scripts/release/version.py"
FILES = ["Cargo.toml", "Cargo.lock", "editors/vscode/package.json", "editors/package-lock.json"]


@pytest.fixture
def copy(tmp_path: Path) -> Path:
    for name in [SCRIPT, *FILES]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def version(root: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, root / SCRIPT, *arguments], capture_output=True, text=True, check=False)


def test_it_sets_the_projects_number_and_no_other(copy: Path):
    old = version(copy).stdout.strip()
    assert version(copy, "--set", "77.88.99").stdout == "77.88.99\n"
    assert [(copy / name).read_text().count("77.88.99") for name in FILES] == [1, 1, 1, 1]
    version(copy, "--set", old)
    assert all((copy / name).read_bytes() == (ROOT / name).read_bytes() for name in FILES)


def test_a_wrong_tag_a_wrong_form_and_a_file_that_differs_fail(copy: Path):
    version(copy, "--set", "77.88.99")
    assert [version(copy, "--expect", tag).returncode for tag in ["v77.88.99", "v77.88.9"]] == [0, 1]
    assert version(copy, "--set", "1.0-beta").returncode == 2
    shutil.copy(ROOT / FILES[2], copy / FILES[2])
    assert "Cargo.lock has 77.88.99, editors/vscode/package.json has " in version(copy).stderr
