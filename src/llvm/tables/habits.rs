//! What other languages call the things that LLVM has, and LLVM's words for them.

use super::opcodes::Opcode::{self, *};

/// An operation or a comparison, whose word in LLVM depends on the type of its operands.
pub struct Family<T: 'static> {
    pub aliases: &'static [&'static str],
    /// The signed one first, where there are two.
    pub on_integers: &'static [T],
    pub on_floats: &'static [T],
}

const fn family<T>(aliases: &'static [&'static str], on_integers: &'static [T], on_floats: &'static [T]) -> Family<T> {
    Family { aliases, on_integers, on_floats }
}

pub const ARITHMETIC: &[Family<Opcode>] = &[
    family(&["+", "plus", "iadd", "addi", "addf", "sadd", "uadd"], &[Add], &[FAdd]),
    family(&["-", "minus", "subtract", "isub", "subi", "subf", "ssub", "usub"], &[Sub], &[FSub]),
    family(&["*", "mult", "times", "multiply", "imul", "muli", "mulf", "smul", "umul", "fmult"], &[Mul], &[FMul]),
    family(&["/", "div", "divide", "idiv", "divi", "divf", "floordiv"], &[SDiv, UDiv], &[FDiv]),
    family(&["//"], &[SDiv, UDiv], &[]),
    family(&["%", "rem", "mod", "modulo", "smod", "imod", "irem", "fmod"], &[SRem, URem], &[FRem]),
    family(&["umod"], &[URem], &[]),
    family(&["<<", "lsl", "sal", "sll", "lshl", "ashl", "lshift"], &[Shl], &[]),
    family(&[">>", "shr", "rshift"], &[AShr, LShr], &[]),
    family(&["sar", "asr", "sra"], &[AShr], &[]),
    family(&["lsr", "srl"], &[LShr], &[]),
    family(&["&", "&&", "bitand"], &[And], &[]),
    family(&["|", "||", "bitor"], &[Or], &[]),
    family(&["^", "bitxor"], &[Xor], &[]),
];

/// As in C, only `!=` holds of a NaN.
pub const COMPARISONS: &[Family<&str>] = &[
    family(&["==", "=", "equal", "seq", "ueq"], &["eq"], &["oeq"]),
    family(&["!=", "neq", "noteq", "sne", "oneq", "one"], &["ne"], &["une"]),
    family(&["<", "lt", "less"], &["slt", "ult"], &["olt"]),
    family(&["<=", "le", "lte", "leq", "slte", "olte"], &["sle", "ule"], &["ole"]),
    family(&[">", "gt", "greater"], &["sgt", "ugt"], &["ogt"]),
    family(&[">=", "ge", "gte", "geq", "sgte", "ogte"], &["sge", "uge"], &["oge"]),
];

pub fn arithmetic(word: &str) -> Option<&'static Family<Opcode>> {
    let is_member = |opcodes: &[Opcode]| opcodes.iter().any(|opcode| opcode.name() == word);
    ARITHMETIC.iter().find(|it| it.aliases.contains(&word) || is_member(it.on_integers) || is_member(it.on_floats))
}

pub fn comparison(word: &str) -> Option<&'static Family<&'static str>> {
    COMPARISONS.iter().find(|it| [it.aliases, it.on_integers, it.on_floats].iter().any(|words| words.contains(&word)))
}

/// The instructions that differ from LLVM's only by their name.
const INSTRUCTIONS: &[(&[&str], Opcode)] = &[
    (&["goto", "jmp", "jump", "branch", "cbr", "condbr", "cond_br", "br_if", "cbranch"], Br),
    (&["return"], Ret),
    (&["alloc", "allocate"], Alloca),
    (&["gep", "getelemptr", "getelementpointer"], GetElementPtr),
];

pub fn instruction(word: &str) -> Option<Opcode> {
    INSTRUCTIONS.iter().find(|(words, _)| words.contains(&word)).map(|(_, opcode)| *opcode)
}

pub const CASTS: &[&str] = &["cast", "convert", "conv", "ext", "extend", "itof", "ftoi", "itofp", "fptoi", "sitof"];
pub const DEFINITIONS: &[&str] = &["def", "fn", "fun", "func", "function"];
pub const COPIES: &[&str] = &["copy", "mov", "move", "id", "const", "assign"];

/// `long` has 64 bits, as it has everywhere but on Windows.
const TYPES: &[(&[&str], &str)] = &[
    (&["bool", "boolean", "_bool", "u1"], "i1"),
    (&["char", "byte", "u8", "int8", "uint8", "int8_t", "uint8_t"], "i8"),
    (&["short", "u16", "int16", "uint16", "int16_t", "uint16_t"], "i16"),
    (&["int", "integer", "unsigned", "signed", "uint", "u32", "int32", "uint32", "int32_t", "uint32_t"], "i32"),
    (&["long", "u64", "int64", "uint64", "int64_t", "uint64_t", "size_t", "usize", "isize"], "i64"),
    (&["f16", "float16"], "half"),
    (&["f32", "float32"], "float"),
    (&["f64", "float64", "real"], "double"),
    (&["str", "string", "pointer"], "ptr"),
];

/// `word` is in lower case.
pub fn type_word(word: &str) -> Option<&'static str> {
    TYPES.iter().find(|(words, _)| words.contains(&word)).map(|(_, ty)| *ty)
}

/// What a generator prints where it has nothing to print, and the language that does so.
pub fn nothing(word: &str) -> Option<&'static str> {
    match word {
        "None" => Some("Python"),
        "(null)" => Some("C"),
        "undefined" => Some("JavaScript"),
        _ => None,
    }
}

pub const NULL_POINTERS: &[&str] = &["null", "NULL", "Null", "nullptr", "nil"];

/// `true` or `false`, in any case.
pub fn truth(word: &str) -> Option<bool> {
    word.to_ascii_lowercase().parse().ok()
}

/// Whether a function of C writes through its variable arguments, as `scanf` does.
pub fn scans(function: &str) -> bool {
    function.ends_with("scanf")
}
