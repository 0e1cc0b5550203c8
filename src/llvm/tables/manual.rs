//! A line or two on each instruction, attribute and common intrinsic, with its place in LangRef.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

const LANGREF: &str = "https://llvm.org/docs/LangRef.html";

const INSTRUCTIONS: &str = "[instructions]";
const ATTRIBUTES: &str = "[attributes]";
const INTRINSICS: &str = "[intrinsics]";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Markdown.
    pub summary: &'static str,
    pub url: String,
}

/// By opcode, such as `getelementptr`.
pub fn instruction(name: &str) -> Option<Entry> {
    entry(INSTRUCTIONS, name)
}

/// By keyword, such as `noundef`, or by the text between the quotes of a string attribute.
pub fn attribute(name: &str) -> Option<Entry> {
    entry(ATTRIBUTES, name)
}

/// By the name without type suffixes, such as `llvm.memcpy`.
pub fn intrinsic(base_name: &str) -> Option<Entry> {
    entry(INTRINSICS, base_name)
}

/// The lines of one section.
fn lines(heading: &str) -> impl Iterator<Item = &'static str> {
    include_str!("manual.txt")
        .lines()
        .skip_while(move |line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty())
}

/// Completion asks for hundreds at once.
fn entry(heading: &str, name: &str) -> Option<Entry> {
    static INDEX: LazyLock<FxHashMap<(&str, &str), &str>> = LazyLock::new(|| {
        let rows = |heading| {
            lines(heading).filter_map(move |line| line.split_once(" #").map(|(name, rest)| ((heading, name), rest)))
        };
        [INSTRUCTIONS, ATTRIBUTES, INTRINSICS].into_iter().flat_map(rows).collect()
    });
    let index: &FxHashMap<(&str, &str), &'static str> = &INDEX;
    let (anchor, summary) = index.get(&(heading, name))?.split_once(' ')?;
    Some(Entry { summary, url: format!("{LANGREF}#{anchor}") })
}

#[cfg(test)]
mod tests {
    use super::super::intrinsics;
    use super::*;

    #[test]
    fn each_section_has_its_own_names() {
        assert_eq!(instruction("phi").unwrap().url, "https://llvm.org/docs/LangRef.html#i-phi");
        assert!(attribute("noundef").unwrap().summary.contains("poison"));
        assert!(intrinsic("llvm.memcpy").is_some());
        assert_eq!(attribute("phi"), None);
    }

    #[test]
    fn every_intrinsic_described_exists() {
        for line in lines(INTRINSICS) {
            let (name, _) = line.split_once(" #").unwrap();
            assert!(intrinsics::latest(name).is_some_and(|known| known.name == name), "{name}");
        }
    }
}
