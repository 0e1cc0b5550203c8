//! Lowers function bodies, into the neutral `Body` and LLVM's statements side by side.

use crate::llvm::tables::opcodes::DEBUG_RECORDS;
use std::sync::Arc;

use super::Lowerer;
use super::instructions::opcode_of;
use super::local_names::Flaw;
use super::metadata::metadata_in;
use crate::ir::{
    BodyBuilder, Code, Damage, DefId, Diagnostic, Effect, Exit, Fix, Form, InstKind, Name, Naming, Rewrite, Role,
    SymbolKind,
};
use crate::llvm::model::{self, Definition, Escaped, Fact, Stated, Statement, Type, Value};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*, Token, lexer};
use crate::llvm::tables::opcodes::Opcode as Op;
use crate::llvm::tables::releases;
use crate::text::Span;

impl Lowerer<'_> {
    /// `header` is the position of the function among the globals, if its header could be parsed.
    pub(super) fn body(&mut self, function: Node<'_>, name: Name, header: Option<usize>, body: Node<'_>) {
        let brace = |child: Option<Element<'_>>, kind| child.filter(|it| it.kind() == kind).map(Element::span);
        let open = brace(body.children().next(), OpenBrace);
        let close = brace(body.last_child(), CloseBrace);
        let inside = Span::new(open.map_or(body.span.start, |it| it.end), close.map_or(body.span.end, |it| it.start));
        let mut builder = BodyBuilder::new(name, function.span, inside);
        // A patch has every block, and whoever reads its findings knows that it has no parameters.
        if (header.is_none() || close.is_none()) && self.form != Form::Patch {
            builder.damage(Damage::Frame);
        }
        let count = body.node_count();
        builder.reserve(count, body.all_children().len());
        self.function = Some(builder);
        self.parameters(function);
        if self.form.is_headless() {
            self.open_headless(body);
        }

        let mut statements = Vec::with_capacity(count);
        for child in body.all_children() {
            match (child.kind(), child) {
                (Label, Element::Token(token)) => self.label(token),
                (Comment, Element::Token(token)) => self.predecessors_comment(token),
                (Instruction, Element::Node(node)) => statements.push(self.statement(node)),
                (DebugRecord, Element::Node(node)) => statements.push(self.debug_record(node)),
                (BrokenInstruction, Element::Node(node)) => statements.push(self.broken_instruction(node)),
                (OutdatedInstruction, Element::Node(node)) => statements.push(self.outdated_instruction(node)),
                (Broken, Element::Node(node)) => self.stray_item(node),
                (UseListOrder, Element::Node(node)) => self.use_list_order(node),
                _ => {}
            }
        }

        if let Some(mut builder) = self.function.take() {
            // Text that is cut off may go on, and a body without a block is already an error.
            if builder.body().blocks.is_empty() {
                builder.block(Naming::Implicit, Span::at(inside.start), Exit::Unknown);
                builder.damage(Damage::Lines);
            } else if close.is_none() && last_exit(&builder) == Some(Exit::Missing) {
                builder.exit(Exit::Unknown);
            }
            self.unit.bodies.push(Arc::new(builder.finish()));
            self.tables.definitions.push(Definition { header, statements: Arc::new(statements) });
        }
    }

    pub(super) fn builder(&mut self) -> &mut BodyBuilder {
        self.function.as_mut().expect("statements are lowered only within a body")
    }

    /// How the definition at a `%name` or a `label:` is named. `%""` has no name.
    pub(super) fn naming(&mut self, token: Token<'_>) -> Naming {
        if matches!(token.text, "%\"\"" | "\"\":") {
            return Naming::Implicit;
        }
        let id = self.local_name(token);
        if let Some(flaw) = Flaw::of(token, &self.builder().body()[id]) {
            self.refuse_name(token, flaw);
        }
        Naming::Written(id)
    }

    fn parameters(&mut self, function: Node<'_>) {
        let Some(header) = function.nodes().next() else { return };
        let mut define = |name: Option<Token<'_>>, end: u32| {
            let naming = name.map_or(Naming::Implicit, |name| self.naming(name));
            self.builder().parameter(naming, name.map_or(Span::at(end), |name| name.span));
        };
        if header.kind == BrokenHeader {
            let mut seen = rustc_hash::FxHashSet::default();
            let before_body = header.leaves().take_while(|token| token.kind != Equals);
            for name in before_body.filter(|token| token.kind == Local) {
                let is_new = seen.insert(name.text);
                if is_new {
                    define(Some(name), 0);
                }
            }
        } else {
            let parameters = header.node(Parameters).into_iter().flat_map(Node::nodes);
            parameters.for_each(|parameter| define(parameter.token(Local), parameter.span.end));
        }
    }

    fn label(&mut self, token: Token<'_>) {
        let naming = self.naming(token);
        self.builder().block(naming, token.span, Exit::Missing);
    }

    /// Opens an unlabelled block if there is none yet, or the last has ended.
    pub(super) fn ensure_block(&mut self, naming: Naming, offset: u32) {
        let body = self.builder().body();
        let is_open = body.blocks.last().is_some_and(|block| block.exit == Exit::Unknown);
        let last = body.blocks.last().map(|block| block.insts.last().map(|inst| body[inst]));
        match last {
            None => _ = self.builder().block(Naming::Implicit, Span::at(offset), Exit::Missing),
            // What follows a broken terminator may be the rest of it.
            Some(Some(last)) if last.kind.ends_block() && is_open => {
                self.builder().block(Naming::Anonymous, Span::at(offset), Exit::Missing);
            }
            Some(Some(last)) if last.kind.ends_block() => {
                _ = self.builder().block(naming, Span::at(offset), Exit::Missing);
            }
            Some(_) => {}
        }
    }

    fn statement(&mut self, node: Node<'_>) -> Statement {
        let Some((opcode, opcode_span)) = opcode_of(node) else { return self.broken_instruction(node) };
        self.ensure_block(Naming::Implicit, node.span.start);
        let is_ordered = opcode == Op::Load && node.children().take(4).any(|child| child.kind() == Flag);
        self.builder().inst(node.span, opcode.kind(), if is_ordered { Effect::Writes } else { opcode.effect() });
        self.builder().exit(if opcode.kind().ends_block() { Exit::Terminator } else { Exit::Missing });
        let instruction = self.instruction(node, (opcode, opcode_span), Some(Role::Operand));

        if opcode == Op::Br
            && instruction.operands.iter().any(|it| it.ty == Type::Label && !matches!(it.value, Value::Local(_)))
        {
            self.builder().exit(Exit::Unknown);
        }
        let has_result = match instruction.ty.as_ref().map(|written| &written.ty) {
            Some(Type::Function(signature)) if opcode.is_call() => signature.result != Type::Void,
            Some(Type::Void) => false,
            _ => yields_value(opcode),
        };
        match node.all_children().next().and_then(Element::token).filter(|first| first.kind == Local) {
            Some(name) if has_result || name.text != "%\"\"" => {
                let naming = self.naming(name);
                self.builder().result(naming, name.span);
                if !has_result {
                    self.named_void(node, name, opcode);
                }
            }
            _ if has_result => _ = self.builder().result(Naming::Implicit, Span::at(node.span.start)),
            _ => {}
        }
        if instruction.intrinsic() == Some("llvm.localescape") {
            let key = Escaped::key(&self.builder().body().name);
            let summary = Arc::new(Escaped(instruction.arguments().len()));
            self.define(key, SymbolKind::Fact, opcode_span, opcode_span, Some(summary));
        }
        Statement::Instruction(instruction)
    }

    fn named_void(&mut self, node: Node<'_>, name: Token<'_>, opcode: Op) {
        let what = if opcode.is_call() {
            "this call returns `void`".to_owned()
        } else {
            format!("`{}` has no result", opcode.name())
        };
        let prefix = Span::new(name.span.start, node.children().nth(2).map_or(name.span.end, |next| next.span().start));
        let error = Diagnostic::new(Code::NamedVoid, name.span, format!("{what}, so there is no value to name"));
        self.unit.diagnostics.push(error.fixed_by(move |source, _| {
            let is_used = source.context_at(prefix.start).is_some_and(|cx| {
                let def = cx.body.defs.partition_point(|def| def.span.end <= prefix.start);
                !cx.uses_of(DefId(def as u32)).is_empty()
            });
            Vec::from_iter((!is_used).then(|| Fix::new("Remove the name", Rewrite::replacing(prefix, ""))))
        }));
    }

    fn debug_record(&mut self, node: Node<'_>) -> Statement {
        self.ensure_block(Naming::Implicit, node.span.start);
        self.builder().inst(node.span, InstKind::Annotation, Effect::Pure);
        if let Some(name) = node.token(RecordName) {
            if self.unit.symbols.last().is_none_or(|last| last.key != Fact::DebugRecords.key()) {
                self.state(Fact::DebugRecords, name.span, Stated);
            }
            let is_newest = name.text == "#dbg_declare_value";
            self.feature(if is_newest { releases::DECLARE_VALUE_RECORDS } else { releases::DEBUG_RECORDS }, name.span);
        }
        let mut operands = Vec::with_capacity(4);
        operands.extend(metadata_in(node).map(|operand| self.metadata(operand, Some(Role::Described))));
        let known = DEBUG_RECORDS.iter().find(|(name, _)| node.token(RecordName).is_some_and(|it| it.text == *name));
        let form = known.map_or("", |(name, _)| name.trim_start_matches("#dbg_"));
        Statement::Record(model::DebugRecord { form, operands: operands.into() })
    }

    /// Notes the labels in `; preds = %a, %b`, so that they follow a rename.
    fn predecessors_comment(&mut self, comment: Token<'_>) {
        const PREDS: &str = "; preds = ";
        let Some(mut list) = comment.text.strip_prefix(PREDS).or_else(|| Some(comment.text.split_once(PREDS)?.1))
        else {
            return;
        };
        while !list.is_empty() {
            let start = comment.span.end - list.len() as u32;
            let (kind, length) = lexer::token(Span::new(start, comment.span.end).of(self.text));
            let span = Span::new(start, start + length as u32);
            let text = &list[..length];
            match kind {
                Local => {
                    let name = self.local_name(Token { kind, span, text });
                    self.builder().mention(name, span);
                }
                Comma | Whitespace => {}
                _ => break,
            }
            list = &list[length..];
        }
    }
}

fn last_exit(builder: &BodyBuilder) -> Option<Exit> {
    builder.body().blocks.last().map(|block| block.exit)
}

/// Whether an opcode has a result, if its type is not `void`.
pub(super) fn yields_value(opcode: Op) -> bool {
    match opcode {
        Op::Store | Op::Fence => false,
        Op::CallBr | Op::CatchSwitch => true,
        _ => opcode.kind() != InstKind::Terminator,
    }
}
