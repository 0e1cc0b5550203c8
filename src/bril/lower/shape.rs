//! The parts of one instruction, and whether they are those that its opcode calls for.

use super::annotations::with_near_word;
use crate::bril::listing::PLACEHOLDER;
use crate::bril::ops::{Op, Takes, Yields};
use crate::bril::syntax::{Kind, Node, Token};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::rules::near_names::slips;
use crate::rules::wording::{counted, inflected};
use crate::text::Span;

pub struct Shape<'t> {
    pub span: Span,
    pub destination: Option<Node<'t>>,
    pub opcode: Option<Token<'t>>,
    pub op: Option<Op>,
    /// The names and literals after the opcode, or among what could not be parsed.
    pub operands: Vec<Token<'t>>,
    pub is_parsed: bool,
}

impl<'t> Shape<'t> {
    pub fn read(instruction: Node<'t>) -> Shape<'t> {
        let opcode = instruction.token(Kind::Opcode);
        let junk = instruction.node(Kind::Junk);
        let is_operand = |token: &Token<'_>| {
            matches!(token.kind, Kind::Word | Kind::LabelName | Kind::FunctionName) || token.kind.is_literal()
        };
        Shape {
            span: instruction.span,
            destination: instruction.node(Kind::Variable),
            opcode,
            op: opcode.and_then(|opcode| Op::named(opcode.text)),
            operands: instruction.tokens().chain(junk.into_iter().flat_map(Node::tokens)).filter(is_operand).collect(),
            is_parsed: junk.is_none(),
        }
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Token<'t>> {
        self.operands.iter().copied().filter(move |token| token.kind == kind)
    }

    /// Whether an instruction without a known opcode may be meant to leave its block.
    pub fn may_jump(&self) -> bool {
        let returns = self.opcode.is_some_and(|it| it.text.starts_with("ret") || slips(it.text, "ret").is_some());
        self.destination.is_none() && (returns || self.all(Kind::LabelName).next().is_some())
    }

    /// The first thing that is wrong with the number or the sort of a parsed instruction's parts.
    pub fn mistake(&self) -> Option<Diagnostic> {
        let opcode = self.opcode.filter(|_| self.is_parsed)?;
        let Some(op) = self.op else { return Some(unknown_opcode(opcode)) };
        let arguments = self.all(Kind::Word).count();
        let labels = if op == Op::Phi { arguments } else { op.info().labels };
        let wanted = match op.info().takes {
            Takes::Exactly(types) => types.len(),
            Takes::Several => arguments,
        };
        self.wrong_destination(op, opcode)
            .or_else(|| self.bare_name(op, Kind::FunctionName, usize::from(op == Op::Call), '@'))
            .or_else(|| self.bare_name(op, Kind::LabelName, op.info().labels, '.'))
            .or_else(|| self.wrong_count(opcode, Kind::FunctionName, usize::from(op == Op::Call), "function"))
            .or_else(|| self.wrong_count(opcode, Kind::Word, wanted, "argument"))
            .or_else(|| self.wrong_count(opcode, Kind::LabelName, labels, "label"))
    }

    /// The error for an `__undefined` that is more than copied by a phi or a `set`.
    pub fn escaped_placeholder(&self) -> Option<Diagnostic> {
        let found = self.all(Kind::Word).find(|word| word.text == PLACEHOLDER)?;
        let message = format!("`{PLACEHOLDER}` is no variable, so reading it stops the program");
        let error = Diagnostic::new(Code::UndefinedValue, found.span, message);
        (self.is_parsed && !matches!(self.op, Some(Op::Phi | Op::Set)))
            .then(|| error.label("it marks a phi argument that has no value"))
    }

    fn wrong_destination(&self, op: Op, opcode: Token<'_>) -> Option<Diagnostic> {
        match (op.info().yields, self.destination) {
            (Yields::Value(_), None) => {
                let message = format!("`{0}` needs a destination, as in `name: type = {0} …`", opcode.text);
                Some(Diagnostic::new(Code::ArgumentCount, opcode.span, message))
            }
            (Yields::Nothing, Some(destination)) => {
                let message = format!("`{}` has no result to assign", opcode.text);
                let fix = remove_destination(destination.span, opcode.span);
                Some(Diagnostic::new(Code::NamedVoid, destination.span, message).with_fix(fix))
            }
            _ => None,
        }
    }

    /// The error for a label or a function that is written without its sigil.
    fn bare_name(&self, op: Op, kind: Kind, wanted: usize, sigil: char) -> Option<Diagnostic> {
        let missing = wanted.checked_sub(self.all(kind).count())?;
        let bare: Vec<Token<'_>> = match op.info().takes {
            Takes::Exactly(types) => self.all(Kind::Word).skip(types.len()).collect(),
            Takes::Several => self.all(Kind::Word).take(1).collect(),
        };
        let first = bare.first().filter(|_| bare.len() == missing)?;
        let what = if kind == Kind::LabelName { "label" } else { "function" };
        let mut rewrite = Rewrite::default();
        bare.iter().for_each(|name| rewrite.insert(name.span.start, sigil.to_string()));
        let message = format!("`{}` needs a {what}, and a {what}'s name starts with `{sigil}`", op.info().name);
        let fix = Fix::new(format!("Insert `{sigil}`"), rewrite);
        Some(Diagnostic::new(Code::ArgumentCount, first.span, message).with_fix(fix))
    }

    fn wrong_count(&self, opcode: Token<'_>, kind: Kind, wanted: usize, what: &str) -> Option<Diagnostic> {
        let found = self.all(kind).count();
        (found != wanted).then(|| {
            let span = self.all(kind).nth(wanted).map_or(opcode.span, |extra| extra.span);
            let error = miscount(span, opcode.text, wanted, found, what);
            if self.op == Some(Op::Phi) { error.label("a phi has one label for each argument") } else { error }
        })
    }
}

/// The error for an operation or a function that is given the wrong number of `what`.
pub fn miscount(span: Span, taker: &str, wanted: usize, found: usize, what: &str) -> Diagnostic {
    let wanted = if wanted == 0 { format!("no {}", inflected(what, 0)) } else { counted(wanted, what) };
    Diagnostic::new(Code::ArgumentCount, span, format!("`{taker}` takes {wanted}, but is given {found}"))
}

pub fn remove_destination(destination: Span, opcode: Span) -> Fix {
    Fix::new("Remove the destination", Rewrite::replacing(Span::new(destination.start, opcode.start), ""))
}

fn unknown_opcode(opcode: Token<'_>) -> Diagnostic {
    let error = Diagnostic::new(Code::Syntax, opcode.span, format!("unknown operation `{}`", opcode.text));
    let typed = match opcode.text {
        "return" => "ret",
        "goto" => "jmp",
        "branch" | "if" => "br",
        "copy" | "mov" => "id",
        other => other,
    };
    with_near_word(error, typed, Op::ALL.iter().map(|op| op.info().name))
}
