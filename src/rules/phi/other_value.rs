//! The fixes that give a phi another value on an edge where it cannot have its own.

use crate::flow::BlockId;
use crate::ir::{Context, Fix, UseId};
use crate::rules::ranking::{Guess, Ranking};

/// `uses` are the phi's operands for the edges from `from`.
pub fn replacements_on_edge(cx: Context<'_>, uses: &[UseId], from: BlockId) -> Vec<Fix> {
    let Some(ranking) = Ranking::of_phi(cx, cx.body[uses[0]].inst, from, 1) else { return Vec::new() };
    let fix = |guess: Guess| {
        let title = format!("Use `{}` on the edge from `{}`", guess.value.show(cx), cx.show_block(from));
        Fix::new(guess.explaining(cx, title), guess.value.in_place_of(cx, uses))
    };
    ranking.on_edge(from).offered(cx).into_iter().map(fix).collect()
}
