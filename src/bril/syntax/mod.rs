//! Bril's text form as a lossless tree.
//!
//! Parsing never fails, and a mistake costs the statement that holds it. No token spans two lines.
//!
//! ```text
//! Root        = (Import | Function | Junk)*
//! Import      = "from" String "import" FunctionName ("as" FunctionName)? ("," …)* ";"
//! Function    = FunctionName Parameters? (":" Type)? Body
//! Parameters  = "(" (Variable ","?)* ")"
//! Variable    = Word (":" Type)?
//! Type        = (TypeName "<")* TypeName ">"*
//! Body        = "{" (Label | Instruction)* "}"
//! Label       = LabelName ":"
//! Instruction = (Variable "=")? Opcode (Word | LabelName | FunctionName | literal)* ";"
//! ```
//!
//! A node that could not be parsed to its end holds a `Junk` node, which may be empty.

mod chunks;
mod grammar;
mod habits;
mod lexer;
mod parser;
#[cfg(test)]
mod tests;

pub use chunks::{cut, recognises};
pub use grammar::parse;
pub use lexer::Lexer;

use super::types::Type;
use crate::tree::{self, syntax_kinds};

syntax_kinds! {
    pub enum Kind {
        /// A variable's name.
        Word,
        /// `@main`
        FunctionName,
        /// `.loop`
        LabelName,
        Integer,
        Float,
        Character,
        String,
        Colon,
        Semicolon,
        Comma,
        Equals,
        OpenParen,
        CloseParen,
        OpenBrace,
        CloseBrace,
        OpenAngle,
        CloseAngle,
        Unknown,

        // No word is reserved: the parser gives a word one of these kinds by its place.
        Opcode,
        TypeName,
        /// `true` or `false` after `const`.
        Boolean,
        /// `from`, `import` or `as`.
        Keyword,

        Root,
        Import,
        Function,
        Parameters,
        /// A parameter or an instruction's destination, with its type.
        Variable,
        Type,
        Body,
        Label,
        Instruction,
        Junk,
    }
}

impl Kind {
    pub fn is_literal(self) -> bool {
        matches!(self, Kind::Integer | Kind::Float | Kind::Character | Kind::Boolean)
    }

    pub fn type_of_literal(self) -> Type {
        match self {
            Kind::Integer => Type::INT,
            Kind::Float => Type::FLOAT,
            Kind::Character => Type::CHAR,
            _ => Type::BOOL,
        }
    }
}

pub type Node<'t> = tree::Node<'t, Kind>;
pub type Token<'t> = tree::Token<'t, Kind>;
