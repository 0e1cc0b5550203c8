//! Who wrote a function, by its marks. That tells how far it can be taken at its word.

use crate::llvm::model::Global;
use crate::llvm::rules::attributes::OfFunction;
use crate::llvm::rules::body::Body;
use crate::llvm::tables::opcodes::Opcode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    /// A person, or a front end that has no marks of its own.
    Unknown,
    /// clang at `-O0`. C allows a few things that would be mistakes anywhere else.
    Clang,
    /// An optimiser, or rustc. They leave undefined behaviour on paths that a correct program never takes, and
    /// copy bytes that were never written.
    Optimiser,
}

impl Author {
    pub fn of(body: &Body<'_>, header: &Global, attributes: OfFunction<'_>) -> Author {
        let is_from_clang = attributes.text("stack-protector-buffer-size").is_some();
        let is_optimised = match attributes.find("optnone") {
            Some(_) => false,
            // At `-O0`, clang marks a function `noinline` even if it is told to leave `optnone` out.
            None if is_from_clang && (attributes.find("noinline").is_none() || has_optimised_body(body)) => true,
            None => has_hidden_address(header, attributes),
        };
        match (is_optimised, is_from_clang) {
            (true, _) => Author::Optimiser,
            (false, true) => Author::Clang,
            (false, false) => Author::Unknown,
        }
    }
}

/// An optimiser says so of each function whose address is not compared. rustc says so of all, and names a processor.
fn has_hidden_address(header: &Global, attributes: OfFunction<'_>) -> bool {
    let is_local = header.word_among(&["internal", "private"]).is_some();
    let may_name_processor = attributes.text("target-cpu").is_some() || attributes.has_unknown_group();
    header.word("local_unnamed_addr").is_some()
        || (header.word("unnamed_addr").is_some() && (is_local || may_name_processor))
}

/// At `-O0`, clang gives each variable a slot, and marks no lifetimes.
fn has_optimised_body(body: &Body<'_>) -> bool {
    !body.sites().any(|site| site.instruction.opcode == Opcode::Alloca)
        || body.sites().any(|site| site.marks_lifetime())
}
