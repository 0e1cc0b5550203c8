//! What a module says of a name that is being changed, as plain data.

use rustc_hash::FxHashSet;

use crate::text::Span;

pub struct Change {
    pub sigil: &'static str,
    pub old: String,
    pub new: String,
    /// The old name is a number, which tools give out anew.
    pub is_numbered: bool,
}

/// A value or a label.
pub struct Local {
    pub is_label: bool,
    /// A type has the same name.
    pub is_also_type: bool,
    /// The position of its function among `functions`.
    pub home: usize,
    /// Those of the module, in order.
    pub functions: Vec<Function>,
}

pub struct Function {
    pub span: Span,
    pub name: String,
    /// Without the quotes that it may have.
    pub bare_name: String,
    /// The names of its values and labels.
    pub locals: FxHashSet<String>,
}

/// A module-level name.
pub struct Symbol {
    /// It is a function or a variable, and so known to a linker.
    pub is_global: bool,
    /// The module does more than declare it.
    pub is_defined: bool,
    /// The module refers to it.
    pub is_used: bool,
    /// Another part of the test has it too.
    pub is_in_other_part: bool,
    /// The module's names in its name space.
    pub names: FxHashSet<String>,
    /// Those of the module's values and labels.
    pub locals: FxHashSet<String>,
}
