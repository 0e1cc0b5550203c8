//! The values that the phi at the cursor is likeliest to take, for completion.

use std::sync::Arc;

use super::semantic_tokens::class_of_local;
use crate::flow::BlockId;
use crate::ir::assist::{Class, Prompt};
use crate::ir::{Body, Context, Function, InstKind, Name, Source};
use crate::rules::edit::Operand;
use crate::rules::ranking::{Guess, Ranking};
use crate::text::apply;

const MOST_EDGES: usize = 32;

/// For each edge that has no entry yet, by the name of its block: its values, best first.
#[derive(Default)]
pub struct Likely(Vec<(Name, Vec<Suggestion>)>);

pub struct Suggestion {
    pub text: String,
    pub class: Class,
    pub reason: Option<String>,
}

impl Likely {
    /// An unfinished phi has no type and no entries to go by, so this reads the chunk again with the phi made whole.
    pub fn new(source: Source<'_>, prompt: &Prompt) -> Likely {
        let Some(draft) = &prompt.draft else { return Likely::at(source, prompt.statement).unwrap_or_default() };
        let text = apply(source.text, std::slice::from_ref(draft));
        let unit = source.dialect.lower(&text);
        let resolve = |(index, body): (usize, &Arc<Body>)| {
            Function::new(index, body.clone(), source.dialect.typing(&unit, index, source.imports, source.options))
        };
        let functions: Vec<Function> = unit.bodies.iter().enumerate().map(resolve).collect();
        Likely::at(Source { text: &text, unit: &unit, functions: &functions, ..source }, prompt.statement)
            .unwrap_or_default()
    }

    fn at(source: Source<'_>, offset: u32) -> Option<Likely> {
        let cx = source.contexts().take_while(|cx| cx.body.span.start <= offset).last()?;
        let phi = cx.body.inst_ids().iter().find(|&inst| offset < cx.body[inst].span.end);
        let phi = phi.filter(|&inst| cx.body[inst].kind == InstKind::Phi)?;
        let mut covered: Vec<BlockId> =
            cx.body[phi].entries.iter().filter_map(|it| cx.block_named_by(cx.body[it].source)).collect();
        covered.sort_unstable();
        let edges =
            cx.cfg.distinct_predecessors(cx.body[phi].block).filter(|from| covered.binary_search(from).is_err());
        let edges: Vec<BlockId> = edges.take(MOST_EDGES).collect();
        let ranking = Ranking::of_phi(cx, phi, *edges.first()?, edges.len())?;
        let suggestions = |from: BlockId| {
            let offered = ranking.on_edge(from).offered(cx);
            Some((cx.name_of(cx.body[from].def)?, offered.iter().filter_map(|guess| suggestion(cx, guess)).collect()))
        };
        Some(Likely(edges.into_iter().filter_map(suggestions).collect()))
    }

    /// Without a block, those for the first edge.
    pub fn on_edge(&self, from: Option<&Name>) -> &[Suggestion] {
        self.0.iter().find(|(name, _)| from.is_none_or(|from| from == name)).map_or(&[], |(_, values)| values)
    }
}

/// `None` for a constant that cannot be shown as it is written.
fn suggestion(cx: Context<'_>, guess: &Guess) -> Option<Suggestion> {
    let text = guess.value.show(cx);
    let is_exact = !matches!(guess.value, Operand::Written(span) if span.of(cx.source.text) != text.as_bytes());
    let class = if let Operand::Local(def) = guess.value { class_of_local(cx, def) } else { Class::Keyword };
    is_exact.then(|| Suggestion { text, class, reason: guess.reason(cx) })
}
