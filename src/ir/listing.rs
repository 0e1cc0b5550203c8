//! Printed IR as lines whose names can be told from their other words, so that two prints can be compared.

use super::Space;
use crate::text::Span;

/// One line of a function, of a loop or of a module's top level. Each block starts with a label, written or not.
#[derive(Clone, Debug)]
pub struct Listed<'a> {
    pub kind: LineKind,
    /// The blank lines and comments above it.
    pub lead: &'a [u8],
    /// Without its line break. Empty for a label that is not written.
    pub text: &'a [u8],
    /// The part of `text` that is neither a comment nor a position.
    pub code: Span,
    /// A hash of its code without `names`.
    pub shape: u64,
    /// A hash of the word that says what it does.
    pub opcode: u64,
    pub names: Vec<Occurrence<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LineKind {
    /// What stands above a function's blocks.
    Header,
    Label,
    /// In the print of a loop, the label of a block that only leads into it or follows it.
    BorderLabel,
    Phi,
    Instruction,
    /// A further line of the instruction above, such as a case of a `switch`.
    Continuation,
    /// It describes the program, and does nothing.
    Annotation,
    /// What stands below a function's blocks, or outside any function.
    Other,
}

/// A name in a line.
#[derive(Clone, Copy, Debug)]
pub struct Occurrence<'a> {
    /// In the line's text, and without the sigil.
    pub span: Span,
    pub name: Spelt<'a>,
    pub purpose: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Definition,
    Use,
    /// A label to which control goes.
    Target,
}

/// Two that are equal mean the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spelt<'a> {
    /// A local or a type that has a name of its own.
    Word(&'a [u8]),
    /// A local that is numbered anew in each print. `print` tells that print from others.
    Number { number: u32, print: u32 },
    /// The same for what lies outside functions, such as a metadata node. Each `space` has its own numbers.
    Slot { space: Space, number: u32, print: u32 },
}

impl Spelt<'_> {
    /// Without its sigil.
    pub fn spelling(self) -> Vec<u8> {
        match self {
            Spelt::Word(word) => word.to_vec(),
            Spelt::Number { number, .. } | Spelt::Slot { number, .. } => number.to_string().into_bytes(),
        }
    }

    /// What it is when the print is left aside.
    pub fn in_any_print(self) -> Self {
        match self {
            Spelt::Word(_) => self,
            Spelt::Number { number, .. } => Spelt::Number { number, print: 0 },
            Spelt::Slot { space, number, .. } => Spelt::Slot { space, number, print: 0 },
        }
    }

    pub fn number(self) -> Option<u32> {
        match self {
            Spelt::Number { number, .. } => Some(number),
            _ => None,
        }
    }

    /// That of a slot.
    pub fn space(self) -> Option<Space> {
        match self {
            Spelt::Slot { space, .. } => Some(space),
            _ => None,
        }
    }

    pub fn is_slot(self) -> bool {
        self.space().is_some()
    }
}

impl<'a> Listed<'a> {
    pub fn is_label(&self) -> bool {
        matches!(self.kind, LineKind::Label | LineKind::BorderLabel)
    }

    pub fn code(&self) -> &'a [u8] {
        self.code.of(self.text)
    }

    pub fn definitions(&self) -> impl Iterator<Item = Spelt<'a>> {
        self.names.iter().filter(|it| it.purpose == Occasion::Definition).map(|it| it.name)
    }

    /// As they are spelt in its text.
    pub fn written_definitions(&self) -> impl Iterator<Item = &'a [u8]> {
        let written = self.names.iter().filter(|it| it.purpose == Occasion::Definition && !it.span.is_empty());
        written.map(|it| it.span.of(self.text))
    }

    /// A name as this line has it, in any print. The line may have been told since that an earlier print's is meant.
    pub fn as_written(&self, occurrence: &Occurrence<'a>) -> Spelt<'a> {
        let written = str::from_utf8(occurrence.span.of(self.text)).ok().and_then(|digits| digits.parse().ok());
        match (occurrence.name, written) {
            (Spelt::Number { .. }, Some(number)) => Spelt::Number { number, print: 0 },
            (name, _) => name.in_any_print(),
        }
    }

    /// The stretches of its code around its names.
    pub fn words(&self) -> impl Iterator<Item = &'a [u8]> {
        let starts = [self.code.start].into_iter().chain(self.names.iter().map(|it| it.span.end));
        let ends = self.names.iter().map(|it| it.span.start).chain([self.code.end]);
        starts.zip(ends).map(|(start, end)| Span::new(start, end).of(self.text))
    }
}

/// The lines of each block, its label first.
pub fn listed_blocks<'l, 'a>(lines: &'l [Listed<'a>]) -> impl Iterator<Item = &'l [Listed<'a>]> {
    let runs = lines.chunk_by(|_, next| !next.is_label() && next.kind != LineKind::Other);
    runs.filter(|run| run[0].is_label())
}
