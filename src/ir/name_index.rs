//! A set of names in which those that resemble a misspelt one are found without reading them all.

use super::{Name, unquoted};

/// How many names are read around a place in each order. A set that is no larger is read whole.
const WINDOW: usize = 128;

/// A slip spares the start of a name or its end, so in one of two orders the name that was meant
/// stands close to the one that was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameIndex {
    by_start: Vec<Name>,
    by_end: Vec<Name>,
    numbers: Vec<u32>,
}

impl NameIndex {
    pub fn contains(&self, name: &Name) -> bool {
        match name {
            Name::Number(number) => self.numbers.binary_search(number).is_ok(),
            Name::Text(_) => {
                self.by_start.binary_search_by(|it| letters(it).cmp(letters(name)).then_with(|| it.cmp(name))).is_ok()
            }
        }
    }

    /// The names that begin or end most like `written`, some of them twice. Numbers resemble nothing.
    pub fn resembling(&self, written: &Name) -> impl Iterator<Item = &Name> {
        let by_start = self.by_start.partition_point(|it| letters(it).lt(letters(written)));
        let by_end = self.by_end.partition_point(|it| letters(it).rev().lt(letters(written).rev()));
        window(&self.by_start, by_start).iter().chain(window(&self.by_end, by_end))
    }
}

impl FromIterator<Name> for NameIndex {
    fn from_iter<I: IntoIterator<Item = Name>>(names: I) -> NameIndex {
        let mut index = NameIndex::default();
        for name in names {
            match name {
                Name::Number(number) => index.numbers.push(number),
                Name::Text(_) => index.by_start.push(name),
            }
        }
        index.numbers.sort_unstable();
        index.by_start.sort_unstable_by(|one, other| letters(one).cmp(letters(other)).then_with(|| one.cmp(other)));
        index.by_end = index.by_start.clone();
        index.by_end.sort_by(|one, other| letters(one).rev().cmp(letters(other).rev()));
        index
    }
}

/// What the orders compare: a name without its quotes and its case.
fn letters(name: &Name) -> impl DoubleEndedIterator<Item = u8> {
    unquoted(name.text().unwrap_or_default()).bytes().map(|byte| byte.to_ascii_lowercase())
}

fn window(names: &[Name], middle: usize) -> &[Name] {
    let end = (middle + WINDOW / 2).max(WINDOW).min(names.len());
    &names[end.saturating_sub(WINDOW)..end]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_anywhere_leads_to_its_name_among_thousands() {
        let index: NameIndex = (0..5000).map(|it| Name::from(format!("get_{it}_value").as_str())).collect();
        for written in ["egt_2718_value", "get_2718_valeu", "get_27x18_value", "GET_2718_VALUE"] {
            let found: Vec<&Name> = index.resembling(&written.into()).collect();
            assert!(found.contains(&&"get_2718_value".into()), "{written}");
            assert_eq!(found.len(), 2 * WINDOW);
        }
    }

    #[test]
    fn it_holds_a_name_only_as_it_is_spelt() {
        let index: NameIndex = ["b".into(), "B".into(), Name::Number(7), "a".into()].into_iter().collect();
        assert!(["a".into(), "b".into(), "B".into(), Name::Number(7)].iter().all(|it| index.contains(it)));
        assert!(!index.contains(&"A".into()) && !index.contains(&Name::Number(8)));
    }
}
