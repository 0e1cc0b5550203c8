"""The hooks, run by pre-commit from a local repository. They use the installed command, to spare a build."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import phiscope
from samples import ROOT, SUM, VALID


def commit_all(folder: Path) -> None:
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in [["init"], ["add", "."], [*author, "commit", "--message=All"], ["tag", "v1"]]:
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)


def test_the_hooks_check_and_format_all_but_what_is_excluded(tmp_path: Path):
    hooks, project = tmp_path / "hooks", tmp_path / "project"
    hooks.mkdir()
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks)
    commit_all(hooks)

    chosen = [{"id": name, "language": "system"} for name in ["phiscope-check", "phiscope-fmt"]]
    untidy = VALID.replace("  ret", "ret")
    files = {
        ".pre-commit-config.yaml": json.dumps({"repos": [{"repo": hooks.as_uri(), "rev": "v1", "hooks": chosen}]}),
        "phiscope.toml": 'exclude = ["invalid"]',
        "invalid/meant.ll": untidy + "nonsense",
        "notes.txt": "nonsense",
        "sum.ll": SUM,
        "untidy.ll": untidy,
    }
    (project / "invalid").mkdir(parents=True)
    for name, text in files.items():
        (project / name).write_text(text)
    commit_all(project)

    def run() -> subprocess.CompletedProcess[str]:
        path = f"{Path(phiscope.executable()).parent}{os.pathsep}{os.environ['PATH']}"
        variables = {**os.environ, "PATH": path, "PRE_COMMIT_HOME": str(tmp_path / "cache")}
        command = [sys.executable, "-m", "pre_commit", "run", "--all-files"]
        return subprocess.run(command, cwd=project, env=variables, capture_output=True, text=True, check=False)

    first = run()
    assert (first.returncode, first.stdout.count("Failed"), first.stdout.count("error[")) == (1, 2, 1), first.stdout
    assert "sum.ll:9:3" in first.stdout
    assert [name for name, text in files.items() if (project / name).read_text() != text] == ["untidy.ll"]

    (project / "sum.ll").write_text(VALID)
    second = run()
    assert (second.returncode, second.stdout.count("Passed")) == (0, 2), second.stdout
