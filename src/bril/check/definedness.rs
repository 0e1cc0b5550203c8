//! Every read finds a value: on some path or it is an error, and on all or it is a warning.
//!
//! A placeholder may be copied, so the warning goes where it is used. A variable that may be unset is
//! reported at its own read, and what is copied from it then counts as defined.

use std::sync::Arc;

use super::initialise;
use super::speculation::restoring_cfg;
use crate::bril::dataflow::{Cause, Dataflow, Steps, Variable};
use crate::bril::listing::{Listing, PLACEHOLDER};
use crate::bril::ops::Op;
use crate::bril::typing::arguments;
use crate::flow::{Action, Cfg, Dominators, Edges, Frontiers, Graph, Origin, Spread, StepId};
use crate::ir::{Code, Context, Diagnostic, NameId};
use crate::rules::wording::route;
use crate::text::Span;

/// Finding a path costs a search, so only so many of a function's diagnostics show theirs.
const MOST_PATHS: usize = 32;
/// After those, a fix looks for placeholders among no more values than this.
const MOST_VALUES: usize = 128;

/// With more edges than this, a join would cost them all again for each variable that merges there.
const WIDE_JOIN: usize = 16;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    if Listing::of(cx).has(|op| op == Op::Guard) {
        let cfg = &restoring_cfg(cx);
        check_along(cx, cfg, &Dominators::new(cfg), found);
    } else {
        check_along(cx, &cx.cfg, &cx.dominators, found);
    }
}

fn check_along(cx: Context<'_>, cfg: &Cfg, dominators: &Dominators, found: &mut Vec<Diagnostic>) {
    let steps = Steps::new(cx).without_sure_reads(cfg, dominators);
    if steps.list.iter().all(|(step, _)| step.action.reads().is_none()) {
        return;
    }
    let graph = Graph { cfg, dominators, frontiers: &Frontiers::new(cfg, dominators) };
    let flow = &Arc::new(Dataflow::new(graph, Edges::SampledAbove(WIDE_JOIN), steps));
    let values = &flow.values;
    let steps = values.step_ids().iter();
    let undefining = steps.clone().filter(|&step| matches!(values[step].action, Action::Undefine(_)));
    let (undefs, placeholders): (Vec<_>, Vec<_>) = undefining.partition(|&step| flow.op(cx, step) == Some(Op::Undef));
    let mut checker = Checker {
        cx,
        graph,
        flow,
        unset: Spread::new(values, [Origin::Unset], |_| false),
        undef: Spread::new(values, undefs.into_iter().map(Origin::Step), |_| true),
        placeholder: Spread::new(values, placeholders.into_iter().map(Origin::Step), |copy| {
            flow.op(cx, copy) != Some(Op::Id)
        }),
        lacks_edges: cx.cfg.blocks().any(|block| cx.is_open(block)),
        paths_left: MOST_PATHS,
    };
    let mut last = None;
    for step in steps.filter(|&step| cx.dominators.is_reachable(values[step].block)) {
        // `add x x` is one mistake.
        let read = (checker.reader(step), values[step].action.reads());
        if last == Some(read) {
            continue;
        }
        last = Some(read);
        if let Some(diagnostic) = checker.judge(step) {
            found.push(diagnostic);
            checker.paths_left = checker.paths_left.saturating_sub(1);
        }
    }
}

struct Checker<'a> {
    cx: Context<'a>,
    graph: Graph<'a>,
    flow: &'a Arc<Dataflow>,
    unset: Spread<'a>,
    undef: Spread<'a>,
    placeholder: Spread<'a>,
    /// Some edges are unknown, and a definition may come along one of them.
    lacks_edges: bool,
    paths_left: usize,
}

