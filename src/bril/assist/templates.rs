//! The snippets of Bril, by the place where each can stand.

use crate::ir::assist::Template;

pub const ITEMS: &[Template] = &[
    Template {
        prefix: "function",
        name: "Function",
        summary: "A function that returns a value",
        body: "@‹name›(‹x: int›): ‹int› {\n  ‹›\n  ret ‹x›;\n}",
    },
    Template {
        prefix: "main",
        name: "Main",
        summary: "The function at which a program starts",
        body: "@main {\n  ‹›\n}",
    },
];

const PHI: Template = Template {
    prefix: "phi",
    name: "Phi",
    summary: "A phi with two entries",
    body: "phi ‹first› .‹then› ‹second› .‹else›;",
};

const CONSTANT: Template =
    Template { prefix: "const", name: "Constant", summary: "A constant", body: "const ‹1›;" };

const BRANCH: Template =
    Template {
        prefix: "br", name: "Branch", summary: "A conditional branch", body: "br ‹condition› .‹then› .‹else›;"
    };

/// After `x: int =`.
pub const OPERATIONS: &[Template] = &[PHI, CONSTANT];

pub const INSTRUCTIONS: &[Template] = &[
    Template { body: "‹value›: ‹int› = phi ‹first› .‹then› ‹second› .‹else›;", ..PHI },
    Template { body: "‹one›: ‹int› = const ‹1›;", ..CONSTANT },
    BRANCH,
];
