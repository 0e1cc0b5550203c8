//! Lays out Bril as `bril2txt` prints it.

use crate::bril::syntax::{self, Kind, Node};
use crate::ir::assist::{Gap, Spacing};
use crate::text::Edit;
use crate::tree::Element;

const INDENT: usize = 2;

pub fn format(text: &[u8], newline: &'static str) -> Vec<Edit> {
    let (tree, _) = syntax::parse(text);
    let mut layout = Layout { spacing: Spacing::new(text, newline), last: Kind::Whitespace, opening: None };
    for item in Node::root(&tree).all_children() {
        match item {
            Element::Node(item) if has_junk(item) => layout.spacing.skip(item.span),
            _ => layout.element(item, Kind::Root),
        }
    }
    layout.spacing.finish()
}

fn has_junk(node: Node<'_>) -> bool {
    node.kind == Kind::Junk || node.nodes().any(has_junk)
}

struct Layout<'a> {
    spacing: Spacing<'a>,
    last: Kind,
    /// The indentation of the line that the next token opens.
    opening: Option<usize>,
}

impl Layout<'_> {
    fn element(&mut self, element: Element<'_, Kind>, parent: Kind) {
        match (element, element.kind()) {
            (Element::Node(node), kind) => {
                match kind {
                    Kind::Import | Kind::Function | Kind::Label => self.opening = Some(0),
                    Kind::Instruction => self.opening = Some(INDENT),
                    _ => {}
                }
                node.all_children().for_each(|child| self.element(child, kind));
            }
            (_, Kind::Whitespace) => {}
            (_, Kind::Comment) => self.spacing.comment(element.span(), (parent == Kind::Body).then_some(INDENT)),
            (_, kind) => {
                let gap = self.opening.take().map_or_else(|| gap(self.last, kind), Gap::Line);
                self.spacing.token(element.span(), gap);
                self.last = kind;
            }
        }
    }
}

fn gap(left: Kind, right: Kind) -> Gap {
    use Kind::*;
    match (left, right) {
        (_, CloseBrace) => Gap::Line(0),
        (_, OpenBrace) => Gap::Inline { spaces: 1, wrapped: Some(0) },
        (OpenParen | OpenAngle, _) => Gap::TIGHT,
        (_, Colon | Semicolon | Comma | OpenParen | CloseParen | OpenAngle | CloseAngle) => Gap::TIGHT,
        _ => Gap::SPACE,
    }
}
