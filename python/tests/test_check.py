"""`phiscope.check`."""

from __future__ import annotations

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import phiscope
from phiscope._check import RELEASES
from samples import ROOT, SUM, VALID

TOO_WIDE = "@g = global i8 300\n"


def codes(*arguments, **keywords) -> list[str]:
    return [found.code for found in phiscope.check(*arguments, **keywords)]


def command(*arguments: str, text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([phiscope.executable(), *arguments], input=text, capture_output=True, text=True, check=False)


def test_a_diagnostic_has_its_places_and_fixes():
    (found,) = phiscope.check(SUM)
    assert (found.code, found.severity, found.origin) == ("phi-missing-incoming", "error", None)
    assert found.message == "`%total` has no value for the edge from `%latch`"
    assert (found.range.start.line, found.range.start.column) == (9, 3)
    assert [(place.message, place.range.start.line) for place in found.related] == [("`%latch` branches here", 16)]
    assert (found.fixes[0].safe, found.fixes[0].edits[0].text) == (False, ", [ %next, %latch ]")
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize("path", sorted((ROOT / "examples/broken").iterdir()), ids=lambda path: path.name)
def test_it_prints_as_the_command_does(path: Path):
    text = path.read_text()
    printed = "".join(f"{found}\n\n" for found in phiscope.check(text))
    assert printed
    assert command("check", "--isolated", "-", text=text).stdout.startswith(printed)


def test_the_text_can_be_named():
    assert "--> out/a.ll:9:3" in str(phiscope.check(SUM, name=Path("out/a.ll"))[0])


@pytest.mark.parametrize("name", ["total", '"é😀"', '"\udce9"', '"a\ud800"', '"\udcc3\udca9"'], ids=ascii)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_offsets_are_indices_of_the_text(name: str, line_end: str):
    text = SUM.replace("%total", f"%{name}").replace("\n", line_end)
    (found,) = phiscope.check(text)
    assert text[found.range.start.offset : found.range.end.offset] == f"%{name} = phi i32 [ 0, %entry ]"
    assert phiscope.check(found.fixes[0].apply(text)) == []


def test_a_fix_keeps_bytes_that_are_not_utf8():
    text = SUM.encode().replace(b"%next", b'%"\xe9"').replace(b"%total", '%"é"'.encode())
    fixed = phiscope.check(text)[0].fixes[0].apply(text)
    assert phiscope.check(bytearray(fixed)) == []
    assert b", %latch ]" in fixed.splitlines()[8]


def test_a_surrogate_is_the_one_byte_that_it_stands_for():
    assert codes('@s = constant [2 x i8] c"\udce9\udcff"') == []


@pytest.mark.parametrize(
    "text",
    ["hello", "define \0\0", "\ud800", b"BC\xc0\xde", VALID.encode("utf-16"), "@g = global " + "[1 x " * 50_000],
    ids=lambda text: ascii(text[:12]),
)
def test_what_is_not_ir_gives_errors(text):
    assert "error" in {found.severity for found in phiscope.check(text)}


def test_no_text_is_a_valid_module():
    assert codes("") == codes(b"") == []


def test_control_characters_are_not_printed():
    (found,) = phiscope.check(SUM.replace("%total", '%"\x1b[2J\x9b\u202e"'), name="\x1b\0")
    assert str(found).replace("\n", "").isprintable()


def test_the_settings():
    newer = "define i1 @f(i8 %n) {\n  %r = icmp samesign eq i8 %n, 0\n  ret i1 %r\n}"
    assert (codes(newer), codes(newer, 19)) == ([], ["wrong-release"])
    pasted = "@p = global ptr @elsewhere"
    assert (codes(pasted), codes(pasted, None, True)) == (["undefined-global"], [])
    bril = "@main {\n  a: int = const 1;\n  a: int = const 2;\n  print a;\n}\n"
    assert (codes(bril), codes(bril, ssa=True)) == ([], ["duplicate-definition"])
    assert "syntax" in codes(bril, dialect="llvm")
    assert codes(TOO_WIDE, allow={"literal-too-wide"}) == []
    assert [phiscope.check(TOO_WIDE, deny=deny)[0].severity for deny in ([], ["warnings"])] == ["warning", "error"]


def test_the_releases_are_those_of_the_command():
    accepted = [
        release for release in range(10, 30) if command("check", f"--llvm-version={release}", "-").returncode == 0
    ]
    assert accepted == list(RELEASES)


@pytest.mark.parametrize("settings", ['allow = ["phi-missing-incoming"]', "no toml"])
def test_no_settings_are_read_from_the_current_folder(settings: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch):
    (tmp_path / "phiscope.toml").write_text(settings)
    monkeypatch.chdir(tmp_path)
    assert codes(SUM) == ["phi-missing-incoming"]


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"text": None}, TypeError, "str or bytes, not NoneType"),
        ({"text": Path("a.ll")}, TypeError, "str or bytes"),
        ({"llvm_version": "17"}, TypeError, "int or None"),
        ({"llvm_version": True}, TypeError, "int or None"),
        ({"llvm_version": 9}, ValueError, "from 14 to"),
        ({"fragment": "no"}, TypeError, "bool"),
        ({"dialect": "c"}, ValueError, "llvm"),
        ({"dialect": 1}, TypeError, "str or None"),
        ({"allow": "numbering"}, TypeError, "list of codes"),
        ({"deny": [1]}, TypeError, "list of codes"),
        ({"allow": ["numbring"]}, ValueError, "did you mean `numbering`"),
        ({"name": 1}, TypeError, "str"),
    ],
)
def test_a_wrong_argument_is_refused(arguments: dict, error: type[Exception], words: str):
    with pytest.raises(error, match=words):
        phiscope.check(**{"text": VALID, **arguments})


def test_threads_get_their_own_answers():
    with ThreadPoolExecutor(8) as pool:
        lines = pool.map(lambda blank: phiscope.check("\n" * blank + SUM)[0].range.start.line, range(32))
    assert list(lines) == list(range(9, 41))


def test_a_command_that_dies_is_an_exception(tmp_path: Path, monkeypatch: pytest.MonkeyPatch):
    program = tmp_path / "phiscope"
    program.write_text(f"#!{sys.executable}\nimport os\nos.kill(os.getpid(), 9)\n")
    program.chmod(0o755)
    monkeypatch.setattr("phiscope._command.executable", lambda: str(program))
    with pytest.raises(RuntimeError, match="status -9"):
        phiscope.check(SUM * 1000)
