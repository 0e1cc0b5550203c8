//! Writes the lines of the earlier print with the names of the later one.

use rustc_hash::FxHashSet;

use super::alignment::{common, gaps};
use super::pairing::Pairing;
use crate::ir::{Listed, Occasion, Occurrence, Space, Spelt};
use crate::text::Span;

/// Follows a name that has no partner, if the later print has the same name for something else.
const GONE: &[u8] = b".old";

/// The code of each line.
pub fn respell(before: &[Listed<'_>], after: &[Listed<'_>], pairing: &Pairing<'_>) -> Vec<Vec<u8>> {
    let taken: FxHashSet<Spelt<'_>> =
        after.iter().flat_map(|line| &line.names).map(|it| it.name.in_any_print()).collect();
    let claimed: FxHashSet<Spelt<'_>> = pairing.names.values().map(|name| name.in_any_print()).collect();
    let respell_line = |(line, partner): (&Listed<'_>, &Option<usize>)| {
        let spell = |occurrence: &Occurrence<'_>| {
            let own = line.as_written(occurrence);
            let is_renamed =
                |new: &Spelt<'_>| (matches!(own, Spelt::Word(_)) || matches!(new, Spelt::Word(_))) && own != *new;
            match pairing.names.get(&occurrence.name) {
                _ if occurrence.span.is_empty() => return Vec::new(),
                // A new name is a change, which shows once.
                Some(new) if occurrence.purpose == Occasion::Definition && is_renamed(new) => {}
                Some(new) => return new.spelling(),
                // It has kept its number, unless another has taken that.
                None if own.space() == Some(Space::Global) && !claimed.contains(&own) => return own.spelling(),
                None => {}
            }
            let is_taken = match partner {
                _ if matches!(own.space(), None | Some(Space::Global)) => {
                    taken.contains(&occurrence.name.in_any_print())
                }
                Some(partner) => after[*partner].names.iter().any(|it| it.name.in_any_print() == own),
                None => false,
            };
            [&occurrence.name.spelling()[..], if is_taken { GONE } else { b"" }].concat()
        };
        let mut code = Vec::with_capacity(line.code.len() as usize);
        let mut names = line.names.iter().map(spell);
        for words in line.words() {
            code.extend(words);
            code.extend(names.next().unwrap_or_default());
        }
        code
    };
    before.iter().zip(&pairing.lines).map(respell_line).collect()
}

/// The stretches of two lines that the other lacks. An empty one says where the other has more.
pub fn differences(before: &[u8], after: &[u8]) -> [Vec<Span>; 2] {
    let texts = [before, after];
    let spans = texts.map(words);
    let words = [0, 1].map(|side| spans[side].iter().map(|span| span.of(texts[side])).collect::<Vec<_>>());
    let is_in_step = words[0].len() == words[1].len();
    let in_step = (0..words[0].len()).filter(|&at| words[0][at] == words[1][at]).map(|at| (at, at));
    let shared = if is_in_step { in_step.collect() } else { common(&words[0], &words[1]) };
    let mut marks = [Vec::new(), Vec::new()];
    for gap in gaps(&shared, [words[0].len(), words[1].len()]) {
        for side in [0, 1].into_iter().filter(|_| gap.iter().any(|range| !range.is_empty())) {
            let next = spans[side].get(gap[side].start).map_or(texts[side].len() as u32, |next| next.start);
            marks[side].push(spans[side][gap[side].clone()].iter().copied().fold(Span::at(next), Span::cover));
        }
    }
    marks
}

/// Each bracket and comma is a word of its own.
fn words(line: &[u8]) -> Vec<Span> {
    let is_in_word = |byte: &u8| !b" \t,()[]{}<>".contains(byte);
    let mut end = 0;
    let runs = line.chunk_by(|one, next| is_in_word(one) && is_in_word(next)).map(|run| {
        end += run.len();
        Span::from(end - run.len()..end)
    });
    runs.filter(|run| !run.of(line).trim_ascii().is_empty()).collect()
}
