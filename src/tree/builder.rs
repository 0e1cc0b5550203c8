//! Builds green trees bottom-up.
//!
//! rowan's own builder hashes every node for its cache, which costs more than parsing. This one
//! shares only short tokens, through a small table that each thread keeps between chunks.

use std::cell::Cell;

use rowan::{GreenNode, GreenToken, NodeOrToken, SyntaxKind};

use super::Kind;

const CACHE_BITS: u32 = 11;

const LONGEST_SHARED: usize = 16;

/// A short token's text, length and kind, in a form that compares without a loop.
type Packed = [u64; 3];

type Cached = Option<(Packed, GreenToken)>;

thread_local! {
    static CACHE: Cell<Vec<Cached>> = const { Cell::new(Vec::new()) };
}

/// A place from which everything that is added later can be wrapped into a node.
#[derive(Clone, Copy)]
pub struct Checkpoint(usize);

pub struct Builder {
    elements: Vec<NodeOrToken<GreenNode, GreenToken>>,
    cache: Vec<Cached>,
}

impl Default for Builder {
    fn default() -> Builder {
        let mut cache = CACHE.take();
        cache.resize(1 << CACHE_BITS, None);
        Builder { elements: Vec::new(), cache }
    }
}

impl Builder {
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.elements.len())
    }

    #[inline]
    pub fn token(&mut self, kind: impl Kind, text: &str) {
        let kind = SyntaxKind(kind.to_raw());
        let token = if text.len() <= LONGEST_SHARED { self.shared(kind, text) } else { GreenToken::new(kind, text) };
        self.elements.push(NodeOrToken::Token(token));
    }

    pub fn wrap(&mut self, from: Checkpoint, kind: impl Kind) {
        let node = GreenNode::new(SyntaxKind(kind.to_raw()), self.elements.drain(from.0..));
        self.elements.push(NodeOrToken::Node(node));
    }

    pub fn finish(self, root: impl Kind) -> GreenNode {
        CACHE.set(self.cache);
        GreenNode::new(SyntaxKind(root.to_raw()), self.elements)
    }

    #[inline]
    fn shared(&mut self, kind: SyntaxKind, text: &str) -> GreenToken {
        let key = pack(kind, text.as_bytes());
        let hash = key
            .into_iter()
            .fold(0, |hash: u64, word| (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        match &mut self.cache[(hash >> (64 - CACHE_BITS)) as usize] {
            Some((cached, token)) if *cached == key => token.clone(),
            slot => slot.insert((key, GreenToken::new(kind, text))).1.clone(),
        }
    }
}

/// The first and the last bytes, which overlap, tell a text of a known length from all others.
#[inline]
fn pack(kind: SyntaxKind, text: &[u8]) -> Packed {
    let header = u64::from(kind.0) << 8 | text.len() as u64;
    // Most tokens are one space or one mark.
    if let [only] = text {
        [header, (*only).into(), 0]
    } else if let (Some(first), Some(last)) = (text.first_chunk(), text.last_chunk()) {
        [header, u64::from_le_bytes(*first), u64::from_le_bytes(*last)]
    } else if let (Some(first), Some(last)) = (text.first_chunk(), text.last_chunk()) {
        [header, u32::from_le_bytes(*first).into(), u32::from_le_bytes(*last).into()]
    } else {
        let byte = |at: usize| text.get(at).copied().map_or(0, u64::from);
        [header, byte(0) << 8 | byte(text.len() / 2), byte(text.len().wrapping_sub(1))]
    }
}
