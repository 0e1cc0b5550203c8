//! The queries that read many chunks at once on behalf of the checks.

use salsa::Database;

use super::catch_panic;
use super::database::{ChunkInput, SectionInput};
use super::lowering::unit;
use super::symbols::symbols;
use crate::ir::{Portion, Summary, Survey};

/// A firewall: a new signature changes the symbols, and leaves this list as it is.
#[salsa::tracked(returns(deref))]
fn chunks_with_metadata(db: &dyn Database, section: SectionInput) -> Vec<ChunkInput> {
    symbols(db, section).with_metadata.clone()
}

/// Or the panic that prevented it.
#[salsa::tracked(no_eq)]
pub fn survey(db: &dyn Database, section: SectionInput) -> Result<Box<Survey>, String> {
    let portions = portions(db, chunks_with_metadata(db, section).iter().copied());
    let dialect = section.language(db).0;
    catch_panic(|| dialect.survey(portions))
}

/// It is compared with its last value, so a keystroke that uses the same nodes stops here.
#[salsa::tracked]
pub fn census(db: &dyn Database, section: SectionInput) -> Result<Option<Box<dyn Summary>>, String> {
    let survey = survey(db, section).as_deref().map_err(String::clone)?;
    let portions = portions(db, section.chunks(db));
    let dialect = section.language(db).0;
    catch_panic(|| dialect.census(survey, &portions))
}

fn portions(db: &dyn Database, chunks: impl Iterator<Item = ChunkInput>) -> Vec<Portion> {
    let portion = |chunk: ChunkInput| {
        let content = chunk.content(db);
        Portion { buffer: content.buffer.clone(), span: content.span, unit: unit(db, chunk).clone() }
    };
    chunks.map(portion).collect()
}
