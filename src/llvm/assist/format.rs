//! Lays out LLVM IR as LLVM prints it.

use crate::ir::assist::{Gap, Spacing};
use crate::llvm::syntax::SyntaxKind::{self, *};
use crate::llvm::syntax::{self, Element, Node, Token};
use crate::text::{Edit, Span};

const INSTRUCTION: usize = 2;
/// Of a debug record, and of a case.
const NESTED: usize = 4;
/// Of the destinations of an `invoke`, and of the clauses of a `landingpad`.
const CONTINUATION: usize = 10;
const PREDECESSORS_COLUMN: usize = 50;

pub fn format(text: &[u8], newline: &'static str) -> Vec<Edit> {
    let parse = syntax::parse(text);
    let mut layout = Layout { text, spacing: Spacing::new(text, newline), last: None, next: None };
    let has_error = |item: Node<'_>| is_broken(item) || parse.errors.iter().any(|error| item.span.contains(error.span));
    for item in Node::root(&parse.tree).all_children() {
        match item {
            Element::Node(item) if has_error(item) => layout.spacing.skip(item.span),
            Element::Node(item) => {
                layout.next = Some(Gap::Line(0));
                layout.node(item);
            }
            Element::Token(token) => layout.token(token, Root),
        }
    }
    layout.spacing.finish()
}

fn is_broken(item: Node<'_>) -> bool {
    match item.kind {
        Function | Body => item.nodes().any(is_broken),
        kind => matches!(kind, Broken | BrokenHeader | BrokenInstruction | OutdatedInstruction),
    }
}

/// LLVM prints these two attributes without a space after the comma.
fn lists_tightly(node: Node<'_>) -> bool {
    node.kind == Attribute
        && node.token(AttributeWord).is_some_and(|it| matches!(it.text, "allocsize" | "vscale_range"))
}

/// A token's kind, and that of the node which holds it.
type Placed = (SyntaxKind, SyntaxKind);

struct Layout<'a> {
    text: &'a [u8],
    spacing: Spacing<'a>,
    last: Option<(Placed, Span)>,
    /// The gap before the next token, where its place in the tree settles that.
    next: Option<Gap>,
}

impl Layout<'_> {
    fn node(&mut self, node: Node<'_>) {
        let opcode = (node.kind == Instruction).then(|| node.token(Opcode)).flatten().map_or("", |token| token.text);
        for child in node.all_children() {
            let tight = (child.kind() == Integer && lists_tightly(node)).then_some(Gap::TIGHT);
            self.next = self.next.or(own_line(node.kind, opcode, child).map(Gap::Line)).or(tight);
            match child {
                Element::Node(list) if list.kind == OperandList && opcode == "switch" => self.cases(list),
                Element::Node(child) => self.node(child),
                Element::Token(token) => self.token(token, node.kind),
            }
        }
    }

    fn cases(&mut self, list: Node<'_>) {
        let mut operands = 0;
        for child in list.all_children() {
            match child {
                Element::Node(operand) => {
                    self.next = (operands % 2 == 0).then_some(Gap::Line(NESTED));
                    operands += 1;
                    self.node(operand);
                }
                Element::Token(token) => {
                    self.next = (token.kind == CloseBracket).then_some(Gap::Line(INSTRUCTION));
                    self.token(token, list.kind);
                }
            }
        }
    }

    fn token(&mut self, token: Token<'_>, parent: SyntaxKind) {
        match token.kind {
            Whitespace => return,
            Comment => self.comment(token, parent),
            kind => {
                let inline = || self.last.map_or(Gap::SPACE, |(last, _)| gap(last, (kind, parent)));
                self.spacing.token(token.span, self.next.take().unwrap_or_else(inline));
            }
        }
        self.last = Some(((token.kind, parent), token.span));
    }

    fn comment(&mut self, comment: Token<'_>, parent: SyntaxKind) {
        let lists_predecessors =
            comment.text.starts_with("; preds =") || comment.text.starts_with("; No predecessors!");
        match (self.last, parent) {
            (Some(((Label, Body), label)), Body) if lists_predecessors => {
                let width = std::string::String::from_utf8_lossy(label.of(self.text)).chars().count();
                let spaces = PREDECESSORS_COLUMN.saturating_sub(width).max(1);
                self.spacing.token(comment.span, Gap::Inline { spaces, wrapped: None });
            }
            (_, Body) => self.spacing.comment(comment.span, Some(INSTRUCTION)),
            _ => self.spacing.comment(comment.span, None),
        }
    }
}

/// The indentation of a child that begins a line. `opcode` is that of the parent, if it has one.
fn own_line(parent: SyntaxKind, opcode: &str, child: Element<'_>) -> Option<usize> {
    let word = child.token().map_or("", |token| token.text);
    match (parent, child.kind(), opcode, word) {
        (Body, Label | CloseBrace, ..) => Some(0),
        (Body, Instruction | UseListOrder, ..) => Some(INSTRUCTION),
        (Body, DebugRecord, ..) => Some(NESTED),
        (_, Word, "invoke" | "callbr", "to") | (_, Clause | Flag, "landingpad", _) => Some(CONTINUATION),
        _ => None,
    }
}

fn gap(left: Placed, right: Placed) -> Gap {
    let is_padded =
        |parent| matches!(parent, Incoming | Bundles | StructType | StructConstant | AttributeGroup | UseListOrder);
    let is_tight = match (left, right) {
        (_, (OpenBrace, Body)) => return Gap::Inline { spaces: 1, wrapped: Some(0) },
        ((Comment, _), _) | ((Comma, _), _) => false,
        (_, (Comma | Star | Colon | CloseParen | CloseAngle, _)) | ((OpenParen | OpenAngle | Bang, _), _) => true,
        ((OpenBrace, _), (CloseBrace, _)) => true,
        ((OpenBracket | OpenBrace, parent), _) | (_, (CloseBracket | CloseBrace, parent)) => !is_padded(parent),
        (_, (OpenParen, parent)) => !matches!(parent, FunctionType | Expression | Splat | PtrAuth | SummaryList),
        ((Equals | Bar, Attribute), _) | (_, (Equals | Bar, Attribute)) => true,
        ((Word, StringConstant), _) | (_, (Integer, CallingConvention)) => true,
        _ => false,
    };
    if is_tight { Gap::TIGHT } else { Gap::SPACE }
}
