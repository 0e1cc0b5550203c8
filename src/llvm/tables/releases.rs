//! Which releases of LLVM read a piece of syntax. A keyword carries its own in its table.

use std::fmt;

pub const OLDEST: u8 = 14;
/// The release whose verdict counts where none is named.
pub const REFEREE: u8 = 22;
pub const NEWEST: u8 = 23;
/// Later releases read `i8*` as `ptr`.
pub const LAST_WITH_POINTEES: u8 = 15;

/// The releases from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Releases {
    pub first: u8,
    pub last: u8,
}

impl Releases {
    pub const ALL: Releases = Releases::since(OLDEST);

    pub const fn since(first: u8) -> Releases {
        Releases { first, last: NEWEST }
    }

    pub const fn until(last: u8) -> Releases {
        Releases { first: OLDEST, last }
    }

    pub const fn include(self, release: u8) -> bool {
        self.first <= release && release <= self.last
    }
}

/// A piece of syntax. It displays so as to complete "LLVM 14 cannot read ...".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Described(&'static str),
    Keyword(&'static str),
    /// An opcode and a word after it.
    Flag(&'static str, &'static str),
    /// An opcode, as a constant expression.
    Expression(&'static str),
    Node(&'static str),
    /// A node and one of its fields.
    Field(&'static str, &'static str),
    /// One that an intrinsic used to have.
    Signature(&'static str),
}

impl fmt::Display for Syntax {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Syntax::Described(words) => f.write_str(words),
            Syntax::Keyword(keyword) => write!(f, "`{keyword}`"),
            Syntax::Flag(opcode, flag) => write!(f, "`{opcode} {flag}`"),
            Syntax::Expression(opcode) => write!(f, "`{opcode}` as a constant expression"),
            Syntax::Node(node) => write!(f, "`!{node}`"),
            Syntax::Field(node, field) => write!(f, "the field `{field}` of `!{node}`"),
            Syntax::Signature(intrinsic) => write!(f, "this signature of `@{intrinsic}`"),
        }
    }
}

/// Syntax that only some releases read. The constants below are those that no one keyword stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    pub what: Syntax,
    pub releases: Releases,
}

pub(super) const fn added(first: u8, what: &'static str) -> Feature {
    Feature { what: Syntax::Described(what), releases: Releases::since(first) }
}

const fn removed(after: u8, what: &'static str) -> Feature {
    Feature { what: Syntax::Described(what), releases: Releases::until(after) }
}

pub const OPAQUE_POINTERS: Feature = added(15, "the opaque pointer type `ptr`");
pub const UNWIND_TABLE_KIND: Feature = added(15, "a kind after `uwtable`");
pub const TARGET_TYPES: Feature = added(16, "`target` types");
pub const NAMED_ADDRESS_SPACES: Feature = added(16, "a named address space");
pub const SPLAT: Feature = added(18, "`splat` constants");
pub const LOCAL_NUMBER_GAPS: Feature = added(18, "a gap in the numbering");
pub const UNDECLARED_INTRINSICS: Feature = added(18, "a call of an intrinsic that is not declared");
pub const PTRAUTH: Feature = added(19, "`ptrauth` constants");
pub const DEBUG_RECORDS: Feature = added(19, "debug records");
pub const INRANGE_BOUNDS: Feature = added(19, "`inrange` with bounds");
pub const BLOCK_COMMENTS: Feature = added(20, "`/* */` comments");
pub const COMPUTED_SIZES: Feature = added(21, "a size or an offset that is a node");
pub const DECLARE_VALUE_RECORDS: Feature = added(22, "`#dbg_declare_value`");
pub const FLOAT_SPELLINGS: Feature = added(23, "this spelling of a floating-point constant");
pub const BYTE_TYPES: Feature = added(23, "byte types");
pub const MODULE_ASM_BLOCKS: Feature = added(23, "`module asm` with several strings or with properties");
pub const DEAD_BYTES: Feature = added(23, "a size after `dead_on_return`");
pub const INRANGE_INDEX: Feature = removed(18, "`inrange` on an index");
pub const LONG_LABELS: Feature = removed(16, "a label of more than 1024 bytes");
pub const UNCOUNTED_PARAMETERS: Feature = removed(17, "a numbering that leaves out unnamed parameters");
pub const MMX: Feature = removed(19, "the type `x86_mmx`");
pub const LABEL_PARAMETERS: Feature = removed(20, "a parameter of type `label`");
pub const OPAQUE_VALUES: Feature = removed(20, "a value of an opaque struct");
pub const RECURSIVE_STRUCTS: Feature = removed(19, "a struct that contains itself");

/// The LLVM release behind a compiler, from the way that it names itself in `!llvm.ident`.
pub fn of_producer(ident: &str) -> Option<u8> {
    /// The first rustc 1.x on each LLVM release from [`OLDEST`] on.
    const RUSTC: [u32; 9] = [60, 65, 70, 73, 78, 82, 87, 91, 95];
    let number_after = |words: &str| {
        let rest = ident.split_once(words)?.1;
        rest.split(|character: char| !character.is_ascii_digit()).next()?.parse::<u32>().ok()
    };
    if let Some(minor) = number_after("rustc version 1.") {
        return Some(OLDEST - 1 + RUSTC.partition_point(|&first| first <= minor) as u8);
    }
    let release = ["clang version ", "flang version ", "LLVM version "].into_iter().find_map(number_after)?;
    release.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn producers_tell_their_release() {
        assert_eq!(of_producer("Debian clang version 14.0.6"), Some(14));
        assert_eq!(of_producer("rustc version 1.80.1 (3f5fd8dd4 2024-08-06)"), Some(18));
        assert_eq!(of_producer("my compiler, version 3"), None);
    }
}
