//! `use-not-dominated`: control can reach a use without passing the definition.

mod fixes;
mod insert_phi;
mod merit;

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::fixes::move_above_use;
use super::MOST_REPEATS;
use super::edit::Motion;
use super::phi::reads_phi::{self, Chains};
use super::wording::{branch, route};
use crate::flow::BlockId;
use crate::ir::{Code, Context, DefId, Diagnostic, InstKind, Point, UseId};

/// How many of the branches on a path are pointed at.
const MOST_STEPS: usize = 6;

/// Reports `phi-reads-phi` too, which is the same mistake with a better explanation.
pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    check_each(cx, |diagnostic, _| found.push(diagnostic));
}

/// [`check`] for a caller that needs each diagnostic's definition too.
pub fn check_each(cx: Context<'_>, mut report: impl FnMut(Diagnostic, DefId)) {
    let mut chains = Chains::default();
    let mut reported = FxHashMap::<DefId, usize>::default();
    let fuel = Cell::new(4096 + 16 * cx.cfg.block_count());
    let mut failures: Vec<Failure> = cx.body.use_ids().iter().filter_map(|id| Failure::of(cx, id)).collect();
    // An instruction that reads a value twice at one point has one mistake.
    let place = |it: &Failure| (cx.body[it.id].inst, it.def, cx.block_at(it.point));
    failures.sort_by_key(place);
    let late: FxHashSet<DefId> = failures.iter().map(|it| it.def).collect();
    let rivals = late.len();
    // A chain of late definitions is moved as a whole for its topmost use. Those uses share the work that this takes.
    let heads_chain = |it: &Failure| cx.body[cx.body[it.id].inst].def.is_none_or(|result| !late.contains(&result));
    let share = 2 * cx.body.insts.len() / failures.iter().filter(|it| heads_chain(it)).count().max(1);
    for group in failures.chunk_by(|one, next| place(one) == place(next)) {
        let Failure { id, def, point } = group[0];
        let uses: Vec<UseId> = group.iter().map(|it| it.id).collect();
        if let Some(read) = reads_phi::sibling(cx, id) {
            report(reads_phi::diagnostic(cx, &mut chains, uses, read, cx.block_at(point)), def);
            continue;
        }
        let count = reported.entry(def).or_default();
        *count += 1;
        if *count <= MOST_REPEATS {
            let reach = Motion::USUAL_REACH + if heads_chain(&group[0]) { share } else { 0 };
            let fixer = move |cx: Context<'_>| fixes::fixes(cx, &uses, def, point, rivals, reach);
            report(diagnostic(cx, group[0], &fuel).fixed_in(cx, fixer), def);
        }
    }
}

/// A use that reads at a point which its definition does not dominate.
#[derive(Clone, Copy)]
struct Failure {
    id: UseId,
    def: DefId,
    point: Point,
}

impl Failure {
    /// `None` also where another error explains it.
    fn of(cx: Context<'_>, id: UseId) -> Option<Failure> {
        let point = cx.point_of(id)?;
        let def = cx.def_of(id)?;
        if cx.is_available(def, point) || cx.is_doubtful(cx.body[id].name) {
            return None;
        }
        let user = cx.body[id].inst;
        let inst = cx.inst_of(def)?;
        let is_explained = match point {
            Point::Before(_) => false,
            Point::Edge(from, to) => {
                let is_above_phi = cx.body[inst].block == to && inst < user && cx.body[inst].kind != InstKind::Phi;
                cx.edge_count(from, to) == 0 || is_above_phi || is_one_too_many(cx, id, from, to)
            }
        };
        (!is_explained && !cx.body[user].broken).then_some(Failure { id, def, point })
    }
}

/// Whether a small phi has more entries for a block than edges from it, which is reported as that.
fn is_one_too_many(cx: Context<'_>, id: UseId, from: BlockId, to: BlockId) -> bool {
    const MOST_ENTRIES: usize = 16;
    let entries = cx.body[cx.body[id].inst].entries.iter().take(MOST_ENTRIES);
    entries.filter(|&entry| cx.block_named_by(cx.body[entry].source) == Some(from)).count() > cx.edge_count(from, to)
}

