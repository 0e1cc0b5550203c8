//! The logs in which a dialect's tools print a program before and after their passes.

use super::{Banner, Form, Listed, Moment, Region, RegionKind, Space, Unit};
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

    /// The lines of items, of blocks or of machine code. `print` tells their numbers from those of other prints.
    fn listing<'a>(&self, text: &'a [u8], form: Form, print: u32) -> Vec<Listed<'a>>;

    /// Of each function in a patch, the text before and the text after.
    fn sides(&self, patch: &[u8]) -> Vec<[Vec<u8>; 2]>;

    /// What a banner calls the global that is spelt so, sigil included.
    fn plain_name(&self, spelling: &[u8]) -> String;

    /// The globals that a text names, as they are spelt.
    fn globals_in<'a>(&self, text: &'a [u8]) -> Vec<&'a [u8]>;

    /// The line that makes the text below it a dump.
    fn banner(&self, pass: &str, unit: &str) -> String;

    /// The line that must stand between a banner and a dump with this first line, if any.
    fn opening(&self, first: &[u8]) -> Option<&'static str>;

    /// What each function of a chunk takes, and what each call of a function passes.
    fn signatures(&self, unit: &Unit) -> Vec<Signature>;
}

/// The types of a function's parameters, or of a call's arguments.
#[derive(Clone, Copy)]
pub struct Signature {
    /// Of the function.
    pub name: Span,
    /// A hash of the types.
    pub types: u64,
    pub side: CallSide,
}

impl Signature {
    pub fn placed(self, place: impl Fn(Span) -> Span) -> Signature {
        let side = match self.side {
            CallSide::Caller { arguments } => CallSide::Caller { arguments: place(arguments) },
            callee => callee,
        };
        Signature { name: place(self.name), side, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallSide {
    /// A pass may give other parameters to a function that `is_private`.
    Callee {
        is_private: bool,
    },
    Caller {
        arguments: Span,
    },
}

/// What a log shows under one banner, or the IR between two dumps.
pub struct Dump {
    /// The position of its region in the log.
    pub section: usize,
    pub kind: RegionKind,
    pub form: Form,
    /// `None` for IR outside any dump, such as the tool's result.
    pub banner: Option<Banner>,
    /// What its pass ran on.
    pub scope: Scope,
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
    /// The tool prints such a dump only after a change.
    pub follows_change: bool,
    /// It has no items, and plainly ends too soon. Of one with items, the findings tell that.
    pub is_plainly_cut: bool,
}

impl Dump {
    pub fn moment(&self) -> Option<Moment> {
        self.banner.as_ref().map(|banner| banner.moment)
    }

    pub fn unit(&self) -> Option<&str> {
        self.banner.as_ref()?.unit.as_deref()
    }

    pub fn pass(&self) -> &str {
        self.banner.as_ref().map_or("", |banner| &banner.pass)
    }

    pub fn banner_line(&self, text: &[u8]) -> Span {
        Span::new(self.span.start, line_end(text, self.span.start).min(self.body.start))
    }

    /// Whether it shows whole functions or a module.
    pub fn has_items(&self) -> bool {
        self.kind != RegionKind::Foreign && !self.form.is_headless()
    }
}

/// What a pass ran on. Functions are named as by [`Printer::plain_name`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    Module,
    /// Functions that call one another, or one that may be alone in that. Their callers and callees may change too.
    Group(Vec<String>),
    Function(String),
    /// A loop of this function.
    Loop(String),
    Unknown,
}

impl Scope {
    pub fn functions(&self) -> &[String] {
        match self {
            Scope::Group(functions) => functions,
            Scope::Function(function) | Scope::Loop(function) => std::slice::from_ref(function),
            Scope::Module | Scope::Unknown => &[],
        }
    }
}
