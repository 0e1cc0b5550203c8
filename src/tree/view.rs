//! Reads a green tree, keeping track of offsets.

use std::marker::PhantomData;

use rowan::{GreenNode, GreenNodeData, GreenTokenData, NodeOrToken, TextSize};

use super::Kind;
use super::tag::Tag;
use crate::text::Span;

#[derive(Clone, Copy, Debug)]
pub struct Node<'t, K> {
    pub kind: K,
    pub span: Span,
    green: &'t GreenNodeData,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'t, K> {
    pub kind: K,
    pub span: Span,
    /// With a stand-in for each byte that is not UTF-8; `span` leads to the real bytes.
    pub text: &'t str,
}

#[derive(Clone, Copy, Debug)]
pub enum Element<'t, K> {
    Node(Node<'t, K>),
    Token(Token<'t, K>),
}

impl<'t, K: Kind> Node<'t, K> {
    pub fn root(tree: &'t GreenNode) -> Node<'t, K> {
        Node { kind: K::from_raw(Tag::from(tree.kind()).kind), span: Span::new(0, tree.text_len().into()), green: tree }
    }

    /// The children, trivia included.
    pub fn all_children(self) -> Elements<'t, K> {
        let offset = self.span.end - u32::from(self.green.text_len());
        Elements { children: self.green.children(), offset, kind: PhantomData }
    }

    /// The last child, found without a walk over the others.
    pub fn last_child(self) -> Option<Element<'t, K>> {
        let last = self.green.children().next_back()?;
        Some(Element::new(last, self.span.end - u32::from(last.text_len())))
    }

    /// How many children are nodes, counted without a look into any.
    pub fn node_count(self) -> usize {
        self.green.children().filter(|child| child.as_node().is_some()).count()
    }

    pub fn children(self) -> impl Iterator<Item = Element<'t, K>> + Clone {
        self.all_children().filter(|child| !child.kind().is_trivia())
    }

    /// The children that are nodes.
    pub fn nodes(self) -> impl Iterator<Item = Node<'t, K>> + Clone {
        self.all_children().filter_map(Element::node)
    }

    /// The children that are tokens.
    pub fn tokens(self) -> impl Iterator<Item = Token<'t, K>> + Clone {
        self.children().filter_map(Element::token)
    }

    pub fn node(self, kind: K) -> Option<Node<'t, K>> {
        self.nodes().find(|node| node.kind == kind)
    }

    pub fn token(self, kind: K) -> Option<Token<'t, K>> {
        self.tokens().find(|token| token.kind == kind)
    }

    /// Every token at any depth, in order, trivia included.
    pub fn leaves(self) -> impl Iterator<Item = Token<'t, K>> {
        let mut open = vec![self.all_children()];
        std::iter::from_fn(move || {
            loop {
                match open.last_mut()?.next() {
                    Some(Element::Token(token)) => return Some(token),
                    Some(Element::Node(node)) => open.push(node.all_children()),
                    None => drop(open.pop()),
                }
            }
        })
    }

    /// This node, its child that holds the byte at `offset`, and so on down to a token.
    pub fn path_to(self, offset: u32) -> impl Iterator<Item = Element<'t, K>> {
        std::iter::successors(Some(Element::Node(self)), move |parent| {
            parent.node()?.all_children().find(|child| child.span().start <= offset && offset < child.span().end)
        })
    }
}

impl<'t, K: Kind> Element<'t, K> {
    /// `offset` is where the blanks before it start.
    #[inline]
    fn new(green: NodeOrToken<&'t GreenNodeData, &'t GreenTokenData>, offset: u32) -> Element<'t, K> {
        let place = |Tag { kind, blanks }, length: TextSize| {
            (K::from_raw(kind), Span::new(offset + u32::from(blanks), offset + u32::from(length)))
        };
        match green {
            NodeOrToken::Node(green) => {
                let (kind, span) = place(green.kind().into(), green.text_len());
                Element::Node(Node { kind, span, green })
            }
            NodeOrToken::Token(token) => {
                let (kind, span) = place(token.kind().into(), token.text_len());
                let text = token.text().get((span.start - offset) as usize..).unwrap_or_default();
                Element::Token(Token { kind, span, text })
            }
        }
    }

    pub fn kind(self) -> K {
        match self {
            Element::Node(node) => node.kind,
            Element::Token(token) => token.kind,
        }
    }

    pub fn span(self) -> Span {
        match self {
            Element::Node(node) => node.span,
            Element::Token(token) => token.span,
        }
    }

    pub fn node(self) -> Option<Node<'t, K>> {
        match self {
            Element::Node(node) => Some(node),
            Element::Token(_) => None,
        }
    }

    pub fn token(self) -> Option<Token<'t, K>> {
        match self {
            Element::Token(token) => Some(token),
            Element::Node(_) => None,
        }
    }
}

#[derive(Clone)]
pub struct Elements<'t, K> {
    children: rowan::Children<'t>,
    offset: u32,
    kind: PhantomData<K>,
}

impl<'t, K: Kind> Iterator for Elements<'t, K> {
    type Item = Element<'t, K>;

    #[inline]
    fn next(&mut self) -> Option<Element<'t, K>> {
        let child = Element::new(self.children.next()?, self.offset);
        self.offset = child.span().end;
        Some(child)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.children.size_hint()
    }
}

impl<K: Kind> ExactSizeIterator for Elements<'_, K> {}
