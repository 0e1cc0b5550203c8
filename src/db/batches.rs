//! Divides work so that all threads end at about the same time.

use std::cmp::Reverse;
use std::ops::Range;

use crate::text::{Span, next_line_start};

/// The least text that a thread takes at a time: enough to outweigh the taking.
const LEAST_BYTES: u32 = 16 << 10;

/// A larger text gets longer batches, since threads that work on neighbouring chunks slow each other down.
const MOST_BATCHES: u32 = 128;

/// Runs of positions among chunks of these lengths, in the order in which to begin them.
///
/// The last comes first: metadata ends a module, and is judged all at once by the first thread that meets any. Then
/// come the longest, since a thread that began one late would leave the others idle.
pub fn batches(lengths: impl Iterator<Item = u32> + Clone) -> Vec<Range<usize>> {
    let full = LEAST_BYTES.max(lengths.clone().sum::<u32>() / MOST_BATCHES);
    let mut batches: Vec<(Range<usize>, u32)> = Vec::new();
    for (position, length) in lengths.enumerate() {
        match batches.last_mut() {
            Some((batch, bytes)) if *bytes < full => {
                batch.end += 1;
                *bytes += length;
            }
            _ => batches.push((position..position + 1, length)),
        }
    }
    let last = batches.pop();
    batches.sort_by_key(|(_, bytes)| Reverse(bytes / (2 * full)));
    last.into_iter().chain(batches).map(|(batch, _)| batch).collect()
}

/// The whole text in runs of whole lines, each but the last of at least `length` bytes.
pub fn blocks(text: &[u8], length: usize) -> Vec<Span> {
    let mut blocks = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = next_line_start(text, text.len().min(start + length) as u32);
        blocks.push(Span::new(start as u32, end));
        start = end as usize;
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_batch_and_the_longest_come_first() {
        let lengths = [1, 1, 2, 18, 2, 1].map(|halves| halves * LEAST_BYTES / 2);
        assert_eq!(batches(lengths.into_iter()), [5..6, 3..4, 0..2, 2..3, 4..5]);
    }

    #[test]
    fn blocks_end_with_lines() {
        let text = b"one\r\ntwo\nthree\nfour";
        let blocks: Vec<&[u8]> = blocks(text, 4).into_iter().map(|block| block.of(text)).collect();
        assert_eq!(blocks, [&b"one\r\n"[..], b"two\nthree\n", b"four"]);
    }
}
