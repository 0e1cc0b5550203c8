//! The parts of a document that stand alone.

use crate::text::Span;

/// A module, one dump of a pass log, one file of a `split-file` test, or text between those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub span: Span,
    /// The banner of a dump, or the name of a part.
    pub title: Option<String>,
    /// What the title says, if it is that of a dump.
    pub(crate) banner: Option<Banner>,
    pub kind: RegionKind,
    pub(crate) form: Form,
    pub host: Host,
    /// How the lines begin that are only headings or comments, in text that the dialect cannot read whole.
    pub silent_lines: &'static [&'static str],
}

impl Region {
    pub fn whole(text: &[u8], kind: RegionKind) -> Region {
        Region {
            span: Span::from(0..text.len()),
            title: None,
            banner: None,
            kind,
            form: Form::Written,
            host: Host::Source,
            silent_lines: &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionKind {
    Module,
    /// Taken out of a module, so that names may be defined elsewhere.
    Fragment,
    /// Not in this dialect. It has no chunks.
    Foreign,
}

/// How a region's text came to be, which decides how it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// For a parser to read.
    Written,
    /// Whole items, printed as a pass left them in memory.
    Dump,
    /// Of such a function, the blocks of one loop and those next to it.
    Loop,
    /// Of such functions, all blocks, with the lines that a pass removed and added marked as such.
    /// An `undefined-value` that has a subject may be a parameter there.
    Patch,
    /// A function after code generation, which is not checked.
    MachineCode,
    MachinePatch,
    /// A patch in which the tool has printed some blocks in place of others. It is not read.
    GarbledPatch,
}

impl Form {
    /// Whether it has blocks without the header of their function.
    pub fn is_headless(self) -> bool {
        matches!(self, Form::Loop | Form::Patch)
    }
}

/// The kind of text in which a region lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Source,
    /// What a tool printed. It is evidence, so nothing changes it unasked.
    Log,
    /// YAML, whose indentation has a meaning, and whose machine IR names the module's values.
    MachineIr,
}

/// What the line above a dump says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub moment: Moment,
    pub pass: String,
    /// What the pass ran on. Not every tool says.
    pub unit: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Before any pass.
    Start,
    Before,
    After,
    /// After a pass that changed nothing, so no dump follows.
    Unchanged,
    /// After a pass that deleted what it ran on.
    Deleted,
    /// After a pass that the log was told to leave out.
    Unprinted,
}
