//! **Insert phi**: brings a value to the uses that it does not dominate, and guesses what the other edges carry.

use rustc_hash::FxHashMap;

use super::merit::Merit;
use crate::flow::BlockId;
use crate::ir::{Context, DefId, Fix, Point, Sort, UseId};
use crate::rules::edit::{Lifetime, Operand, Variable};
use crate::rules::ranking::{Clue, Guess, Ranking};
use crate::rules::wording::listed;

/// The edges of further joins get zero.
const MOST_RANKED: usize = 8;
/// Other values than the best are offered for phis that have no more entries than this.
const MOST_ENTRIES: usize = 32;

/// `unserved` are all the uses that `def` does not dominate, and `asked` is one of them.
pub fn insert_phi(cx: Context<'_>, asked: UseId, def: DefId, unserved: &[UseId], rivals: usize) -> Vec<(Merit, Fix)> {
    let defs = [def];
    let lasting = Variable::new(cx, &defs, unserved, Lifetime::Lasting, rivals).filter(|it| it.reaches(asked));
    let Some(lasting) = lasting else { return Vec::new() };
    let brief = Variable::new(cx, &defs, unserved, Lifetime::Brief, rivals).filter(|brief| {
        brief.joins() != lasting.joins() && unserved.iter().all(|&id| brief.reaches(id) == lasting.reaches(id))
    });
    let mut fixes = Plan::new(cx, def, unserved, lasting).fixes();
    // In a loop, an edge that skips the definition keeps the last round's value, unless the text shows another.
    if let Some(brief) = brief.map(|brief| Plan::new(cx, def, unserved, brief)) {
        fixes.truncate(1);
        fixes.splice(if brief.is_evident { 0..0 } else { fixes.len()..fixes.len() }, brief.fixes());
    }
    fixes
}

struct Plan<'a> {
    cx: Context<'a>,
    def: DefId,
    variable: Variable<'a>,
    /// For the edges on which the variable has no value, best first.
    guesses: FxHashMap<(BlockId, BlockId), Vec<Guess>>,
    is_evident: bool,
}

impl<'a> Plan<'a> {
    fn new(cx: Context<'a>, def: DefId, unserved: &[UseId], variable: Variable<'a>) -> Plan<'a> {
        let edges: Vec<(BlockId, BlockId)> = variable.undefined_edges().collect();
        let mut guesses = FxHashMap::default();
        for into_join in edges.chunk_by(|one, next| one.1 == next.1).take(MOST_RANKED) {
            let ranking = Ranking::of_new_phi(cx, into_join[0].1, def, unserved, edges.len());
            guesses.extend(into_join.iter().map(|&(from, to)| ((from, to), ranking.on_edge(from).offered(cx))));
        }
        let is_evident = guesses.values().any(|guesses| shows_phi(cx, def, unserved, &guesses[0]));
        Plan { cx, def, variable, guesses, is_evident }
    }

    fn fixes(&self) -> Vec<(Merit, Fix)> {
        let entries: usize = self.variable.joins().iter().map(|&join| self.cx.cfg.predecessors(join).len()).sum();
        let choices = self.guesses.values().map(Vec::len).max().filter(|_| entries <= MOST_ENTRIES).unwrap_or(1);
        let merit = |rank: usize| match rank {
            0 if self.is_evident => Merit::Evident,
            0 => Merit::InventsValue,
            _ => Merit::SecondGuess,
        };
        (0..choices).filter_map(|rank| Some((merit(rank), self.fix(rank)?))).collect()
    }

    fn fix(&self, rank: usize) -> Option<Fix> {
        let cx = self.cx;
        let guess = |edge| self.guesses.get(&edge).and_then(|guesses| guesses.get(rank).or(guesses.last()));
        let fill = |edge| match guess(edge) {
            Some(guess) => guess.value.clone(),
            None => Operand::zero(cx, self.def).unwrap_or_else(|| Operand::placeholder(cx)),
        };
        let mut title = format!("Insert phi in {}", listed(self.variable.joins().iter().map(|&it| cx.show_block(it))));
        let edges = self.variable.undefined_edges().filter(|&(from, _)| cx.dominators.is_reachable(from));
        let mut others: Vec<&Guess> = edges.filter_map(guess).collect();
        others.dedup_by_key(|guess| guess.value.clone());
        if !others.is_empty() {
            let values = listed(others.iter().map(|guess| guess.value.show(cx)));
            title += &format!(", with {values} where `{}` is not defined", cx.show(self.def));
        }
        if let [only] = others[..] {
            title = only.explaining(cx, title);
        }
        Some(Fix::new(title, self.variable.rewrite(fill)?))
    }
}

/// Whether the best value for another edge is so closely tied to `def` that a phi is likelier than a misplaced line.
fn shows_phi(cx: Context<'_>, def: DefId, unserved: &[UseId], best: &Guess) -> bool {
    let is_left_over = best.has(Clue::NearestUnused) && !best.has(Clue::Parameter);
    let home = cx.body.block_of(def);
    let is_used_above =
        |&id: &UseId| matches!(cx.point_of(id), Some(Point::Before(user)) if cx.body[user].block == home);
    // An address is often computed once and cached, and a use above its definition is more often a swap of lines.
    if cx.typing.sort(def) == Sort::Address || unserved.iter().any(is_used_above) {
        return is_left_over;
    }
    is_left_over || best.has(Clue::Outcome) || (best.has(Clue::Current) && !best.has(Clue::Parameter))
}
