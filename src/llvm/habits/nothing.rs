//! What a generator lacked where it printed `None`: mostly a value or a block that nothing else names.

use rustc_hash::FxHashSet;

use super::operands::{Operand, Value};
use super::python::printed_nothing;
use super::reader::Reader;
use super::scope::definition;
use super::slip::Mend;
use super::words::Word;
use crate::flow::{BlockId, Id};
use crate::ir::{Context, DefId, Fix, InstKind, Point, Rewrite, Role, UseId};
use crate::llvm::edit::inst_at;
use crate::llvm::model::Type;
use crate::llvm::tables::habits;
use crate::llvm::typing::ResultTypes;
use crate::rules::scope::can_be_named;
use crate::text::Span;

/// So many instructions above a missing value are searched for it, and so many blocks below a branch.
const NEIGHBOURS: usize = 16;

impl<'a> Operand<'a> {
    /// Its word, if that is `None` or the like.
    pub fn nothing(&self) -> Option<Word<'a>> {
        let Value::Constant(word) = self.value else { return None };
        habits::nothing(word.text).map(|_| word)
    }
}

impl Reader<'_> {
    /// `None` is the language's own null, or shows that the code for a value did not return its name.
    pub fn nothing(&mut self, word: Word<'_>, ty: &Type) {
        let is_pointer = matches!(ty, Type::Pointer(..));
        let is_zero = is_pointer || self.cx.is_none() || self.count("ret") > 0;
        let zero = ty.zero().filter(|_| is_zero).map(str::to_owned);
        let unread = self.take_unread_value(word, ty);
        let values = if is_pointer { [zero, unread] } else { [unread, zero] };
        self.offer_for(word, "a value", values.into_iter().flatten());
    }

    /// Settles an operand through which memory is reached, and which therefore is never meant to be null.
    pub fn settle_address(&mut self, operand: &Operand<'_>, pointee: &Type) -> Type {
        let pointer = self.scope.pointer_to(pointee);
        let Some(word) = operand.nothing() else { return self.settle(operand, Some(&pointer)) };
        let ty = self.demand_type_of(operand, Some(pointer));
        let unread = self.take_unread_value(word, &ty);
        self.offer_for(word, "an address", unread);
        ty
    }

    /// `None` as the value of a phi's entry, whose block is called `source`.
    pub fn nothing_from(&mut self, word: Word<'_>, ty: &Type, source: Word<'_>) {
        let unread = self.cx.and_then(|cx| {
            let label = definition(cx, &source.name(), source.span.start).filter(|&def| cx.is_label(def))?;
            let edge = Point::Edge(cx.body.block_of(label), cx.body[inst_at(cx, word.span)?].block);
            cx.name_of(unread_at(cx, edge, ty).next()?)
        });
        self.offer_for(word, "a value", unread.map(|name| self.spelt_name('%', &name)));
    }

    /// `None` as the name of a block.
    pub fn no_block(&mut self, word: Word<'_>) {
        let branch = self.cx.and_then(|cx| Some((cx, &cx.function.body[inst_at(cx, word.span)?])));
        let names = branch
            .filter(|(_, inst)| inst.kind.ends_block())
            .into_iter()
            .flat_map(|(cx, inst)| unreached_below(cx, inst.block).filter_map(move |def| cx.name_of(def)));
        let block = names.map(|name| self.spelt_name('%', &name)).find(|name| !self.taken.contains(name));
        self.taken.extend(block.clone());
        self.offer_for(word, "a block", block);
    }

    /// `None = call void @f()` is how a template prints a call that has no result.
    pub fn nameless_result(&mut self, word: Word<'_>, ty: &Type) {
        match self.words_after(word.span) {
            [equals, opcode, ..] if *ty == Type::Void && equals.text == "=" => {
                let mend = Mend::replace(Span::new(word.span.start, opcode.span.start), "");
                let title = format!("Remove `{} =`, since there is no result", word.text);
                self.slip(word.span, printed_nothing(word.text, "a name"), mend.titled(title));
            }
            _ => self.offer_for(word, "a name", None),
        }
    }

    fn offer_for(&mut self, word: Word<'_>, what: &str, names: impl IntoIterator<Item = String>) {
        let mends: Vec<Mend> = names.into_iter().map(|name| Mend::replace(word.span, &name)).collect();
        let message = printed_nothing(word.text, what);
        if mends.is_empty() {
            let stand_in = if self.cx.is_some() { "%name" } else { "poison" };
            self.beyond_repair(word.span, message, Mend::replace(word.span, stand_in));
        } else {
            self.choice(word.span, message, mends);
        }
    }

    /// Operands are computed from left to right, so the nearest values are left to the later `None`s.
    fn take_unread_value(&mut self, word: Word<'_>, ty: &Type) -> Option<String> {
        let later = self.words_after(word.span).iter().take(4 * NEIGHBOURS).filter(|it| it.text == word.text).count();
        let free = self.unread_above(ty).into_iter().filter(|name| !self.taken.contains(name));
        let name = free.take(later + 1).last()?;
        self.taken.push(name.clone());
        Some(name)
    }

    /// The values of a type that are computed above this statement in its block and never read, nearest first.
    pub fn unread_above(&self, ty: &Type) -> Vec<String> {
        let Some(cx) = self.cx else { return Vec::new() };
        let inst = inst_at(cx, self.whole()).filter(|&inst| cx.body[inst].kind != InstKind::Phi);
        let values = inst.into_iter().flat_map(|inst| unread_at(cx, Point::Before(inst), ty));
        values.filter_map(|def| cx.name_of(def)).map(|name| self.spelt_name('%', &name)).collect()
    }
}

