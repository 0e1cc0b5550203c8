//! Builds green trees bottom-up.

use rowan::{GreenNode, GreenToken, NodeOrToken};

use super::tag::Tag;
use super::token_cache::TokenCache;
use super::{AnyKind, Kind};
use crate::text::Span;

/// A place from which everything that is added later can be wrapped into a node.
#[derive(Clone, Copy)]
pub struct Checkpoint(usize);

/// It is told of tokens and comments, in order. What lies between them is blank.
pub struct Builder<'t> {
    text: &'t str,
    /// How much of the text is in `elements`.
    built: u32,
    elements: Vec<NodeOrToken<GreenNode, GreenToken>>,
    cache: TokenCache,
}

impl<'t> Builder<'t> {
    pub fn new(text: &'t str) -> Builder<'t> {
        Builder { text, built: 0, elements: Vec::with_capacity(64), cache: TokenCache::of_this_thread() }
    }

    /// For a node whose first token starts at `start`.
    #[inline]
    pub fn checkpoint(&mut self, start: u32) -> Checkpoint {
        self.blanks_before(start);
        Checkpoint(self.elements.len())
    }

    #[inline]
    pub fn token(&mut self, kind: impl Kind, span: Span) {
        let blanks = self.blanks_before(span.start);
        self.push(Tag { kind: kind.to_raw(), blanks }, span.end);
    }

    pub fn wrap(&mut self, from: Checkpoint, kind: impl Kind) {
        let blanks = self.elements.get(from.0).map_or(0, |first| Tag::from(first.kind()).blanks);
        let node = GreenNode::new(Tag { kind: kind.to_raw(), blanks }.into(), self.elements.drain(from.0..));
        self.elements.push(NodeOrToken::Node(node));
    }

    pub fn finish(mut self, root: impl Kind) -> GreenNode {
        if (self.built as usize) < self.text.len() {
            self.whitespace(self.text.len() as u32);
        }
        GreenNode::new(Tag { kind: root.to_raw(), blanks: 0 }.into(), self.elements)
    }

    /// More blanks than a tag can count become a token of their own.
    #[inline]
    fn blanks_before(&mut self, start: u32) -> u8 {
        u8::try_from(start.saturating_sub(self.built)).unwrap_or_else(|_| {
            self.whitespace(start);
            0
        })
    }

    #[cold]
    fn whitespace(&mut self, end: u32) {
        self.push(Tag { kind: AnyKind::WHITESPACE.to_raw(), blanks: 0 }, end);
    }

    #[inline]
    fn push(&mut self, tag: Tag, end: u32) {
        let token = self.cache.token(tag.into(), self.text, Span::new(self.built, end));
        self.elements.push(NodeOrToken::Token(token));
        self.built = end;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::Node;

    #[test]
    fn blanks_are_kept_but_belong_to_no_span() {
        for width in [0, 1, 255, 256, 1000] {
            let text = format!("{0}a{0}b{0}", " ".repeat(width));
            let [a, b] = ['a', 'b'].map(|letter| text.find(letter).map(|at| Span::from(at..at + 1)).unwrap());
            let mut builder = Builder::new(&text);
            let start = builder.checkpoint(a.start);
            builder.token(AnyKind(2), a);
            builder.token(AnyKind(2), b);
            builder.wrap(start, AnyKind(3));
            let tree = builder.finish(AnyKind(4));

            assert_eq!(tree.to_string(), text);
            let node = Node::root(&tree).node(AnyKind(3)).unwrap();
            assert_eq!(node.span, a.cover(b));
            assert_eq!(node.tokens().map(|it| (it.text, it.span)).collect::<Vec<_>>(), [("a", a), ("b", b)]);
        }
    }
}
