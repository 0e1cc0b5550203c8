//! Bril's grammar, and how to go on after a mistake.
//!
//! Line breaks mean nothing to Bril. They are heeded only in text that is wrong however it is read.

use rustc_hash::FxHashSet;

use super::chunks::is_json;
use super::parser::Parser;
use super::{Kind, habits};
use crate::bril::ops::{Op, Yields};
use crate::bril::types::Base;
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::text::{Span, with_stand_ins};
use crate::tree::GreenNode;

const MAX_NESTING: usize = 1000;

type Parsed = Result<(), Box<Diagnostic>>;

/// The tree of a chunk, and its syntax errors.
pub fn parse(text: &[u8]) -> (GreenNode, Vec<Diagnostic>) {
    let shown = with_stand_ins(text);
    let mut p = Parser::new(text, &shown);
    if is_json(text) {
        let message = "this is Bril's JSON form; convert it to text with `bril2txt`";
        p.recover(Diagnostic::new(Code::NotText, p.span(), message), |_| true);
    }
    let variables = p.assigned_words().filter_map(Op::named).collect();
    let mut grammar = Grammar { p, variables };
    while !grammar.p.at_end() {
        grammar.item();
    }
    grammar.p.finish()
}

struct Grammar<'a> {
    p: Parser<'a>,
    /// The opcodes that are also the names of variables.
    variables: FxHashSet<Op>,
}

