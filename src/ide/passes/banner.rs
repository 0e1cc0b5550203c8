//! Reads the line above a dump.

/// Stands for the pass of the dump that comes before any.
pub const INPUT: &str = "(input)";

#[derive(Debug, PartialEq, Eq)]
pub struct Banner {
    pub moment: Moment,
    pub pass: String,
    /// What the pass ran on. The legacy pass manager does not say.
    pub unit: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Before any pass.
    Start,
    Before,
    After,
    /// After a pass that changed nothing, so no dump follows.
    Unchanged,
    /// After a pass that deleted what it ran on.
    Deleted,
}

impl Banner {
    /// `None` if this title of a region is no banner.
    pub fn read(title: &str) -> Option<Banner> {
        if title.starts_with("IR Dump At Start") {
            return Some(Banner { moment: Moment::Start, pass: INPUT.to_owned(), unit: None });
        }
        let (moment, rest) = moment(title)?;
        let (pass, unit) = match rest.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (function: ")) {
            Some((pass, function)) => (pass, Some(function)),
            None => pass_and_unit(rest),
        };
        Some(Banner { moment, pass: pass.to_owned(), unit: unit.map(str::to_owned) })
    }
}

fn moment(title: &str) -> Option<(Moment, &str)> {
    if let Some(rest) = title.strip_prefix("IR Dump After ") {
        let unchanged = rest.strip_suffix(" omitted because no change").map(|rest| (Moment::Unchanged, rest));
        let deleted = rest.strip_suffix(" (invalidated)").map(|rest| (Moment::Deleted, rest));
        return unchanged.or(deleted).or(Some((Moment::After, rest)));
    }
    if let Some(rest) = title.strip_prefix("IR Deleted After ") {
        return Some((Moment::Deleted, rest));
    }
    if let Some(pass) = title.strip_prefix("Final LLVM Code input to ") {
        return Some((Moment::Before, pass));
    }
    let on_crash = || title.strip_prefix("Dump of ")?.split_once("Before Last Pass ").map(|(_, rest)| rest);
    let rest = title.strip_prefix("IR Dump Before ").or_else(on_crash)?;
    Some((Moment::Before, rest.strip_suffix(" Started").unwrap_or(rest)))
}

/// A legacy pass is named in prose, which may hold an "on", and then by its flag in parentheses.
fn pass_and_unit(text: &str) -> (&str, Option<&str>) {
    if let Some(at) = text.find(") on ") {
        return (&text[..=at], Some(&text[at + ") on ".len()..]));
    }
    match text.split_once(" on ") {
        Some((_, unit)) if unit.ends_with(')') && unit.contains(" (") && !unit.starts_with('(') => (text, None),
        Some((pass, unit)) => (pass, Some(unit)),
        None => (text, None),
    }
}