impl Checker<'_> {
    fn judge(&self, step: StepId) -> Option<Diagnostic> {
        let cx = self.cx;
        let action = self.flow.values[step].action;
        match self.flow.variable(action.reads()?) {
            Variable::Shadow(name) if self.unset.reaches(step) && !cx.is_doubtful(name) => {
                Some(self.get_without_set(step, name))
            }
            Variable::Named(name) if !cx.bindings.defs(name).is_empty() && !cx.is_doubtful(name) => {
                let is_use = matches!(action, Action::Read(_));
                if self.unset.reaches(step) {
                    self.unassigned(step, name)
                } else if is_use && self.undef.reaches(step) {
                    Some(self.holds_placeholder(step, name, &self.undef, "undef"))
                } else if (is_use || self.flow.op(cx, step) == Some(Op::Id)) && self.placeholder.reaches(step) {
                    Some(self.holds_placeholder(step, name, &self.placeholder, PLACEHOLDER))
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    fn unassigned(&self, step: StepId, name: NameId) -> Option<Diagnostic> {
        let cx = self.cx;
        let span = self.span(step);
        let shown = &self.cx.body[name];
        // A variable needs a merge only where a definition arrives.
        let read = (self.flow.values.read_by(step), self.flow.cause(step));
        let diagnostic = match read {
            (Origin::Unset, _) if self.lacks_edges => return None,
            (Origin::Unset, Cause::Entry(_)) => {
                let from = cx.show_block(self.flow.values[step].block);
                Diagnostic::new(Code::UndefinedValue, span, format!("`{shown}` has no value on the edge from `{from}`"))
            }
            (Origin::Unset, _) => {
                Diagnostic::new(Code::UndefinedValue, span, format!("no definition of `{shown}` reaches this use"))
            }
            _ => Diagnostic::new(
                Code::MaybeUndefined,
                span,
                format!("`{shown}` is not defined on every path to this use"),
            ),
        };
        let diagnostic = cx.bindings.defs(name).iter().take(3).fold(diagnostic, |diagnostic, &def| {
            let home = cx.show_block(cx.body.block_of(def));
            diagnostic.related(cx.body[def].span, format!("defined here, in `{home}`"))
        });
        let diagnostic = self.with_path(diagnostic, step, &self.unset, &format!("which does not define `{shown}`"));
        let block = self.flow.values[step].block;
        Some(diagnostic.fixed_in(cx, move |cx| match read {
            (Origin::Unset, Cause::Entry(entry)) => initialise::argument(cx, entry, block, name),
            _ => vec![initialise::variable(cx, name)],
        }))
    }

    fn get_without_set(&self, step: StepId, name: NameId) -> Diagnostic {
        let shown = &self.cx.body[name];
        let message = match self.flow.values.read_by(step) {
            Origin::Unset => format!("no `set {shown}` comes before this `get`"),
            _ => format!("not every path to this `get` has a `set {shown}`"),
        };
        let warning = Diagnostic::new(Code::GetWithoutSet, self.span(step), message);
        self.with_path(warning, step, &self.unset, &format!("which has no `set {shown}`"))
            .fixed_in(self.cx, move |cx| vec![initialise::shadow(cx, name)])
    }

    fn holds_placeholder(&self, step: StepId, name: NameId, spread: &Spread<'_>, word: &str) -> Diagnostic {
        let message = format!("`{}` may hold `{word}` here", self.cx.body[name]);
        let warning = Diagnostic::new(Code::MaybeUndefined, self.span(step), message);
        let flow = self.flow.clone();
        let most = if self.paths_left > 0 { usize::MAX } else { MOST_VALUES };
        self.with_path(warning, step, spread, &format!("which brings `{word}`"))
            .fixed_in(self.cx, move |cx| Vec::from_iter(initialise::placeholders(cx, &flow, step, name, most)))
    }

    /// Adds the path along which `spread` reaches a step, and the placeholder at its start.
    fn with_path(&self, mut diagnostic: Diagnostic, step: StepId, spread: &Spread<'_>, remark: &str) -> Diagnostic {
        if self.paths_left == 0 {
            return diagnostic;
        }
        let (seed, mut path) = spread.path_to(self.graph.cfg, step);
        if let Origin::Step(seed) = seed {
            diagnostic = diagnostic.related(self.span(seed), "the undefined value starts here");
        }
        if let Cause::Entry(entry) = self.flow.cause(step) {
            path.push(self.cx.body[self.cx.body[self.cx.body[entry].source].inst].block);
        }
        if path.len() > 1 {
            diagnostic = diagnostic.label(format!("reached by {}, {remark}", route(self.cx, &path)));
        }
        diagnostic.edges(path.windows(2).map(|edge| (edge[0], edge[1])))
    }

    /// Where a step's instruction is, if the step is one of several arguments.
    fn reader(&self, step: StepId) -> Span {
        match self.flow.cause(step) {
            Cause::Argument(argument) => self.cx.body[self.cx.body[argument].inst].span,
            _ => self.span(step),
        }
    }

    /// The operand that a step reads, or else its opcode.
    fn span(&self, step: StepId) -> Span {
        let body = &self.cx.body;
        match self.flow.cause(step) {
            Cause::Start => body.span,
            Cause::Parameter(def) => body[def].span,
            Cause::Argument(argument) => body[argument].span,
            Cause::Entry(entry) => body[entry].value_span,
            Cause::Inst(inst) => {
                arguments(body, inst).next().map_or(Listing::of(self.cx)[inst].opcode, |it| body[it].span)
            }
        }
    }
}
