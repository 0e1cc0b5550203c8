//! Shares short tokens between trees, through a table that each thread keeps.
//!
//! rowan's own cache hashes every node as well, which costs more than parsing.

use std::cell::Cell;

use rowan::{GreenToken, SyntaxKind};

use crate::text::Span;

const BITS: u32 = 10;

/// The longest text that fits in a key.
const WIDTH: usize = size_of::<u128>();

/// A token's text in two halves, and its kind with its length.
type Key = (u64, u64, u32);

struct Slot {
    key: Key,
    token: GreenToken,
}

thread_local! {
    static SLOTS: Cell<Vec<Option<Slot>>> = const { Cell::new(Vec::new()) };
}

/// Gives its table back to the thread when it is dropped.
pub struct TokenCache(Vec<Option<Slot>>);

impl TokenCache {
    pub fn of_this_thread() -> TokenCache {
        let mut slots = SLOTS.take();
        slots.resize_with(1 << BITS, || None);
        TokenCache(slots)
    }

    /// The token for `span` of `text`, which is not empty.
    #[inline]
    pub fn token(&mut self, kind: SyntaxKind, text: &str, span: Span) -> GreenToken {
        let new = || GreenToken::new(kind, &text[span.range()]);
        // Reading a fixed width and shifting the rest out takes no branch on the length.
        let window = text.as_bytes()[span.start as usize..].first_chunk::<WIDTH>();
        let (Some(window), Some(excess)) = (window, WIDTH.checked_sub(span.len() as usize)) else { return new() };
        let bytes = u128::from_le_bytes(*window) << (8 * excess);
        let key = (bytes as u64, (bytes >> 64) as u64, u32::from(kind.0) << 8 | span.len());
        match &mut self.0[index(key)] {
            Some(slot) if slot.key == key => slot.token.clone(),
            vacant => vacant.insert(Slot { key, token: new() }).token.clone(),
        }
    }
}

impl Drop for TokenCache {
    fn drop(&mut self) {
        SLOTS.set(std::mem::take(&mut self.0));
    }
}

#[inline]
fn index((low, high, header): Key) -> usize {
    let folded = low.rotate_left(23) ^ high;
    ((folded ^ folded >> 32 ^ u64::from(header)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - BITS)) as usize
}
