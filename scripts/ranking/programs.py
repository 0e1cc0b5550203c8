"""Compiles public C, C++ and Rust programs to LLVM IR. cargo fetches them, and nothing of them is kept here."""

from __future__ import annotations

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import exercises

# Of a project's sources, this many are compiled.
MOST_FILES = 12
EXERCISE_FILES = 16
# What a course's compiler might run.
CLEAN_UPS = ["mem2reg", "mem2reg,simplifycfg", "mem2reg,dce,loop-rotate", "sroa,gvn,simplifycfg"]


@dataclass(frozen=True)
class Project:
    crate: str
    version: str
    language: str
    # It is not fitted to, only judged on.
    is_held_out: bool = False
    # For C and C++, within the crate.
    sources: str = ""
    includes: tuple[str, ...] = ()


PROJECTS = [
    Project("lua-src", "551.1.1", "c", False, "lua-5.4.9/*.c"),
    Project("libz-sys", "1.1.33", "c", False, "src/zlib/[acdit]*.c"),
    Project("libwebp-sys", "0.14.5", "c", False, "vendor/src/enc/*.c", ("vendor",)),
    Project("zstd-sys", "2.2.1", "c", False, "zstd/lib/dictBuilder/*.c"),
    Project("bzip2-sys", "0.1.13+1.0.8", "c", True, "bzip2-1.0.8/[bcdh]*.c"),
    Project("tree-sitter", "0.27.3", "c", True, "src/[gnpqs]*.c", ("include", "src")),
    Project("cadical", "0.1.16", "c++", False, "cadical/src/*.cpp"),
    Project("spirv_cross", "0.23.1", "c++", False, "src/vendor/SPIRV-Cross/spirv_[cp][far]*[grs].cpp"),
    Project("meshopt", "0.7.0", "c++", False, "vendor/src/*.cpp"),
    Project("luau0-src", "0.24.0", "c++", False, "luau/Ast/src/*.cpp", ("luau/Ast/include", "luau/Common/include")),
    Project(
        "leveldb-sys",
        "2.0.9",
        "c++",
        True,
        "deps/leveldb-1.22/[dt]*/*[!th].cc",
        ("deps/leveldb-1.22", "deps/leveldb-1.22/include"),
    ),
    Project("imgui-sys", "0.12.0", "c++", True, "third-party/imgui-master/imgui/imgui_[dt][ra]*.cpp"),
    Project("regex-syntax", "0.8.12", "rust"),
    Project("aho-corasick", "1.1.5", "rust"),
    Project("serde_json", "1.0.157", "rust"),
    Project("num-bigint", "0.5.1", "rust"),
    Project("toml_edit", "0.25.22", "rust"),
    Project("miniz_oxide", "0.9.1", "rust"),
    Project("pulldown-cmark", "0.13.6", "rust", True),
    Project("roxmltree", "0.21.3", "rust", True),
    Project("chrono", "0.4.46", "rust", True),
]


@dataclass(frozen=True)
class Module:
    path: Path
    project: Project
    # `optimised` or `mem2reg`
    pipeline: str


