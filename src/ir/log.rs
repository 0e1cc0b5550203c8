//! The logs in which a dialect's tools print a program before and after their passes.

use super::{Banner, Moment, Region, RegionKind, Space};
use crate::text::{Span, line_end};

/// How a dialect's tools print a log.
pub trait Printer: Sync {
    /// The dumps of a text that has these regions. Empty unless it is a log.
    fn dumps(&self, text: &[u8], regions: &[&Region]) -> Vec<Dump>;

    /// Where an item starts together with the comment that is printed as a part of it.
    fn item_start(&self, text: &[u8], item: Span) -> u32;

    /// When, in printing a module, the definitions of a name space have their turn.
    fn turn_of(&self, space: Space) -> Option<usize>;

    /// Whether a line holds the first words of a tool that crashed.
    fn reports_crash(&self, line: &[u8]) -> bool;

    /// Whether two prints differ in more than what is numbered anew for each dump.
    fn differ(&self, before: &[u8], after: &[u8]) -> bool;
}

/// What a log shows under one banner, or the IR between two dumps.
pub struct Dump {
    /// The position of its region in the log.
    pub section: usize,
    pub kind: RegionKind,
    /// `None` for IR outside any dump, such as the tool's result.
    pub banner: Option<Banner>,
    /// From the banner on.
    pub span: Span,
    /// What follows the banner.
    pub body: Span,
    /// Those within `span`, counted from its start. The last is the dump itself.
    pub regions: Vec<Region>,
    /// It is the only one, as when somebody kept the banner above a module that they work on.
    pub is_alone: bool,
    /// No banner follows it directly, so the tool may have died while it printed this.
    pub is_open_ended: bool,
    /// What it shows, if it is not read and that can be told.
    pub unread: Option<Unread>,
    /// It is not read, and plainly ends too soon. Of one that is read, the findings tell that.
    pub is_unread_and_cut: bool,
}

impl Dump {
    pub fn moment(&self) -> Option<Moment> {
        self.banner.as_ref().map(|banner| banner.moment)
    }

    pub fn unit(&self) -> Option<&str> {
        self.banner.as_ref()?.unit.as_deref()
    }

    pub fn banner_line(&self, text: &[u8]) -> Span {
        Span::new(self.span.start, line_end(text, self.span.start).min(self.body.start))
    }

    pub fn is_of_loop(&self) -> bool {
        matches!(self.unread, Some(Unread::Loop { .. }))
    }
}

/// What a dump shows that cannot be checked. The spans are those of the log.
#[derive(Clone, Copy)]
pub enum Unread {
    /// Only the blocks of a loop.
    Loop { header: Option<Span> },
    /// A function after code generation.
    Compiled { name: Span },
}
