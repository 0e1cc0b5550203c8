//! The snippets of LLVM IR, by the place where each can stand.

use crate::ir::assist::Template;

pub const ITEMS: &[Template] = &[Template {
    prefix: "define",
    name: "Function",
    summary: "A function with an entry block",
    body: "define ‹i32› @‹name›(‹i32 %x›) {\nentry:\n  ‹›\n  ret ‹i32› ‹0›\n}",
}];

const PHI: Template = Template {
    prefix: "phi",
    name: "Phi",
    summary: "A phi with two entries",
    body: "phi ‹i32› [ ‹0›, %‹entry› ], [ ‹%next›, %‹latch› ]",
};

/// After `%x =`.
pub const OPERATIONS: &[Template] = &[PHI];

pub const INSTRUCTIONS: &[Template] = &[
    Template { body: "%‹value› = phi ‹i32› [ ‹0›, %‹entry› ], [ ‹%next›, %‹latch› ]", ..PHI },
    Template {
        prefix: "br",
        name: "Branch",
        summary: "A conditional branch",
        body: "br i1 %‹condition›, label %‹then›, label %‹else›",
    },
    Template {
        prefix: "switch",
        name: "Switch",
        summary: "A switch with one case",
        body: "switch ‹i32› %‹value›, label %‹otherwise› [\n    ‹i32› ‹0›, label %‹case›\n  ]",
    },
    Template {
        prefix: "loop",
        name: "Counted loop",
        summary: "A loop that counts up from zero",
        body: "\
br label %‹head›
‹head›:
  %‹i› = phi ‹i32› [ 0, %‹entry› ], [ %‹i›.next, %‹body› ]
  %‹i›.more = icmp slt ‹i32› %‹i›, ‹%n›
  br i1 %‹i›.more, label %‹body›, label %‹done›
‹body›:
  %‹i›.next = add ‹i32› %‹i›, 1
  br label %‹head›
‹done›:
  ‹›",
    },
];
