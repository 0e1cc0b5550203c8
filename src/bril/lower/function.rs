//! Lowers one function to a body and its listing.

use std::sync::Arc;

use super::annotations::annotation;
use super::header::{Header, key_of};
use super::shape::Shape;
use crate::bril::listing::{Listing, Operation, PLACEHOLDER, Written};
use crate::bril::ops::Op;
use crate::bril::syntax::{Kind, Node, Token};
use crate::flow::Id;
use crate::ir::{
    BodyBuilder, Damage, DefId, Effect, Entry, EntryId, Exit, InstKind, Naming, Reference, Role, Unit, UseId,
};
use crate::text::Span;

/// Adds the body to `unit`.
pub fn lower(unit: &mut Unit, function: Node<'_>, header: &Header<'_>, body: Node<'_>) -> Listing {
    let open = body.token(Kind::OpenBrace);
    let close = body.token(Kind::CloseBrace);
    let inside =
        Span::new(open.map_or(body.span.start, |it| it.span.end), close.map_or(body.span.end, |it| it.span.start));
    let statements = body.nodes().filter(|node| node.kind != Kind::Junk);
    let destinations = statements.clone().filter_map(|it| it.node(Kind::Variable)?.token(Kind::Word));
    let mut variables = header.parameters.iter().map(|(name, _)| *name).chain(destinations);
    let mut lowering = Lowering {
        builder: BodyBuilder::new(key_of(header.name).name, function.span, inside),
        listing: Listing { name_span: header.name.span, result: header.result, operations: vec![], declared: vec![] },
        has_guard: statements.clone().any(|it| it.token(Kind::Opcode).is_some_and(|opcode| opcode.text == "guard")),
        defines_placeholder: variables.any(|name| name.text == PLACEHOLDER),
        is_block_open: false,
        unit,
    };
    if !header.is_sound || close.is_none() {
        lowering.builder.damage(Damage::Frame);
    }
    for &(name, written) in &header.parameters {
        let naming = lowering.naming(name);
        let def = lowering.builder.parameter(naming, name.span);
        lowering.declare(def, written);
    }
    if needs_empty_entry(statements.clone()) {
        lowering.open_block(Naming::Anonymous, Span::at(inside.start));
    }
    for statement in statements {
        match statement.token(Kind::LabelName).filter(|_| statement.kind == Kind::Label) {
            Some(name) => lowering.label(statement, name),
            None => lowering.instruction(&Shape::read(statement)),
        }
    }

    let Lowering { builder, mut listing, .. } = lowering;
    let body = builder.finish();
    listing.declared.resize(body.defs.len(), None);
    unit.bodies.push(Arc::new(body));
    listing
}

/// Whether a body has no statement, or begins with a label that control can come back to.
fn needs_empty_entry<'t>(mut statements: impl Iterator<Item = Node<'t>>) -> bool {
    let Some(first) = statements.next() else { return true };
    let Some(label) = first.token(Kind::LabelName).filter(|_| first.kind == Kind::Label) else { return false };
    statements
        .filter(|it| it.token(Kind::Opcode).is_some_and(|opcode| opcode.text != "phi"))
        .any(|it| it.tokens().any(|operand| operand.text == label.text))
}

struct Lowering<'a> {
    unit: &'a mut Unit,
    builder: BodyBuilder,
    listing: Listing,
    has_guard: bool,
    /// The function has a real variable with the name of the placeholder.
    defines_placeholder: bool,
    /// Whether the next instruction belongs to the last block.
    is_block_open: bool,
}

