//! A line or two on each instruction, attribute and common intrinsic, with its place in LangRef.

const LANGREF: &str = "https://llvm.org/docs/LangRef.html";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Markdown.
    pub summary: &'static str,
    pub url: String,
}

/// By opcode, such as `getelementptr`.
pub fn instruction(name: &str) -> Option<Entry> {
    entry("[instructions]", name)
}

/// By keyword, such as `noundef`, or by the text between the quotes of a string attribute.
pub fn attribute(name: &str) -> Option<Entry> {
    entry("[attributes]", name)
}

/// By the name without type suffixes, such as `llvm.memcpy`.
pub fn intrinsic(base_name: &str) -> Option<Entry> {
    entry("[intrinsics]", base_name)
}

/// The lines of one section. Only a hover reads them, so there is no index to build.
fn lines(heading: &str) -> impl Iterator<Item = &'static str> {
    include_str!("manual.txt")
        .lines()
        .skip_while(move |line| *line != heading)
        .skip(1)
        .take_while(|line| !line.is_empty())
}

fn entry(heading: &str, name: &str) -> Option<Entry> {
    let rest = lines(heading).find_map(|line| line.strip_prefix(name)?.strip_prefix(" #"))?;
    let (anchor, summary) = rest.split_once(' ')?;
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
        for line in lines("[intrinsics]") {
            let (name, _) = line.split_once(" #").unwrap();
            assert!(intrinsics::names().any(|known| known == name), "{name}");
        }
    }
}
