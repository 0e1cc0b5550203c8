//! Finds the files of cases, and takes them apart.

use std::fs;
use std::path::{Path, PathBuf};

use crate::marks;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Llvm,
    Bril,
}

impl Dialect {
    fn of(path: &Path) -> Option<Dialect> {
        let extension = path.extension()?;
        [Dialect::Llvm, Dialect::Bril].into_iter().find(|dialect| extension == dialect.extension())
    }

    pub fn extension(self) -> &'static str {
        match self {
            Dialect::Llvm => "ll",
            Dialect::Bril => "bril",
        }
    }

    pub fn comment(self) -> char {
        match self {
            Dialect::Llvm => ';',
            Dialect::Bril => '#',
        }
    }
}

/// What the tools are given: a case without its head and its marks.
#[derive(Clone)]
pub struct Program {
    pub dialect: Dialect,
    pub release: Option<u32>,
    pub flags: Vec<String>,
    pub text: String,
}

/// `head`, `body` and `gap` together are the case as it is written.
pub struct Case {
    /// The path from the root of the repository.
    pub file: String,
    /// The line of its separator, from 1.
    pub line: usize,
    pub name: String,
    /// The separator and the settings.
    pub head: String,
    /// The program with its marks.
    pub body: String,
    /// The blank lines before the next case.
    pub gap: String,
    pub program: Program,
    /// Whether `llvm-as` is asked about it.
    pub is_judged: bool,
}

pub struct CaseFile {
    pub path: PathBuf,
    pub text: String,
    /// The comments above the first case.
    pub preamble: String,
    pub cases: Vec<Case>,
}

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

impl CaseFile {
    pub fn all() -> Vec<CaseFile> {
        let paths = files_below(&Path::new(ROOT).join("tests/filetests"));
        let files: Vec<_> = paths.iter().filter_map(|path| Some(CaseFile::read(path, Dialect::of(path)?))).collect();
        assert!(!files.is_empty(), "there are no files of cases");
        files
    }

    fn read(path: &Path, dialect: Dialect) -> CaseFile {
        let file = path.strip_prefix(ROOT).unwrap().display().to_string();
        let text = fs::read_to_string(path).unwrap_or_else(|why| panic!("{file}: {why}"));
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let mut starts: Vec<usize> = (0..lines.len()).filter(|&at| case_name(lines[at], dialect).is_some()).collect();
        starts.push(lines.len());

        let preamble = lines[..starts[0]].concat();
        let is_prose = preamble.lines().all(|line| line.is_empty() || line.starts_with(dialect.comment()));
        assert!(is_prose, "{file}: only comments may stand above the first separator");
        let cases = starts.windows(2).map(|it| Case::parse(&file, it[0] + 1, &lines[it[0]..it[1]], dialect)).collect();
        CaseFile { path: path.to_owned(), text, preamble, cases }
    }
}

impl Case {
    fn parse(file: &str, line: usize, lines: &[&str], dialect: Dialect) -> Case {
        let settings: Vec<_> = lines[1..].iter().map_while(|line| setting(line, dialect)).collect();
        let value = |key| settings.iter().find(|(name, _)| *name == key).map(|(_, value)| *value);
        let (head, rest) = lines.split_at(1 + settings.len());
        let last = rest.iter().rposition(|line| !line.trim().is_empty());
        let (body, gap) = rest.split_at(1 + last.unwrap_or_else(|| panic!("{file}:{line}: this case is empty")));
        assert_ne!(value("unjudged"), Some(""), "{file}:{line}: `unjudged` needs a reason");

        let release = value("release").map(|it| it.parse().unwrap_or_else(|_| panic!("{file}:{line}: bad release")));
        let flags = value("flags").unwrap_or_default().split_whitespace().map(str::to_owned).collect();
        let text = body.iter().copied().filter(|line| !marks::is_mark(line, dialect)).collect();
        Case {
            file: file.to_owned(),
            line,
            name: case_name(lines[0], dialect).unwrap().to_owned(),
            head: head.concat(),
            body: body.concat(),
            gap: gap.concat(),
            program: Program { dialect, release, flags, text },
            is_judged: dialect == Dialect::Llvm && value("unjudged").is_none(),
        }
    }
}

fn case_name(line: &str, dialect: Dialect) -> Option<&str> {
    Some(line.strip_prefix(dialect.comment())?.strip_prefix(" === ")?.trim())
}

fn setting(line: &str, dialect: Dialect) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix(dialect.comment())?.trim_start().split_once(':')?;
    ["release", "flags", "unjudged"].contains(&key).then(|| (key, value.trim()))
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}
