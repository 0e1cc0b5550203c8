"""The wheel that $PHISCOPE_WHEEL names, installed in each of pip's ways, with neither it nor Rust on PATH."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import venv
import zipapp
import zipfile
from pathlib import Path

import llvmlite
import pytest

from samples import ROOT, SUM

# The interpreter outside any virtual environment, which has no phiscope and allows `--user`.
PLAIN_PYTHON = os.path.realpath(sys.executable)
PROBE = "import phiscope; print(phiscope.check('@g = global i8 300')[0].code, phiscope.executable())"


@pytest.fixture(scope="module")
def wheel() -> Path:
    return Path(os.environ["PHISCOPE_WHEEL"]).resolve()


@pytest.fixture(scope="module")
def environment(wheel: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("an environment, é")
    venv.create(folder, symlinks=True)
    install(wheel, python=folder / "bin/python")
    return folder


def install(wheel: Path, *options: object, python: object = sys.executable, **variables: object) -> None:
    command = [sys.executable, "-m", "pip", "--python", python, "install", "--no-index", *options, wheel]
    done = run(*command, folder=wheel.parent, PIP_BREAK_SYSTEM_PACKAGES=1, **variables)
    assert done.returncode == 0, done.stderr


def run(*command: object, folder: Path, text: str = "", **variables: object) -> subprocess.CompletedProcess[str]:
    bare = {"PATH": "", **{name: str(value) for name, value in variables.items()}}
    words = list(map(str, command))
    return subprocess.run(words, cwd=folder, env=bare, input=text, capture_output=True, encoding="utf-8", check=False)


def command_of(*python: object, folder: Path, **variables: object) -> Path:
    """The command with which this Python has checked a text."""
    done = run(*python, folder=folder, **variables)
    assert done.stdout.startswith("literal-too-wide "), done.stderr
    return Path(done.stdout.strip().split(" ", 1)[1])


def test_one_typed_wheel_serves_every_python_with_one_program(wheel: Path):
    assert "-py3-none-" in wheel.name
    with zipfile.ZipFile(wheel) as contents:
        assert "phiscope/py.typed" in contents.namelist()
        assert [Path(file.filename).name for file in contents.infolist() if file.file_size > 10**6] == ["phiscope"]


def test_the_version_is_the_projects(wheel: Path, environment: Path):
    number = run(sys.executable, ROOT / "scripts/release/version.py", folder=environment).stdout
    assert run("bin/python", "-c", "import phiscope; print(phiscope.__version__)", folder=environment).stdout == number
    assert wheel.name.startswith(f"phiscope-{number.strip()}-")


@pytest.mark.parametrize("command", [["bin/phiscope"], ["bin/python", "-m", "phiscope"]], ids=" ".join)
def test_it_checks_a_file(environment: Path, command: list[str]):
    (environment / "sum.ll").write_text(SUM)
    done = run(*command, "check", "--format=short", "sum.ll", folder=environment)
    assert (done.returncode, done.stdout.split(" ")[:2]) == (1, ["sum.ll:9:3:", "error[phi-missing-incoming]:"])


def test_it_serves_an_editor(environment: Path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([environment / "bin/python", "-m", "phiscope", "lsp"], env={}, **pipes) as server:

        def exchange(awaited: str, *messages: dict) -> dict:
            for message in messages:
                body = json.dumps({"jsonrpc": "2.0", **message}).encode()
                server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()
            while True:
                length = int(server.stdout.readline().split(b":")[1])
                server.stdout.readline()
                answer = server.stdout.read(length).decode()
                if awaited in answer:
                    return json.loads(answer)

        exchange("capabilities", {"id": 1, "method": "initialize", "params": {"capabilities": {}}})
        document = {"uri": "untitled:sum.ll", "languageId": "llvm", "version": 1, "text": SUM}
        opened = {"method": "textDocument/didOpen", "params": {"textDocument": document}}
        published = exchange("publishDiagnostics", {"method": "initialized", "params": {}}, opened)
    assert [found["code"] for found in published["params"]["diagnostics"]] == ["phi-missing-incoming"]


def test_llvmlite_is_optional(environment: Path):
    done = run("bin/python", "-c", f"{PROBE}; phiscope.llvmlite", folder=environment)
    assert done.stdout.strip() == f"literal-too-wide {environment / 'bin/phiscope'}"
    assert "phiscope.llvmlite needs llvmlite" in done.stderr


def test_the_recipe_prints_what_the_manual_says(environment: Path, tmp_path: Path):
    program, _, printed = (ROOT / "docs/recipes.md").read_text().split("```")[1:4]
    (tmp_path / "codegen.py").write_text(program.removeprefix("python\n"))
    (tmp_path / "llvmlite").symlink_to(Path(llvmlite.__file__).parent)
    done = run(environment / "bin/python", "codegen.py", folder=tmp_path)
    assert done.stderr.endswith(printed.removeprefix("text\n"))


@pytest.mark.parametrize("way", ["target", "prefix", "user"])
def test_it_finds_its_own_command(wheel: Path, way: str, tmp_path: Path):
    if way == "user":
        variables = {"PYTHONUSERBASE": tmp_path}
        install(wheel, "--user", python=PLAIN_PYTHON, **variables)
    else:
        install(wheel, "--ignore-installed", f"--{way}", tmp_path)
        variables = {"PYTHONPATH": next(tmp_path.rglob("phiscope-*.dist-info")).parent}
    # The Python of the tests has another phiscope in its own folder of scripts.
    python = PLAIN_PYTHON if way == "user" else sys.executable
    assert command_of(python, "-c", PROBE, folder=ROOT / "docs", **variables) == tmp_path / "bin/phiscope"


def test_from_a_zip_file_it_runs_a_copy_and_removes_it(wheel: Path, tmp_path: Path):
    install(wheel, "--target", tmp_path / "app")
    (tmp_path / "app/__main__.py").write_text(PROBE)
    zipapp.create_archive(tmp_path / "app", tmp_path / "app.pyz")
    with zipfile.ZipFile(tmp_path / "app.pyz") as contents:
        contents.extractall(tmp_path / "without modes")
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    for arguments in [["app.pyz"], ["without modes"], ["-c", PROBE]]:
        assert (
            scratch in command_of(PLAIN_PYTHON, *arguments, folder=tmp_path, TMPDIR=scratch, PYTHONPATH=wheel).parents
        )
    done = run(
        PLAIN_PYTHON, "-m", "phiscope", "check", "-", text=SUM, folder=tmp_path, TMPDIR=scratch, PYTHONPATH=wheel
    )
    assert (done.returncode, done.stdout[:10]) == (1, "error[phi-")
    assert list(scratch.iterdir()) == []