impl Lowering<'_> {
    fn label(&mut self, statement: Node<'_>, name: Token<'_>) {
        let naming = self.naming(name);
        self.open_block(naming, statement.token(Kind::Colon).map_or(name.span, |colon| name.span.cover(colon.span)));
        if let Some(junk) = statement.node(Kind::Junk) {
            self.builder.damage(Damage::Lines);
            junk.tokens().filter(|token| token.kind == Kind::Word).for_each(|word| self.doubt(word.text));
        }
    }

    fn open_block(&mut self, naming: Naming, label: Span) {
        self.builder.block(naming, label, Exit::FallsThrough);
        self.is_block_open = true;
    }

    fn instruction(&mut self, shape: &Shape<'_>) {
        if !self.is_block_open {
            self.open_block(Naming::Anonymous, Span::at(shape.span.start));
        }
        let mistake = shape.mistake().or_else(|| shape.escaped_placeholder().filter(|_| !self.defines_placeholder));
        let is_sound = shape.is_parsed && mistake.is_none();
        self.unit.diagnostics.extend(mistake);

        let exit = self.exit_after(shape, is_sound);
        let kind = match shape.op {
            _ if exit.is_some() => InstKind::Terminator,
            Some(Op::Phi) => InstKind::Phi,
            _ => InstKind::Plain,
        };
        self.builder.inst(shape.span, kind, shape.op.map_or(Effect::Call, |op| op.info().effect));
        if let Some(exit) = exit {
            self.builder.exit(exit);
            self.is_block_open = false;
        }
        if let Some((variable, name)) = shape.destination.and_then(|it| Some((it, it.token(Kind::Word)?))) {
            let naming = self.naming(name);
            let errors = if shape.is_parsed { &mut self.unit.diagnostics } else { &mut Vec::new() };
            let written = annotation(errors, variable);
            let def = self.builder.result(naming, name.span);
            self.declare(def, written);
        }

        let opcode = shape.opcode.map_or(shape.span, |opcode| opcode.span);
        let mut operation = Operation { op: shape.op, opcode, is_sound, ..Operation::default() };
        for name in shape.all(Kind::FunctionName) {
            self.unit.references.push(Reference { key: key_of(name), span: name.span, doubtful: !is_sound });
            operation.callee = Some((key_of(name), name.span));
        }
        match shape.op {
            _ if !is_sound => self.broken(shape),
            Some(Op::Phi) => self.phi(shape),
            _ => self.operands(shape, &mut operation),
        }
        self.listing.operations.push(operation);
    }

    /// How control leaves the block, if this instruction ends it.
    fn exit_after(&self, shape: &Shape<'_>, is_sound: bool) -> Option<Exit> {
        match shape.op {
            Some(Op::Ret) => Some(Exit::Terminator),
            Some(Op::Jmp | Op::Br) if is_sound => Some(Exit::Terminator),
            Some(Op::Guard | Op::Speculate) if is_sound && self.has_guard => Some(Exit::FallsThrough),
            Some(Op::Jmp | Op::Br | Op::Guard) => Some(Exit::Unknown),
            None if shape.may_jump() => Some(Exit::Unknown),
            _ => None,
        }
    }

    fn operands(&mut self, shape: &Shape<'_>, operation: &mut Operation) {
        for &operand in &shape.operands {
            match operand.kind {
                Kind::Word if shape.op == Some(Op::Set) && operation.shadow.is_none() => {
                    let name = self.builder.text_name(operand.text);
                    self.builder.mention(name, operand.span);
                    operation.shadow = Some(name);
                }
                Kind::Word if self.is_placeholder(operand) => {}
                Kind::Word => _ = self.add_use(operand, Role::Operand),
                Kind::LabelName => _ = self.add_use(operand, Role::Target),
                Kind::FunctionName => {}
                literal => operation.literal = Some((literal, operand.span)),
            }
        }
    }

    /// The nth argument belongs to the nth label, however the two are interleaved.
    fn phi(&mut self, shape: &Shape<'_>) {
        let first = self.builder.next_entry().index();
        let mut values = Vec::new();
        let mut labels = Vec::new();
        for (place, &operand) in shape.operands.iter().enumerate() {
            if operand.kind == Kind::LabelName {
                let source = self.add_use(operand, Role::Source(EntryId::new(first + labels.len())));
                labels.push((place, operand.span, source));
            } else {
                let role = Role::Incoming(EntryId::new(first + values.len()));
                let value = (!self.is_placeholder(operand)).then(|| self.add_use(operand, role));
                values.push((place, operand.span, value));
            }
        }
        for ((place, value_span, value), (label_place, label, source)) in values.into_iter().zip(labels) {
            let span = if place.abs_diff(label_place) == 1 { value_span.cover(label) } else { label };
            self.builder.entry(Entry { span, value_span, value, source });
        }
    }

    fn broken(&mut self, shape: &Shape<'_>) {
        self.builder.break_inst();
        for &operand in shape.operands.iter().filter(|it| matches!(it.kind, Kind::Word | Kind::LabelName)) {
            self.add_use(operand, Role::Doubtful);
            if !shape.is_parsed {
                self.doubt(operand.text);
            }
        }
        // The first word may be a variable that lacks its `=`, or a label that lacks its dot.
        let first = shape.destination.map_or(shape.opcode, |variable| variable.token(Kind::Word));
        if let Some(first) = first {
            self.doubt(first.text);
            self.doubt(&format!(".{}", first.text));
        }
    }

    fn is_placeholder(&self, operand: Token<'_>) -> bool {
        operand.text == PLACEHOLDER && !self.defines_placeholder
    }

    fn add_use(&mut self, name: Token<'_>, role: Role) -> UseId {
        let id = self.builder.text_name(name.text);
        self.builder.operand(id, name.span, role)
    }

    fn doubt(&mut self, name: &str) {
        let id = self.builder.text_name(name);
        self.builder.doubt(id);
    }

    fn naming(&mut self, name: Token<'_>) -> Naming {
        Naming::Written(self.builder.text_name(name.text))
    }

    fn declare(&mut self, def: DefId, written: Option<Written>) {
        self.listing.declared.resize(def.index(), None);
        self.listing.declared.push(written);
    }
}
