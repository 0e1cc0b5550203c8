//! A text that is edited in place.

use std::ops::Deref;

use super::Span;

/// The room that is made at either end when there is none.
const ROOM: usize = 64 << 10;

/// An edit moves the shorter side of the text, because there is room before it as well as after.
/// That suits modules with debug information, whose functions all lie in the first half.
pub struct Buffer {
    bytes: Vec<u8>,
    /// Where the text begins in `bytes`.
    start: usize,
}

impl Buffer {
    pub fn replace(&mut self, span: Span, new: &[u8]) {
        let before = span.start as usize;
        let after = self.len() - span.end as usize;
        let end = self.start + span.end as usize;
        match end.checked_sub(before + new.len()) {
            Some(start) if before < after => {
                self.bytes.copy_within(self.start..self.start + before, start);
                self.bytes[end - new.len()..end].copy_from_slice(new);
                self.start = start;
            }
            _ if new.len() <= self.bytes.capacity() - self.bytes.len() && before >= after => {
                self.bytes.splice(self.start + before..end, new.iter().copied());
            }
            _ => *self = Buffer::of([&self[..before], new, &self.bytes[end..]]),
        }
    }

    fn of<const N: usize>(parts: [&[u8]; N]) -> Buffer {
        let mut bytes = Vec::with_capacity(2 * ROOM + parts.iter().map(|part| part.len()).sum::<usize>());
        bytes.resize(ROOM, 0);
        parts.into_iter().for_each(|part| bytes.extend_from_slice(part));
        Buffer { bytes, start: ROOM }
    }
}

impl From<Vec<u8>> for Buffer {
    fn from(bytes: Vec<u8>) -> Buffer {
        Buffer { bytes, start: 0 }
    }
}

/// A copy is made in order to be edited, so it gets room.
impl Clone for Buffer {
    fn clone(&self) -> Buffer {
        Buffer::of([self])
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_what_a_vector_would() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut buffer = Buffer::from(Vec::new());
        let mut plain = Vec::new();
        for step in 0..400 {
            let most = if step % 20 == 0 { 2 * ROOM } else { 8 };
            let start = random.usize(..=plain.len());
            let span = Span::from(start..plain.len().min(start + random.usize(..most)));
            let new: Vec<u8> = (0..random.usize(..most)).map(|_| random.u8(..)).collect();
            buffer.replace(span, &new);
            plain.splice(span.range(), new);
            assert!(*buffer == plain, "step {step}");
        }
    }
}
