//! What editor features need to know about a dialect.
//!
//! Features work on [`super::Body`] and [`super::Unit`] wherever they can. What is left is spelling,
//! and reading lines that are too unfinished to be lowered.

mod spacing;
mod template;

pub use spacing::{Gap, Spacing};
pub use template::Template;

use super::{Context, DefId, InstId, Key, Name, Reference, Source, Space, Symbol};
use crate::text::{Edit, Span};

pub trait Assist {
    /// Whether the definitions of one name assign one variable, instead of being rivals.
    fn has_variables(&self) -> bool {
        false
    }

    /// The name that a user means by `typed`, with or without its sigil, or why it cannot be one.
    fn read_name(&self, typed: &str, renamed: Renamed<'_>) -> Result<Name, String>;

    /// The text that names `key` in place of the name at `span`.
    fn respell(&self, text: &[u8], span: Span, key: &Key) -> String;

    /// The class of each token of a chunk that is not a name, in order.
    fn classify(&self, text: &[u8]) -> Vec<(Span, Class)>;

    /// What the opcode or keyword at `offset` means.
    fn explain_word(&self, source: Source<'_>, offset: u32) -> Option<(Span, Explanation)>;

    /// What a symbol that is built into the language does.
    fn explain_symbol(&self, _key: &Key) -> Option<Explanation> {
        None
    }

    /// The type of a symbol's name as an operand, where that says more than its definition does.
    fn symbol_type(&self, _source: Source<'_>, _key: &Key) -> Option<String> {
        None
    }

    /// The type of a pointer, if it has a pointee and its instruction does not show that type.
    fn pointer_hint(&self, _cx: Context<'_>, _def: DefId) -> Option<String> {
        None
    }

    /// For each target of a terminator, when control goes there.
    fn edge_labels(&self, cx: Context<'_>, terminator: InstId) -> Vec<String>;

    /// Whether a reference to a function calls it.
    fn is_call(&self, _text: &[u8], _reference: &Reference) -> bool {
        true
    }

    /// The call among whose arguments `offset` lies, and the position of that argument.
    fn call_at(&self, source: Source<'_>, offset: u32) -> Option<(Key, usize)>;

    /// The signature of a function, from its definition if it has one.
    fn signature(&self, key: &Key, definition: Option<(&[u8], &Symbol)>) -> Option<Signature>;

    /// What may be written at `offset`.
    fn prompt(&self, source: Source<'_>, offset: u32) -> Option<Prompt>;

    /// The snippets that can stand outside any function, and so in an empty document.
    fn item_templates(&self) -> &'static [Template];

    /// The word before a reference that makes it a pointer into the program's source, as `!dbg` does.
    fn source_marker(&self, _text: &[u8], _reference: &Reference) -> Option<Span> {
        None
    }

    /// The place in the program's source that a symbol stands for. `read` gives a symbol's text.
    fn source_place<'a>(&self, _key: &Key, _read: &dyn Fn(&Key) -> Option<&'a [u8]>) -> Option<SourcePlace> {
        None
    }

    /// The changes of white space that lay out a chunk, in order. What has a syntax error stays.
    fn format(&self, text: &[u8], newline: &'static str) -> Vec<Edit>;
}

/// What is being given a new name.
#[derive(Clone, Copy, Debug)]
pub enum Renamed<'a> {
    Value,
    Label,
    Symbol(&'a Key),
}

/// What a token is, for colouring it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Comment,
    Keyword,
    Modifier,
    Number,
    String,
    Type,
    Field,
    Function,
    Global,
    Constant,
    Annotation,
    Parameter,
    Value,
    Label,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Markdown, and never the user's text.
    pub summary: &'static str,
    /// How it is written, as in `add int int: int`.
    pub usage: Option<String>,
    /// The title and address of the page that says the rest.
    pub manual: (&'static str, String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    /// What stands before the parenthesis.
    pub head: String,
    pub parameters: Vec<String>,
    /// What follows the closing parenthesis.
    pub tail: String,
    /// The last parameter takes any number of arguments.
    pub variadic: bool,
}

/// A place in the file from which the IR was compiled. Lines and columns count from 1; 0 is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourcePlace {
    pub directory: String,
    pub file: String,
    pub line: u32,
    pub column: u32,
}

/// What a dialect expects at the cursor.
#[derive(Clone, Debug)]
pub struct Prompt {
    /// The word at the cursor, with its sigil, which a completion replaces.
    pub typed: Span,
    /// Where the instruction that is being written begins.
    pub statement: u32,
    /// In a phi, what would make it whole, by leaving out the entry that is being written.
    pub draft: Option<Edit>,
    /// The likeliest first.
    pub wants: Vec<Want>,
}

#[derive(Clone, Debug)]
pub enum Want {
    /// A local value, best of type `ty`.
    Value {
        ty: Option<String>,
        read: Read,
    },
    /// A block to branch to, which may be the entry only if `entry`.
    Label {
        entry: bool,
    },
    /// A predecessor for which a phi has fewer entries than edges. `covered` are its other entries.
    Predecessor {
        covered: Vec<Name>,
    },
    /// All the entries that a phi lacks, which `write` spells from each one's hole and label, after `lead`.
    Entries {
        covered: Vec<Name>,
        lead: String,
        write: fn(Vec<(Part, String)>) -> Vec<Part>,
    },
    /// A block of another function.
    LabelOf(Key),
    /// A function to call.
    Callee,
    Symbol(Space),
    Words(Vec<Word>),
    /// Snippets that write the rest of the statement, so nothing of it may follow the cursor.
    Templates(&'static [Template]),
}

/// Where a value has to be available.
#[derive(Clone, Debug)]
pub enum Read {
    Here,
    /// At the end of this block.
    From(Name),
    /// At the end of any predecessor, since the entry has no label yet.
    FromAny,
}

/// A piece of a completion's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Text(String),
    /// A place to fill in, and what stands there until then. Holes of one number are filled together.
    /// Hole 0 is empty, and is where the cursor ends.
    Hole(usize, String),
}

/// A word of the language itself.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub class: Class,
    /// Asked only of the words that are shown.
    pub explain: fn(&str) -> Option<Explanation>,
}

impl Word {
    pub fn plain(text: impl Into<String>, class: Class) -> Word {
        Word { text: text.into(), class, explain: |_| None }
    }
}
