//! Bril's instructions as the [`Operation`]s from which a value is guessed.

use super::listing::Listing;
use super::ops::Op;
use super::typing::arguments;
use crate::ir::{Argument, Context, InstId, Operation, Purpose, Term, UseId};
use crate::text::Span;

pub fn operation(cx: Context<'_>, inst: InstId) -> Option<Operation> {
    let written = &Listing::of(cx)[inst];
    let op = written.op.filter(|_| written.is_sound)?;
    let variable =
        |id: UseId| cx.def_meant(cx.body[id].name, cx.body[id].span.start).map_or(Term::Unknown, Term::Local);
    let terms: Vec<Term> = if op == Op::Phi {
        let entries = cx.body[inst].entries.iter();
        entries.map(|entry| cx.body[entry].value.map_or(Term::Placeholder(cx.typing.placeholder()), variable)).collect()
    } else {
        let callee = written.callee.as_ref().map(|(_, span)| Term::Written(*span));
        callee.into_iter().chain(arguments(&cx.body, inst).map(variable)).collect()
    };
    let arguments = terms.into_iter().map(|term| Argument { term, ty: Span::at(0) }).collect();
    Some(Operation::new(purpose(op), op, arguments))
}

fn purpose(op: Op) -> Purpose {
    use Op::*;
    match op {
        Eq | CEq => Purpose::Equal,
        Lt | Gt | Le | Ge | FEq | FLt | FGt | FLe | FGe | CLt | CGt | CLe | CGe => Purpose::Order,
        Add | Sub | FAdd | FSub | PtrAdd => Purpose::Step,
        Id | Char2Int | Int2Char => Purpose::Copy,
        Phi => Purpose::Phi,
        Load => Purpose::Load,
        Store => Purpose::Store,
        Call => Purpose::Call,
        Br => Purpose::Branch,
        Ret => Purpose::Return,
        _ => Purpose::Other,
    }
}