fn diagnostic(cx: Context<'_>, Failure { id, def, point }: Failure, fuel: &Cell<usize>) -> Diagnostic {
    let name = cx.show(def);
    let home = cx.body.block_of(def);
    let inst = cx.inst_of(def);
    let new = |message: String| Diagnostic::new(Code::UseNotDominated, cx.body[id].span, message);
    let definition = Some(cx.body[def].span).filter(|span| !span.is_empty());
    let definition = definition.or(inst.map(|inst| cx.body[inst].span)).unwrap_or_default();
    let message = match point {
        Point::Before(user) if Some(user) == inst => {
            return new(format!("`{name}` is used in its own definition")).label("only a phi may read its own result");
        }
        Point::Before(user) if cx.body[user].block == home => {
            return new(format!("`{name}` is used before it is defined"))
                .related(definition, "defined here, further down");
        }
        Point::Before(_) => format!("`{name}` is not defined on every path to this use"),
        Point::Edge(from, _) => {
            format!("`{name}` is not defined on every path to the edge from `{}`", cx.show_block(from))
        }
    };
    let is_invoke = inst.is_some_and(|inst| cx.body[inst].kind == InstKind::Invoke);
    let note = match cx.show_block(home) {
        _ if is_invoke => "defined here, and only on the edge that a normal return takes".to_owned(),
        block if cx.dominators.is_reachable(home) => format!("defined here, in `{block}`"),
        block => format!("defined here, in `{block}`, which control never reaches"),
    };
    let diagnostic = new(message).related(definition, note);
    let normal_edge = cx.cfg.successors(home).first().filter(|_| is_invoke).copied();
    let Some(path) = path_around(cx, home, normal_edge, cx.block_at(point), fuel) else { return diagnostic };
    let skipped = if is_invoke { "that edge".to_owned() } else { format!("`{}`", cx.show_block(home)) };
    with_path(cx, diagnostic, &path, point).label(format!("reached by {}, which skips {skipped}", route(cx, &path)))
}

/// A path to `goal` from the last block that it shares with the paths to `home`, which skips `home`
/// or only its edge to `normal`. All the searches of a function share their `fuel`.
fn path_around(
    cx: Context<'_>,
    home: BlockId,
    normal: Option<BlockId>,
    goal: BlockId,
    fuel: &Cell<usize>,
) -> Option<Vec<BlockId>> {
    let burn = || fuel.replace(fuel.get().saturating_sub(1)) > 0;
    let is_fork = |&block: &BlockId| cx.dominators.dominates(block, home) || !cx.dominators.is_reachable(home);
    let fork = cx.dominators.chain(goal).take_while(|_| burn()).find(is_fork)?;
    // A use above its definition is reached straight from its dominator.
    let fork = if fork == goal && fork != home { cx.dominators.immediate(goal).unwrap_or(goal) } else { fork };
    cx.cfg.path(fork, goal, |from, to| burn() && (from != home || normal.is_some_and(|normal| to != normal)))
}

/// Points at the branches of a path that leads to `point`.
fn with_path(cx: Context<'_>, mut diagnostic: Diagnostic, path: &[BlockId], point: Point) -> Diagnostic {
    let last = if let Point::Edge(from, to) = point { Some((from, to)) } else { None };
    let edges: Vec<_> = path.windows(2).map(|step| (step[0], step[1])).chain(last).collect();
    let forks = edges.iter().enumerate().filter(|&(step, (from, _))| step == 0 || cx.cfg.successors(*from).len() > 1);
    for (_, &(from, to)) in forks.take(MOST_STEPS) {
        let message = format!("`{}` can go on to `{}`", cx.show_block(from), cx.show_block(to));
        diagnostic = diagnostic.related(branch(cx, from, to), message);
    }
    diagnostic.edges(edges)
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn the_path_around_the_definition_is_shown() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %left, label %right
            left:
              %a = add i32 %n, 1
              br label %join
            right:
              br label %join
            join:
              %out = phi i32 [ %a, %left ], [ %a, %right ]
              ;                               ^^ error: use-not-dominated the edge from `%right`
              ret i32 %out
            }
            ";
        check(text);
        let error = Fixture::new(text).findings().remove(0).diagnostic;
        assert_eq!(error.label.unwrap(), "reached by `%entry` → `%right`, which skips `%left`");
        assert_eq!(Vec::from_iter(error.edges.iter().map(|(from, to)| (from.0, to.0))), [(0, 2), (2, 3)]);
    }
}