def modules(folder: Path) -> list[Module]:
    """Compiles whatever `folder` does not hold yet."""
    fetch(folder)
    jobs = [
        (project, position, source, pipeline)
        for project in PROJECTS
        for position, source in enumerate(sources(folder, project))
        for pipeline in ("optimised", "mem2reg")
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        compiled = list(pool.map(lambda job: compile_c(folder, *job), jobs))
    compiled += [compile_exercises(folder, seed) for seed in range(EXERCISE_FILES)]
    return compiled + compile_rust(folder, "optimised") + compile_rust(folder, "mem2reg")


def fetch(folder: Path) -> None:
    for name, is_rust in (("foreign", False), ("rust", True)):
        wanted = [it for it in PROJECTS if (it.language == "rust") == is_rust]
        lines = [f'{it.crate} = "={it.version.partition("+")[0]}"' for it in wanted]
        (folder / name / "src").mkdir(parents=True, exist_ok=True)
        (folder / name / "src/lib.rs").touch()
        head = f'[workspace]\n[package]\nname = "{name}"\nedition = "2024"\n[dependencies]\n'
        (folder / name / "Cargo.toml").write_text(head + "\n".join(lines))
    if not (folder / "foreign/vendor").exists():
        subprocess.run(["cargo", "vendor", "--quiet", "--respect-source-config"], cwd=folder / "foreign", check=True)


def sources(folder: Path, project: Project) -> list[Path]:
    if project.language == "rust":
        return []
    found = sorted((folder / "foreign/vendor" / project.crate).glob(project.sources))
    return sorted(found, key=lambda path: -path.stat().st_size)[:MOST_FILES]


def compile_c(folder: Path, project: Project, position: int, source: Path, pipeline: str) -> Module:
    """Files take turns at names or numbers, at the levels, and at debug information."""
    path = folder / f"{project.crate}-{source.stem}-{pipeline}.ll"
    if not path.exists():
        root = folder / "foreign/vendor" / project.crate
        flags = [f"-I{root / include}" for include in project.includes]
        flags += ["-DLEVELDB_PLATFORM_POSIX", "-DLEVELDB_IS_BIG_ENDIAN=0", "-DNBUILD", "-DNDEBUG", "-w"]
        flags += ["-std=c++17", "-include", "cstdint"] if project.language == "c++" else []
        flags += ["-fdiscard-value-names" if position % 2 else "-fno-discard-value-names"]
        flags += ["-g"] if position % 5 == 4 else []
        if pipeline == "optimised":
            flags += [("-O2", "-O2", "-O1", "-O3")[position // 2 % 4]]
        else:
            flags += ["-O0", "-Xclang", "-disable-O0-optnone"]
        text = output(["clang-22", *flags, "-S", "-emit-llvm", "-o", "-", str(source)])
        path.write_bytes(text if pipeline == "optimised" else output(["opt-22", "-S", "-passes=mem2reg"], text))
    return Module(path, project, pipeline)


def compile_rust(folder: Path, pipeline: str) -> list[Module]:
    """Every third crate loses its names."""
    projects = [it for it in PROJECTS if it.language == "rust"]
    made = [Module(folder / f"{it.crate}-{pipeline}.ll", it, pipeline) for it in projects]
    if all(module.path.exists() for module in made):
        return made
    level = 3 if pipeline == "optimised" else 0
    flags = f"--emit=llvm-ir -Ccodegen-units=1 -Cdebuginfo=0 -Copt-level={level}"
    target = folder / "rust" / pipeline
    environment = {**os.environ, "RUSTFLAGS": flags, "CARGO_TARGET_DIR": str(target)}
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=folder / "rust", env=environment, check=True)
    for position, module in enumerate(made):
        [source] = target.glob(f"release/deps/{module.project.crate.replace('-', '_')}-*.ll")
        # rustc's slots are arrays of bytes, which mem2reg leaves alone.
        passes = ["verify" if pipeline == "optimised" else "function(sroa)"] + ["strip"] * (position % 3 == 2)
        module.path.write_bytes(output(["opt-22", "-S", f"-passes={','.join(passes)}", str(source)]))
    return made


def compile_exercises(folder: Path, seed: int) -> Module:
    path = folder / f"exercises-{seed}-mem2reg.ll"
    if not path.exists():
        names = "-fdiscard-value-names" if seed % 2 else "-fno-discard-value-names"
        command = ["clang-22", "-w", "-O0", "-Xclang", "-disable-O0-optnone", names, "-S", "-emit-llvm", "-o", "-"]
        text = output([*command, "-x", "c", "-"], exercises.source(seed).encode())
        path.write_bytes(output(["opt-22", "-S", f"-passes={CLEAN_UPS[seed // 2 % len(CLEAN_UPS)]}"], text))
    return Module(path, Project("exercises", "", "exercises"), "mem2reg")


def output(command: list[str], given: bytes | None = None) -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout
