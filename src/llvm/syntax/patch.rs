//! The lines of `-print-changed=diff` and `=cdiff`: a function's blocks, each line after a mark.

use memchr::memmem;

use crate::text::{Span, lines, starts_line};

/// Where a dump has several functions, each stands under such a line.
const HEADING: &[u8] = b"*** IR for function ";

const COLOURS: [&[u8]; 2] = [b"\x1B[31m", b"\x1B[32m"];
const NO_COLOUR: &[u8] = b"\x1B[0m";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Kept,
    Removed,
    Added,
    Heading,
}

/// The mark of a line, and what follows it without colours and line break. `None` if it is no line of a patch.
pub fn read(line: &[u8]) -> Option<(Mark, Span)> {
    let line = line.trim_ascii_end();
    let coloured = COLOURS.iter().find_map(|colour| line.strip_prefix(*colour));
    let marked = coloured.unwrap_or(line);
    let mark = match marked.first() {
        None => return Some((Mark::Kept, Span::at(0))),
        Some(b' ') => Mark::Kept,
        Some(b'-') => Mark::Removed,
        Some(b'+') => Mark::Added,
        _ => return line.starts_with(HEADING).then_some((Mark::Heading, Span::at(0))),
    };
    let end = line.strip_suffix(NO_COLOUR).unwrap_or(line).len();
    Some((mark, Span::from(line.len() - marked.len() + 1..end)))
}

/// All that is not the text after the pass, and is no blank.
pub fn asides(patch: &[u8]) -> Vec<Span> {
    let mut asides = Vec::new();
    for line in lines(patch, Span::from(0..patch.len())) {
        let whole = Span::new(line.start, line.start + line.of(patch).trim_ascii_end().len() as u32);
        match read(line.of(patch)) {
            Some((Mark::Removed | Mark::Heading, _)) => asides.push(whole),
            Some((Mark::Added, code)) => {
                let code = code.shifted(line.start);
                asides.extend([Span::new(whole.start, code.start), Span::new(code.end, whole.end)]);
            }
            Some((Mark::Kept, _)) | None => {}
        }
    }
    asides.retain(|aside| !aside.is_empty());
    asides
}

/// The length of the first function of a patch.
pub fn first_function(patch: &[u8]) -> usize {
    let mut headings = memmem::find_iter(patch, HEADING).filter(|&at| at > 0 && starts_line(patch, at));
    headings.next().unwrap_or(patch.len())
}

/// Of each function, the text before the pass and the text after it.
pub fn sides(patch: &[u8]) -> Vec<[Vec<u8>; 2]> {
    let mut functions = Vec::new();
    let mut sides: [Vec<u8>; 2] = Default::default();
    for line in lines(patch, Span::from(0..patch.len())).map(|line| line.of(patch)) {
        let Some((mark, code)) = read(line) else { continue };
        let receivers = match mark {
            Mark::Heading => {
                functions.push(std::mem::take(&mut sides));
                continue;
            }
            Mark::Kept => &mut sides[..],
            Mark::Removed => &mut sides[..1],
            Mark::Added => &mut sides[1..],
        };
        for side in receivers {
            side.extend(code.of(line));
            side.push(b'\n');
        }
    }
    functions.push(sides);
    functions.retain(|sides| sides.iter().any(|side| !side.trim_ascii().is_empty()));
    functions
}
