//! A change that cuts a test case down. It may touch the whole module, so it is worked out only once it is chosen.

use super::{Rewrite, Unit};
use crate::text::{Edit, Span};

type Work<'a> = dyn FnOnce(&WholeModule<'_>) -> Changes + 'a;

pub struct Reduction<'a> {
    /// No two at one place have the same.
    pub title: String,
    pub reach: Reach,
    pub work: Box<Work<'a>>,
}

/// What a reduction costs as much as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Function,
    Module,
}

#[derive(Default)]
pub struct Changes {
    /// Of the function at the cursor.
    pub function: Rewrite,
    /// Of [`WholeModule::text`], in any order. One that lies within another is dropped.
    pub module: Vec<Edit>,
}

pub struct WholeModule<'a> {
    pub text: &'a [u8],
    pub chunks: Vec<PlacedUnit<'a>>,
}

#[derive(Clone, Copy)]
pub struct PlacedUnit<'a> {
    /// Where the chunk lies in [`WholeModule::text`].
    pub span: Span,
    pub text: &'a [u8],
    pub unit: &'a Unit,
}

impl<'a> Reduction<'a> {
    pub fn of_function(title: String, work: impl FnOnce(&WholeModule<'_>) -> Changes + 'a) -> Reduction<'a> {
        Reduction { title, reach: Reach::Function, work: Box::new(work) }
    }

    pub fn of_module(title: &str, work: impl FnOnce(&WholeModule<'_>) -> Vec<Edit> + 'a) -> Reduction<'a> {
        let work = |whole: &WholeModule<'_>| Changes { module: work(whole), ..Changes::default() };
        Reduction { title: title.to_owned(), reach: Reach::Module, work: Box::new(work) }
    }
}
