//! The kinds of tokens and nodes.

crate::tree::syntax_kinds! {
    pub enum SyntaxKind {
        // Tokens as the lexer makes them.
        /// A keyword that the parser has no closer kind for, or any word in broken text.
        Word,
        /// `name:`, `7:` or `"a b":`
        Label,
        /// `%name`: a value, unless the parser makes it a `TypeName`.
        Local,
        Global,
        /// `$name`
        ComdatName,
        /// `!name`
        MetadataName,
        /// `!7`
        MetadataId,
        /// `#7`
        GroupId,
        /// `^7`
        SummaryId,
        /// `#dbg_value`
        RecordName,
        Integer,
        Float,
        String,
        Comma,
        Equals,
        Star,
        Bang,
        Bar,
        Colon,
        Ellipsis,
        OpenParen,
        CloseParen,
        OpenBracket,
        CloseBracket,
        OpenBrace,
        CloseBrace,
        OpenAngle,
        CloseAngle,
        /// A stray character, or a quote or comment that is never closed, to the end of its line.
        Unknown,
        /// Past the last token. Never in a tree.
        End,

        // Tokens to which the parser gives a closer kind.
        Opcode,
        /// `nuw`, `volatile`, `tail`
        Flag,
        /// `eq`, or the operation of an `atomicrmw`.
        Predicate,
        Ordering,
        /// `i32`, `ptr`, `void`
        TypeWord,
        /// `%struct.point`
        TypeName,
        /// `true`, `null`, `poison`
        ConstantWord,
        /// An attribute's keyword; alone, the whole attribute.
        AttributeWord,
        /// `line:` in a metadata node, an attribute or a summary.
        FieldName,
        /// A whole list of them with their values, in a tree that is only to be lowered: see `plain_fields`.
        PlainFields,

        // Items.
        Root,
        Broken,
        /// `target triple = "..."`, `target datalayout = "..."`, `source_filename = "..."`
        Setting,
        ModuleAsm,
        TypeDefinition,
        ComdatDefinition,
        GlobalVariable,
        /// Also an `ifunc`.
        Alias,
        /// A `Header` and, unless it is a declaration, a `Body`.
        Function,
        AttributeGroup,
        /// `!7 = ...` or `!name = ...`
        MetadataDefinition,
        SummaryEntry,
        SummaryList,
        SummaryField,
        UseListOrder,

        // Parts of items.
        Header,
        BrokenHeader,
        Parameters,
        Parameter,
        /// Braces around `Label` tokens, instructions and debug records.
        Body,
        CallingConvention,
        /// A keyword and what it governs: `section "a"`, `comdat($c)`, `personality ptr @p`,
        /// `thread_local(localexec)`, `syncscope("one")`, `inrange(0, 8)`, `catch ptr null`.
        Clause,
        /// `align 8`, where it is no attribute.
        Alignment,
        AddressSpace,
        /// An attribute of more than one token.
        Attribute,
        /// `!dbg !7`
        Attachment,

        // Instructions.
        Instruction,
        BrokenInstruction,
        /// It was read to its end, but in a form that LLVM has given up. Its parts cannot be trusted either.
        OutdatedInstruction,
        DebugRecord,
        /// A type, perhaps attributes, and a value.
        Operand,
        /// `[ value, %label ]`
        Incoming,
        /// The bracketed cases or labels of a terminator, or the arguments of a pad.
        OperandList,
        Arguments,
        Bundles,
        Bundle,

        // Types of more than one token.
        /// `T*`, `T addrspace(1)*` or `ptr addrspace(1)`
        PointerType,
        ArrayType,
        VectorType,
        StructType,
        FunctionType,
        TargetType,

        // Values of more than one token.
        ArrayConstant,
        VectorConstant,
        StructConstant,
        /// `c"..."`
        StringConstant,
        Splat,
        Expression,
        BlockAddress,
        /// `dso_local_equivalent @f` or `no_cfi @f`
        GlobalWrapper,
        PtrAuth,
        InlineAsm,

        // Metadata of more than one token.
        /// `!"text"`
        MetadataString,
        /// `!{...}`
        MetadataTuple,
        /// `!DILocation(...)`
        SpecialisedNode,
    }
}

impl SyntaxKind {
    pub fn is_type(self) -> bool {
        use SyntaxKind::*;
        matches!(
            self,
            TypeWord | TypeName | PointerType | ArrayType | VectorType | StructType | FunctionType | TargetType
        )
    }

    pub fn is_attribute(self) -> bool {
        matches!(self, SyntaxKind::AttributeWord | SyntaxKind::Attribute | SyntaxKind::GroupId)
    }
}
