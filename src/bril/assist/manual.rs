//! What a hover says of an operation.

use crate::bril::ops::{Op, Takes, Yields};
use crate::ir::assist::Explanation;

pub fn explain(op: Op) -> Explanation {
    let url = format!("https://capra.cs.cornell.edu/bril/lang/{}.html", page(op));
    Explanation { summary: op.info().summary, usage: usage(op), manual: ("Bril's manual", url) }
}

/// As `lt int int → bool`, where the operation has fixed types.
fn usage(op: Op) -> Option<String> {
    let info = op.info();
    let Takes::Exactly(types) = info.takes else { return None };
    let mut words = vec![info.name.to_owned()];
    words.extend(types.iter().map(ToString::to_string).chain(std::iter::repeat_n(".label".to_owned(), info.labels)));
    let has_operands = words.len() > 1;
    if let Yields::Value(result) = info.yields {
        words.push(format!("→ {result}"));
    }
    has_operands.then(|| words.join(" "))
}

fn page(op: Op) -> &'static str {
    use Op::*;
    match op {
        Alloc | Free | Store | Load | PtrAdd => "memory",
        FAdd | FSub | FMul | FDiv | FEq | FLt | FGt | FLe | FGe => "float",
        Float2Bits | Bits2Float => "bitcast",
        CEq | CLt | CGt | CLe | CGe | Char2Int | Int2Char => "char",
        Speculate | Commit | Guard => "spec",
        Phi => "ssa",
        Set | Get | Undef => "ssa2",
        _ => "core",
    }
}
