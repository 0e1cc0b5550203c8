//! Builds green trees bottom-up.
//!
//! rowan's own builder hashes every node for its cache, which costs more than parsing. This one
//! shares only short tokens, through a small table that each thread keeps between chunks.

use std::cell::Cell;

use rowan::{GreenNode, GreenToken, NodeOrToken, SyntaxKind};

use super::Kind;

const CACHE_BITS: u32 = 12;

/// A token of at most 13 bytes packed into one number with its length and kind, and that token.
type Cached = Option<(u128, GreenToken)>;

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

    pub fn token(&mut self, kind: impl Kind, text: &str) {
        let kind = SyntaxKind(kind.to_raw());
        let token = if text.len() <= 13 { self.shared(kind, text) } else { GreenToken::new(kind, text) };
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

    fn shared(&mut self, kind: SyntaxKind, text: &str) -> GreenToken {
        let header = u128::from(kind.0) << 8 | text.len() as u128;
        let key = text.bytes().fold(0, |packed: u128, byte| packed << 8 | u128::from(byte)) << 24 | header;
        let hash = (key as u64 ^ (key >> 64) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        match &mut self.cache[(hash >> (64 - CACHE_BITS)) as usize] {
            Some((cached, token)) if *cached == key => token.clone(),
            slot => slot.insert((key, GreenToken::new(kind, text))).1.clone(),
        }
    }
}