/// The fix for the `uses` of `%None`, each of which lacks a value or a block of its own.
pub fn name_each(cx: Context<'_>, uses: &[UseId]) -> Option<Fix> {
    let mut rewrite = Rewrite::default();
    let mut taken = FxHashSet::default();
    let mut names = Vec::new();
    for of_inst in uses.chunk_by(|&one, &next| cx.body[one].inst == cx.body[next].inst) {
        let is_branch = cx.body[of_inst[0]].role == Role::Target;
        // The last value is the nearest above, and the first block the nearest below.
        let in_order: Vec<UseId> = if is_branch { of_inst.to_vec() } else { of_inst.iter().rev().copied().collect() };
        for at in in_order {
            let is_free = |def: &DefId| !taken.contains(def);
            let def = match cx.body[at].role {
                Role::Target => unreached_below(cx, cx.body[cx.body[at].inst].block).find(is_free)?,
                _ => unread_at(cx, cx.point_of(at)?, ResultTypes::of(&cx).expected(at)).find(is_free)?,
            };
            taken.insert(def);
            names.push(cx.show(def));
            rewrite.replace(cx.body[at].span, def);
        }
    }
    let title = match &names[..] {
        [only] => format!("Replace with `{only}`"),
        _ => "Replace each with a name that nothing else uses".to_owned(),
    };
    Some(Fix::new(title, rewrite))
}

/// The values of a type that nothing reads, from a point upwards in its block.
fn unread_at<'a>(cx: Context<'a>, point: Point, ty: &'a Type) -> impl Iterator<Item = DefId> + 'a {
    let block = cx.body[cx.block_at(point)].insts.indices();
    let end = if let Point::Before(inst) = point { inst.index() } else { block.end };
    let insts = &cx.function.body.insts[block.start..end];
    let results = insts.iter().rev().take(NEIGHBOURS).take_while(|it| !it.broken).filter_map(|it| it.def);
    let is_unread =
        move |&def: &DefId| ResultTypes::of(&cx).get(def) == ty && !cx.is_used(def) && can_be_named(cx, def);
    results.filter(is_unread).take_while(move |&def| !is_in_broken_text(cx, def))
}

/// The labels of the blocks that no branch names.
fn unreached_below(cx: Context<'_>, block: BlockId) -> impl Iterator<Item = DefId> {
    let below = (block.0 + 1..cx.cfg.block_count() as u32).take(NEIGHBOURS).map(BlockId);
    let labels = below.filter(move |&it| cx.cfg.predecessors(it).is_empty()).map(move |it| cx.body[it].def);
    labels.filter(move |&def| !cx.body[def].span.is_empty() && !is_in_broken_text(cx, def))
}

fn is_in_broken_text(cx: Context<'_>, def: DefId) -> bool {
    cx.name_of(def).and_then(|name| cx.name_id(&name)).is_some_and(|id| cx.is_doubtful(id))
}
