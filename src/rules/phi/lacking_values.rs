//! The values for the entries that some phis of one block lack, chosen together.

use std::collections::BTreeMap;

use super::tally::Lack;
use crate::flow::BlockId;
use crate::ir::{Context, InstId};
use crate::rules::edit::Operand;
use crate::rules::ranking::{Guess, Guesses, Ranking, settle};

/// For each lack of a phi, its values, best first. There is always one.
pub type Values = Vec<Vec<Guess>>;

pub fn choose(cx: Context<'_>, phis: &[(InstId, &[Lack])]) -> Vec<Values> {
    let mut guessed: Vec<Vec<Option<Guesses>>> = phis.iter().map(|&(phi, lacking)| guess(cx, phi, lacking)).collect();
    let mut by_edge: BTreeMap<BlockId, Vec<&mut Guesses>> = BTreeMap::new();
    for (lack, guesses) in phis.iter().flat_map(|&(_, lacking)| lacking).zip(guessed.iter_mut().flatten()) {
        by_edge.entry(lack.from).or_default().extend(guesses);
    }
    by_edge.into_values().for_each(settle);

    let offered = |(lack, guesses): (&Lack, Option<Guesses>)| match (lack.twin, guesses) {
        (Some(twin), _) => vec![Guess::plain(Operand::of_entry(cx, twin))],
        (None, Some(guesses)) => guesses.offered(cx),
        (None, None) => vec![Guess::plain(Operand::placeholder(cx))],
    };
    phis.iter().zip(guessed).map(|((_, lacking), guessed)| lacking.iter().zip(guessed).map(offered).collect()).collect()
}

/// `None` for an edge whose twin has a value, and for a phi without a result.
fn guess(cx: Context<'_>, phi: InstId, lacking: &[Lack]) -> Vec<Option<Guesses>> {
    let first = lacking.iter().find(|lack| lack.twin.is_none());
    let ranking = first.and_then(|first| Ranking::of_phi(cx, phi, first.from, lacking.len()));
    lacking
        .iter()
        .map(|lack| ranking.as_ref().filter(|_| lack.twin.is_none()).map(|it| it.on_edge(lack.from)))
        .collect()
}
