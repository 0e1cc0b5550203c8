//! Finds the lines that are meant for lit.

use memchr::memmem;

use crate::text::{Span, line_end, with_stand_ins};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Run,
    /// `REDEFINE:` too.
    Define,
    ExpectedFailure,
    End,
    /// One that only keeps the rest of its line from being read.
    Other,
}

const KEYWORDS: [(&str, Keyword); 8] = [
    ("RUN:", Keyword::Run),
    ("DEFINE:", Keyword::Define),
    ("REDEFINE:", Keyword::Define),
    ("XFAIL:", Keyword::ExpectedFailure),
    ("END.", Keyword::End),
    ("REQUIRES:", Keyword::Other),
    ("UNSUPPORTED:", Keyword::Other),
    ("ALLOW_RETRIES:", Keyword::Other),
];

/// A keyword's line, with those that continue it.
pub struct Entry {
    pub keyword: Keyword,
    /// Where the keyword starts.
    pub offset: u32,
    pub text: String,
}

/// The entries above `END.`, and the offset at which lit stops reading.
pub fn entries(text: &[u8]) -> (Vec<Entry>, u32) {
    let mut entries: Vec<Entry> = Vec::new();
    // Where the entry is that ends in a backslash.
    let mut open: Option<usize> = None;
    for (keyword, offset, rest) in lines(text) {
        let line = with_stand_ins(rest.of(text).trim_ascii_end());
        match (keyword, open) {
            (Keyword::End, _) if line.is_empty() => return (entries, offset),
            (Keyword::End | Keyword::Other, _) => continue,
            (_, Some(index)) if entries[index].keyword == keyword => {
                entries[index].text.pop();
                entries[index].text += &line;
            }
            _ => {
                open = Some(entries.len());
                entries.push(Entry { keyword, offset, text: line.to_string() });
            }
        }
        open = open.filter(|_| line.ends_with('\\'));
    }
    (entries, text.len() as u32)
}

/// The first keyword of each line, wherever it stands, with its offset and the rest of that line.
fn lines(text: &[u8]) -> Vec<(Keyword, u32, Span)> {
    let places = KEYWORDS.iter().flat_map(|&(word, keyword)| {
        memmem::find_iter(text, word).map(move |at| (Span::from(at..at + word.len()), keyword))
    });
    let mut places: Vec<(Span, Keyword)> = places.collect();
    places.sort_by_key(|(span, _)| span.start);

    let mut lines: Vec<(Keyword, u32, Span)> = Vec::new();
    for (span, keyword) in places {
        if lines.last().is_none_or(|(_, _, rest)| rest.end <= span.start) {
            lines.push((keyword, span.start, Span::new(span.end, line_end(text, span.end))));
        }
    }
    lines
}
