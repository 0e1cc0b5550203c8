//! A chunk's top-level items as they are written.

use std::sync::Arc;

use super::{
    AddressSpace, Attachment, Convention, FunctionType, Instruction, Link, Metadata, MetadataOperand, Misplaced,
    Number, Operand, PlacedAttribute, Specialised, Statement, Type, Word, Written,
};
use crate::flow::Id;
use crate::ir::{Context, Diagnostic, InstId, Key, Name, NameId, Unit};
use crate::llvm::tables::releases::Feature;
use crate::llvm::tables::restrictions::Restriction;
use crate::text::Span;

/// Only items that could be parsed are here. Each list is in the order of the text.
#[derive(Debug, Default)]
pub struct Tables {
    pub globals: Vec<Global>,
    /// One for each of the unit's bodies.
    pub definitions: Vec<Definition>,
    pub types: Vec<TypeDefinition>,
    pub groups: Vec<AttributeGroup>,
    pub metadata: Vec<MetadataDefinition>,
    /// Wherever they stand, an inner one before that which holds it.
    pub specialised: Vec<Specialised>,
    pub links: Vec<Link>,
    /// The metadata that is written out in the fields of specialised nodes.
    pub inline_fields: Vec<Metadata>,
    pub use_list_orders: Vec<UseListOrder>,
    pub misplaced_types: Vec<Misplaced>,
    pub dated: Vec<Dated>,
    /// The errors in literals that only newer releases find.
    pub restricted: Vec<(Restriction, Diagnostic)>,
    /// Where the text is that could not be parsed.
    pub unparsed: Vec<Unparsed>,
}

#[derive(Clone, Copy, Debug)]
pub struct Unparsed {
    pub span: Span,
    pub kind: UnparsedKind,
}

#[derive(Clone, Copy, Debug)]
pub enum UnparsedKind {
    Instruction,
    /// Also the header of a function.
    Item,
}

impl Tables {
    pub fn of(unit: &Unit) -> &Tables {
        static EMPTY: std::sync::LazyLock<Tables> = std::sync::LazyLock::new(Tables::default);
        unit.details().unwrap_or(&EMPTY)
    }

    /// The instruction behind one of a function's, unless that is broken or a debug record.
    pub fn instruction<'a>(cx: Context<'a>, inst: InstId) -> Option<&'a Instruction> {
        Tables::of(cx.source.unit).definitions[cx.index].statements[inst.index()].instruction()
    }

    /// Those of all its functions.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.definitions.iter().flat_map(|definition| definition.statements.iter()).filter_map(Statement::instruction)
    }

    /// The header of the body at `index`, if it could be parsed.
    pub fn header_of(&self, index: usize) -> Option<&Global> {
        self.definitions[index].header.map(|header| &self.globals[header])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalKind {
    Function,
    Variable,
    Alias,
    IFunc,
}

#[derive(Debug)]
pub struct Global {
    pub kind: GlobalKind,
    pub name: Name,
    pub name_span: Span,
    /// Its linkage, visibility and other single keywords, `constant` among them.
    pub words: Box<[Word]>,
    /// The type of its value. A function's span is that of its result type.
    pub ty: Written,
    pub address_space: AddressSpace,
    /// The initialiser, the aliasee or the resolver.
    pub value: Option<Operand>,
    /// A position in [`Tables::definitions`].
    pub definition: Option<usize>,
    pub parameters: Box<[Written]>,
    pub convention: Option<Convention>,
    /// A function's `align` may be here or in `alignment`.
    pub attributes: Box<[PlacedAttribute]>,
    pub alignment: Option<Number>,
    pub clauses: Box<[Clause]>,
    pub attachments: Box<[Attachment]>,
}

/// `section "a"`, `comdat($c)`, `thread_local(localexec)`, `personality ptr @p` and the like.
#[derive(Debug)]
pub struct Clause {
    pub keyword: &'static str,
    pub span: Span,
    pub text: Option<String>,
    pub comdat: Option<Name>,
    pub operand: Option<Operand>,
}

impl Global {
    pub fn word(&self, text: &str) -> Option<Word> {
        self.word_among(&[text])
    }

    pub fn word_among(&self, words: &[&str]) -> Option<Word> {
        self.words.iter().copied().find(|word| words.contains(&word.text))
    }

    pub fn clause(&self, keyword: &str) -> Option<&Clause> {
        self.clauses.iter().find(|clause| clause.keyword == keyword)
    }

    pub fn signature(&self) -> Option<&FunctionType> {
        match &self.ty.ty {
            Type::Function(signature) if self.kind == GlobalKind::Function => Some(signature),
            _ => None,
        }
    }

    /// Its initialiser, and the operands of its clauses.
    pub fn operands(&self) -> impl Iterator<Item = &Operand> {
        self.value.iter().chain(self.clauses.iter().filter_map(|clause| clause.operand.as_ref()))
    }

    pub fn convention_name(&self) -> &'static str {
        self.convention.map_or("ccc", |convention| convention.name)
    }

    pub fn is_declaration(&self) -> bool {
        self.value.is_none() && self.definition.is_none()
    }
}

#[derive(Debug)]
pub struct Definition {
    /// A position in [`Tables::globals`]; `None` if the header is broken.
    pub header: Option<usize>,
    /// One for each `ir::Inst` of the body.
    pub statements: Arc<Vec<Statement>>,
}

#[derive(Debug)]
pub struct TypeDefinition {
    pub key: Arc<Key>,
    pub name_span: Span,
}

#[derive(Debug)]
pub struct AttributeGroup {
    pub attributes: Box<[PlacedAttribute]>,
}

#[derive(Debug)]
pub struct MetadataDefinition {
    /// A position in the unit's symbols.
    pub symbol: u32,
    pub distinct: bool,
    pub node: MetadataOperand,
}

#[derive(Debug)]
pub struct UseListOrder {
    pub span: Span,
    pub of: OrderOf,
    pub indexes: Box<[Number]>,
}

#[derive(Debug)]
pub enum OrderOf {
    Local(NameId, Written),
    Constant(Operand),
    /// The function and the label of `uselistorder_bb`.
    Block((Name, Name)),
}

/// Syntax that only some releases read. Of what was added, only a chunk's first use is kept.
#[derive(Debug)]
pub struct Dated {
    pub feature: Feature,
    pub span: Span,
}
