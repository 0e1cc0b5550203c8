//! Bril's operations: one table that the parser, the checks, hover and completion all read.

use super::types::Type;
use crate::ir::Effect;

pub struct OpInfo {
    pub name: &'static str,
    pub takes: Takes,
    /// How many labels it names. A phi names one for each argument instead.
    pub labels: usize,
    pub yields: Yields,
    pub effect: Effect,
    pub summary: &'static str,
}

/// The arguments of an operation. Where their types depend on each other, these are the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Exactly(&'static [Type]),
    /// Any number, or as many as a function's signature asks for.
    Several,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yields {
    Nothing,
    /// The widest type that the result may have.
    Value(Type),
    /// Whatever the callee returns.
    AsCalled,
}

macro_rules! ops {
    (@takes ..) => { Takes::Several };
    (@takes $($argument:ident)*) => { Takes::Exactly(&[$(Type::$argument),*]) };
    (@yields -) => { Yields::Nothing };
    (@yields ?) => { Yields::AsCalled };
    (@yields $result:ident) => { Yields::Value(Type::$result) };
    ($($op:ident $name:literal [$($takes:tt)*] $labels:literal $yields:tt $effect:ident $summary:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Op { $($op,)* }

        impl Op {
            pub const ALL: &[Op] = &[$(Op::$op,)*];

            pub fn named(name: &str) -> Option<Op> {
                match name {
                    $($name => Some(Op::$op),)*
                    _ => None,
                }
            }

            pub fn info(self) -> &'static OpInfo {
                const TABLE: &[OpInfo] = &[$(OpInfo {
                    name: $name,
                    takes: ops!(@takes $($takes)*),
                    labels: $labels,
                    yields: ops!(@yields $yields),
                    effect: Effect::$effect,
                    summary: $summary,
                },)*];
                &TABLE[self as usize]
            }
        }
    };
}

ops! {
    Const      "const"      []            0 ANY     Pure    "The value of a literal.",
    Id         "id"         [ANY]         0 ANY     Pure    "A copy of a variable.",
    Add        "add"        [INT INT]     0 INT     Pure    "The sum of two integers, wrapping at 64 bits.",
    Sub        "sub"        [INT INT]     0 INT     Pure    "The difference of two integers, wrapping at 64 bits.",
    Mul        "mul"        [INT INT]     0 INT     Pure    "The product of two integers, wrapping at 64 bits.",
    Div        "div"        [INT INT]     0 INT     MayTrap "The quotient, rounded towards zero. Dividing by 0 is an error.",
    Eq         "eq"         [INT INT]     0 BOOL    Pure    "Whether two integers are equal.",
    Lt         "lt"         [INT INT]     0 BOOL    Pure    "Whether the first integer is less than the second.",
    Gt         "gt"         [INT INT]     0 BOOL    Pure    "Whether the first integer is greater than the second.",
    Le         "le"         [INT INT]     0 BOOL    Pure    "Whether the first integer is at most the second.",
    Ge         "ge"         [INT INT]     0 BOOL    Pure    "Whether the first integer is at least the second.",
    Not        "not"        [BOOL]        0 BOOL    Pure    "The opposite of a Boolean.",
    And        "and"        [BOOL BOOL]   0 BOOL    Pure    "Whether both are true.",
    Or         "or"         [BOOL BOOL]   0 BOOL    Pure    "Whether either is true.",
    Jmp        "jmp"        []            1 -       Pure    "Goes to a label.",
    Br         "br"         [BOOL]        2 -       Pure    "Goes to the first label if the condition holds, else to the second.",
    Call       "call"       [..]          0 ?       Call    "Calls a function with these arguments.",
    Ret        "ret"        [..]          0 -       Pure    "Leaves the function, with a value if it has a return type.",
    Print      "print"      [..]          0 -       Writes  "Prints its arguments on one line.",
    Nop        "nop"        []            0 -       Pure    "Does nothing.",

    Alloc      "alloc"      [INT]         0 POINTER Writes  "A pointer to that many new cells, which must be freed.",
    Free       "free"       [POINTER]     0 -       Writes  "Releases the cells that `alloc` gave.",
    Store      "store"      [POINTER ANY] 0 -       Writes  "Writes a value to the cell that a pointer names.",
    Load       "load"       [POINTER]     0 ANY     Reads   "The value in the cell that a pointer names.",
    PtrAdd     "ptradd"     [POINTER INT] 0 POINTER Pure    "A pointer that many cells further on.",

    FAdd       "fadd"       [FLOAT FLOAT] 0 FLOAT   Pure    "The sum of two floats.",
    FSub       "fsub"       [FLOAT FLOAT] 0 FLOAT   Pure    "The difference of two floats.",
    FMul       "fmul"       [FLOAT FLOAT] 0 FLOAT   Pure    "The product of two floats.",
    FDiv       "fdiv"       [FLOAT FLOAT] 0 FLOAT   Pure    "The quotient of two floats.",
    FEq        "feq"        [FLOAT FLOAT] 0 BOOL    Pure    "Whether two floats are equal.",
    FLt        "flt"        [FLOAT FLOAT] 0 BOOL    Pure    "Whether the first float is less than the second.",
    FGt        "fgt"        [FLOAT FLOAT] 0 BOOL    Pure    "Whether the first float is greater than the second.",
    FLe        "fle"        [FLOAT FLOAT] 0 BOOL    Pure    "Whether the first float is at most the second.",
    FGe        "fge"        [FLOAT FLOAT] 0 BOOL    Pure    "Whether the first float is at least the second.",
    Float2Bits "float2bits" [FLOAT]       0 INT     Pure    "The integer with the same 64 bits as a float.",
    Bits2Float "bits2float" [INT]         0 FLOAT   Pure    "The float with the same 64 bits as an integer.",

    CEq        "ceq"        [CHAR CHAR]   0 BOOL    Pure    "Whether two characters are equal.",
    CLt        "clt"        [CHAR CHAR]   0 BOOL    Pure    "Whether the first character comes before the second.",
    CGt        "cgt"        [CHAR CHAR]   0 BOOL    Pure    "Whether the first character comes after the second.",
    CLe        "cle"        [CHAR CHAR]   0 BOOL    Pure    "Whether the first character does not come after the second.",
    CGe        "cge"        [CHAR CHAR]   0 BOOL    Pure    "Whether the first character does not come before the second.",
    Char2Int   "char2int"   [CHAR]        0 INT     Pure    "A character's code point.",
    Int2Char   "int2char"   [INT]         0 CHAR    MayTrap "The character with a code point, which must be valid.",

    Speculate  "speculate"  []            0 -       Call    "Saves every variable, so that a `guard` can restore them.",
    Commit     "commit"     []            0 -       Call    "Ends the innermost speculation and keeps its work.",
    Guard      "guard"      [BOOL]        1 -       Call    "Unless the condition holds, undoes the speculation and goes to the label.",

    Phi        "phi"        [..]          0 ANY     Pure    "The argument that belongs to the label from which control came.",
    Set        "set"        [ANY ANY]     0 -       Writes  "Copies the second argument into the shadow variable that the first names.",
    Get        "get"        []            0 ANY     Reads   "The value of the shadow variable that has the destination's name.",
    Undef      "undef"      []            0 ANY     Pure    "A value that may be copied and not otherwise used.",
}

impl Op {
    /// Whether it belongs to one of the two SSA forms.
    pub fn is_ssa(self) -> bool {
        matches!(self, Op::Phi | Op::Set | Op::Get | Op::Undef)
    }
}
