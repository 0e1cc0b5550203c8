//! Which names a slip of the hand could have turned into another.

use crate::ir::{Name, NameIndex, unquoted};
use crate::text::slips_within;

/// How many slips lie between two spellings, if they are few enough for their length.
///
/// Case counts as one slip in all.
pub fn slips(written: &str, meant: &str) -> Option<usize> {
    const LONGEST: usize = 200;
    let written = unquoted(written);
    let meant = unquoted(meant);
    if written.eq_ignore_ascii_case(meant) {
        return Some(usize::from(written != meant));
    }
    let most = (written.len().max(meant.len()) / 3).clamp(1, 3);
    if written.len().abs_diff(meant.len()) > most || written.len() > LONGEST {
        return None;
    }
    slips_within(written, meant, most)
}

/// The spelling among `known` that is nearest to `written`, if one is near at all. Of equals, the first.
pub fn nearest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower_case = Some(written.to_ascii_lowercase()).filter(|it| it != written);
    let distance = |meant| slips(written, meant).or_else(|| slips(lower_case.as_ref()?, meant));
    known.into_iter().filter_map(|it| Some((distance(it)?, it))).min_by_key(|(slips, _)| *slips).map(|(_, it)| it)
}

/// The name among any number that is the fewest slips from `written`. Of equals, the least.
pub fn nearest_in<'a>(written: &Name, known: &'a NameIndex) -> Option<&'a Name> {
    let text = written.text()?;
    known.resembling(written).filter_map(|it| Some((slips(text, it.text()?)?, it))).min().map(|(_, it)| it)
}

/// [`nearest`], or else the shortest of `known` that holds `written`: for names that users recall only in part.
pub fn nearest_or_longer<'a>(written: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> Option<&'a str> {
    const SHORTEST_PART: usize = 4;
    let holds_it = |whole: &&str| written.len() >= SHORTEST_PART && whole.contains(written);
    nearest(written, known.clone()).or_else(|| known.into_iter().filter(holds_it).min_by_key(|whole| whole.len()))
}

/// The spellings that `written` is one swapped pair or one stray character away from.
pub(super) fn variants(written: &str) -> impl Iterator<Item = String> {
    const LONGEST: usize = 64;
    let letters: Vec<char> = if written.len() <= LONGEST { written.chars().collect() } else { Vec::new() };
    (0..letters.len()).flat_map(move |at| {
        let mut dropped = letters.clone();
        let mut swapped = letters.clone();
        dropped.remove(at);
        swapped.swap(at, at.saturating_sub(1));
        [dropped, swapped].map(String::from_iter)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn longer_names_may_have_more_slips() {
        assert_eq!(nearest("reslut", ["rest", "result"]), Some("result"));
        assert_eq!(nearest("accumulatr.nxt", ["accumulator.next"]), Some("accumulator.next"));
        assert_eq!(nearest("SUM", ["sum"]), Some("sum"));
        assert_eq!(nearest("abc", ["axy"]), None);
    }

    #[test]
    fn the_word_itself_is_nearer_than_any_slip() {
        assert_eq!(nearest("sub", ["fsub", "SUB", "sub"]), Some("sub"));
    }

    #[test]
    fn capitals_do_not_hide_a_slip() {
        assert_eq!(nearest("STROE", ["store"]), Some("store"));
        assert_eq!(nearest("getValeu", ["getValue"]), Some("getValue"));
    }
}
