//! What a dialect works out once for a whole module, where no chunk can tell by itself.

use std::any::Any;
use std::sync::Arc;

use super::Unit;
use crate::text::{Buffer, Span};

/// The dialect's own account of a module's metadata.
pub type Survey = dyn Any + Send + Sync;

/// A lowered chunk with its text, which a survey may keep.
#[derive(Clone)]
pub struct Portion {
    pub buffer: Arc<Buffer>,
    pub span: Span,
    pub unit: Arc<Unit>,
}

impl Portion {
    pub fn text(&self) -> &[u8] {
        self.span.of(&self.buffer)
    }
}