impl Grammar<'_> {
    fn item(&mut self) {
        if self.p.at(Kind::FunctionName) {
            self.function();
        } else if at_import(&self.p) {
            self.statement(Kind::Import, Self::import);
        } else {
            let mistake = habits::stray(&self.p, "a function, such as `@main { … }`");
            self.p.recover(mistake, |p| !at_header(p) && !at_import(p));
        }
    }

    fn import(&mut self) -> Parsed {
        self.p.bump_as(Kind::Keyword);
        self.expect(Kind::String, "a path in quotes")?;
        if !self.keyword("import") {
            return Err(self.p.expected("`import`").into());
        }
        loop {
            self.imported_name()?;
            if self.keyword("as") {
                self.imported_name()?;
            }
            if !self.p.eat(Kind::Comma) {
                return self.punctuation(Kind::Semicolon, ";");
            }
        }
    }

    fn imported_name(&mut self) -> Parsed {
        if at_header(&self.p) || !self.p.eat(Kind::FunctionName) {
            return Err(self.p.expected("a function's name").into());
        }
        Ok(())
    }

    fn function(&mut self) {
        let start = self.p.open();
        let name = self.p.span();
        self.p.bump();
        let header = self.header();
        let is_sound = header.is_ok();
        if let Err(mistake) = header {
            // Parameters may go on over several lines, so look for the brace until a statement shows.
            let is_statement = |p: &Parser<'_>| {
                p.at(Kind::LabelName) || p.rest_of_line().find(|&kind| is_delimiter(kind)) == Some(Kind::Semicolon)
            };
            let ends_header = |p: &Parser<'_>| p.at_line_start() && (at_header(p) || is_statement(p));
            self.p.recover(*mistake, |p| !p.at(Kind::OpenBrace) && !p.at(Kind::CloseBrace) && !ends_header(p));
        }
        if !self.p.at_end() && !at_header(&self.p) {
            self.body(is_sound.then_some(name));
        }
        self.p.close(start, Kind::Function);
    }

    fn header(&mut self) -> Parsed {
        if self.p.at(Kind::OpenParen) {
            self.node(Kind::Parameters, Self::parameters)?;
        }
        if let Some(mistake) = habits::arrow(&self.p) {
            return Err(mistake.into());
        }
        self.annotation()?;
        if self.p.at(Kind::OpenBrace) { Ok(()) } else { self.punctuation(Kind::OpenBrace, "{") }
    }

    fn parameters(&mut self) -> Parsed {
        self.p.bump();
        let mut more = !self.p.at(Kind::CloseParen);
        while more {
            if !self.p.at(Kind::Word) {
                return Err(self.p.expected("a parameter such as `n: int`").into());
            }
            if let Some(mistake) = habits::type_first(&self.p, &[Kind::Comma, Kind::CloseParen]) {
                return Err(mistake.into());
            }
            self.node(Kind::Variable, |this| {
                this.p.bump();
                if this.p.at(Kind::Colon) { this.annotation() } else { Err(this.p.expected("`:` and a type").into()) }
            })?;
            more = self.p.eat(Kind::Comma);
        }
        self.expect(Kind::CloseParen, "`,` or `)`")
    }

    /// `name` is that of a function whose header had no error.
    fn body(&mut self, name: Option<Span>) {
        let start = self.p.open();
        self.p.eat(Kind::OpenBrace);
        while !self.p.at_end() && !self.p.at(Kind::CloseBrace) && !at_header(&self.p) {
            if self.p.at(Kind::LabelName) {
                self.statement(Kind::Label, |this| {
                    this.p.bump();
                    this.punctuation(Kind::Colon, ":")
                });
            } else {
                self.statement(Kind::Instruction, Self::instruction);
            }
        }
        let is_closed = self.p.eat(Kind::CloseBrace);
        if !is_closed && let Some(name) = name {
            let mistake = self.p.expected("`}`").related(name, "this function is never closed");
            self.p.recover(mistake, |_| false);
        }
        self.p.close(start, Kind::Body);
    }

    /// A node that, if it is wrong, takes in the rest of its line up to a `;`.
    fn statement(&mut self, kind: Kind, parse: impl FnOnce(&mut Self) -> Parsed) {
        let start = self.p.open();
        let first = self.p.span();
        if let Err(mistake) = parse(self) {
            let mut ended = false;
            self.p.recover(*mistake, |p| {
                let goes_on = p.span() == first || !(ended || p.at_line_start() || p.at(Kind::CloseBrace));
                ended = p.at(Kind::Semicolon);
                goes_on
            });
        }
        self.p.close(start, kind);
    }

    fn instruction(&mut self) -> Parsed {
        if !self.p.at(Kind::Word) {
            return Err(habits::stray(&self.p, "an instruction or a label").into());
        }
        if let Some(mistake) = habits::type_first(&self.p, &[Kind::Equals]) {
            return Err(mistake.into());
        }
        let assigns = self.at_destination();
        if assigns {
            self.destination()?;
        }
        let op = Op::named(self.p.word());
        self.p.bump_as(Kind::Opcode);
        if op == Some(Op::Const) && assigns {
            self.literal()?;
        } else {
            self.operands()?;
        }
        self.punctuation(Kind::Semicolon, ";")
    }

    /// Reads up to the opcode.
    fn destination(&mut self) -> Parsed {
        let name = self.p.span();
        let may_be_label = self.p.rest_of_line().take(3).eq([Kind::Word, Kind::Colon]);
        let variable = self.node(Kind::Variable, |this| {
            this.p.bump();
            this.annotation()
        });
        if may_be_label && variable.is_err() {
            let fix = Fix::new("Insert `.`", Rewrite::replacing(Span::at(name.start), "."));
            let message = "expected a type after `:`; a label's name starts with `.`";
            return Err(Diagnostic::new(Code::Syntax, self.p.previous_span(), message).with_fix(fix).into());
        }
        variable?;
        self.expect(Kind::Equals, "`=`")?;
        let is_effect = Op::named(self.p.word()).is_some_and(|op| op.info().yields == Yields::Nothing);
        if let Some(mistake) = habits::infix(&self.p) {
            Err(mistake.into())
        } else if self.at_literal() {
            let fix = Fix::new("Insert `const`", Rewrite::replacing(Span::at(self.p.span().start), "const "));
            Err(self.p.unexpected("`const` before a literal").with_fix(fix).into())
        } else if !self.p.at(Kind::Word) || self.at_destination() || (self.p.at_line_start() && is_effect) {
            Err(self.p.expected("an operation").into())
        } else {
            Ok(())
        }
    }

    fn literal(&mut self) -> Parsed {
        match self.p.peek(0) {
            Some(Kind::Word) if self.at_literal() => self.p.bump_as(Kind::Boolean),
            _ if self.at_literal() => self.p.bump(),
            _ if let Some(mistake) = habits::capital_truth(&self.p) => return Err(mistake.into()),
            _ => return Err(self.p.expected("a number, `true`, `false` or one character in quotes").into()),
        }
        Ok(())
    }

    fn operands(&mut self) -> Parsed {
        while let Some(kind) = self.p.peek(0).filter(|_| !self.at_next_statement()) {
            match kind {
                Kind::Word | Kind::LabelName | Kind::FunctionName => self.p.bump(),
                _ if self.p.at_line_start() => break,
                _ if kind.is_literal() => return Err(habits::literal_operand(&self.p, kind).into()),
                Kind::Comma | Kind::OpenParen => return Err(habits::punctuated_operands(&self.p).into()),
                _ => break,
            }
        }
        Ok(())
    }

    /// An optional `: type`.
    fn annotation(&mut self) -> Parsed {
        if !self.p.eat(Kind::Colon) {
            return Ok(());
        }
        if let Some(mistake) = habits::foreign_pointer(&self.p) {
            return Err(mistake.into());
        }
        self.expect_type_name()?;
        self.node(Kind::Type, |this| {
            let mut depth = 0;
            this.p.bump_as(Kind::TypeName);
            while this.p.eat(Kind::OpenAngle) {
                depth += 1;
                if depth > MAX_NESTING {
                    let message = "this type is nested more than 1,000 deep";
                    return Err(Diagnostic::new(Code::Limit, this.p.previous_span(), message).into());
                }
                this.expect_type_name()?;
                this.p.bump_as(Kind::TypeName);
            }
            (0..depth).try_for_each(|_| this.punctuation(Kind::CloseAngle, ">"))
        })
    }

    fn expect_type_name(&self) -> Parsed {
        let is_known = self.p.word() == "ptr" || Base::named(self.p.word()).is_some();
        if self.p.at(Kind::Word) && (is_known || !self.p.at_line_start()) {
            return Ok(());
        }
        Err(self.p.expected("a type").into())
    }

    fn at_literal(&self) -> bool {
        self.p.peek(0).is_some_and(Kind::is_literal) || matches!(self.p.word(), "true" | "false")
    }

    fn at_destination(&self) -> bool {
        self.p.at(Kind::Word) && matches!(self.p.peek(1), Some(Kind::Colon | Kind::Equals))
    }

    /// Whether what looks like one more operand really follows a forgotten `;`.
    fn at_next_statement(&self) -> bool {
        let is_opcode = || Op::named(self.p.word()).is_some_and(|op| !self.variables.contains(&op));
        self.at_destination()
            || (self.p.at(Kind::LabelName) && self.p.peek(1) == Some(Kind::Colon))
            || (self.p.at_line_start() && (is_opcode() || at_header(&self.p)))
    }

    fn node(&mut self, kind: Kind, parse: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        let start = self.p.open();
        let parsed = parse(self);
        self.p.close(start, kind);
        parsed
    }

    fn keyword(&mut self, word: &str) -> bool {
        let found = self.p.word() == word;
        if found {
            self.p.bump_as(Kind::Keyword);
        }
        found
    }

    fn expect(&mut self, kind: Kind, what: &str) -> Parsed {
        if self.p.eat(kind) { Ok(()) } else { Err(self.p.expected(what).into()) }
    }

    /// Expects a mark, and offers to insert it where the line ends without it.
    fn punctuation(&mut self, kind: Kind, mark: &str) -> Parsed {
        if self.p.eat(kind) {
            return Ok(());
        }
        let mut mistake = self.p.expected(&format!("`{mark}`"));
        if self.p.at_line_start() && kind != Kind::CloseAngle {
            let text = if kind == Kind::OpenBrace { " {" } else { mark };
            let rewrite = Rewrite::replacing(Span::at(self.p.previous_span().end), text);
            mistake = mistake.with_fix(Fix::new(format!("Insert `{mark}`"), rewrite));
        }
        Err(mistake.into())
    }
}

fn at_import(p: &Parser<'_>) -> bool {
    p.word() == "from" && p.peek(1) == Some(Kind::String)
}

/// Whether a line begins here that opens a function.
fn at_header(p: &Parser<'_>) -> bool {
    p.at(Kind::FunctionName)
        && p.at_line_start()
        && matches!(p.peek(1), Some(Kind::OpenParen | Kind::OpenBrace | Kind::Colon))
        && p.rest_of_line().find(|&kind| is_delimiter(kind)) != Some(Kind::Semicolon)
}

fn is_delimiter(kind: Kind) -> bool {
    matches!(kind, Kind::Semicolon | Kind::OpenBrace)
}
