//! Lowers types. One that cannot stand in its place becomes unknown, and is noted for the rules.

use std::sync::Arc;

use super::{Lowerer, number};
use crate::ir::Code;
use crate::llvm::literals::float::Format;
use crate::llvm::model::{self, Length, Misplaced, Place, Pointers, Type, Written};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*, Token};
use crate::llvm::tables::{relaxations, releases, restrictions};
use crate::text::{Span, printable};

const WIDEST_INTEGER: u32 = 1 << 23;
const LAST_ADDRESS_SPACE: u64 = (1 << 24) - 1;

impl Lowerer<'_> {
    /// Any type but `void`.
    pub(super) fn ty(&mut self, element: Element<'_>) -> Type {
        let ty = self.result_type(element);
        self.placed(ty, Place::Value, element.span())
    }

    #[inline]
    fn placed(&mut self, ty: Type, place: Place, span: Span) -> Type {
        if place.admits(&ty) {
            return ty;
        }
        self.tables.misplaced_types.push(Misplaced { ty, place, span });
        Type::Unknown
    }

    pub(super) fn written(&mut self, element: Element<'_>) -> Written {
        Written { ty: self.ty(element), span: element.span() }
    }

    pub(super) fn result_type(&mut self, element: Element<'_>) -> Type {
        match element {
            Element::Token(token) if token.kind == TypeName => Type::Named(self.refer(token)),
            Element::Token(token) => self.simple_type(token),
            Element::Node(node) => match node.kind {
                PointerType => self.pointer_type(node),
                ArrayType | VectorType => self.sequence_type(node),
                StructType => self.struct_type(node),
                FunctionType => self.function_type(node),
                _ => self.target_type(node),
            },
        }
    }

    fn simple_type(&mut self, token: Token<'_>) -> Type {
        match token.text {
            "ptr" => self.opaque_pointer(token.span, model::AddressSpace::Number(0)),
            "i32" => Type::Integer(32),
            "i64" => Type::Integer(64),
            "void" => Type::Void,
            "label" => Type::Label,
            "metadata" => Type::Metadata,
            "token" => Type::Token,
            "x86_amx" => Type::X86Amx,
            "x86_mmx" => {
                self.feature(releases::MMX, token.span);
                Type::X86Mmx
            }
            word => match (Format::from_keyword(word), word[1..].parse()) {
                (Some(format), _) => Type::Float(format),
                (_, Ok(bits @ 1..=WIDEST_INTEGER)) if word.starts_with('i') => Type::Integer(bits),
                (_, Ok(bits @ 1..=WIDEST_INTEGER)) => {
                    self.feature(releases::BYTE_TYPES, token.span);
                    Type::Byte(bits)
                }
                _ => self.invalid(token.span, format!("an integer type has from 1 to {WIDEST_INTEGER} bits")),
            },
        }
    }

    fn opaque_pointer(&mut self, span: Span, space: model::AddressSpace) -> Type {
        if matches!(self.pointers, None | Some(Pointers::Typed)) {
            self.note_pointer(Pointers::Opaque);
            self.feature(releases::OPAQUE_POINTERS, span);
        }
        Type::Pointer(space, None)
    }

    fn note_pointer(&mut self, kind: Pointers) {
        self.pointers = Some(self.pointers.map_or(kind, |earlier| earlier.then(kind)));
    }

    fn pointer_type(&mut self, node: Node<'_>) -> Type {
        let Some(base) = node.children().next() else { return Type::Unknown };
        let space = node.node(AddressSpace).map_or(model::AddressSpace::Number(0), |node| self.address_space(node));
        if node.token(Star).is_none() {
            return self.opaque_pointer(node.span, space);
        }
        let pointee = self.result_type(base);
        if pointee == Type::Unknown {
            return Type::Pointer(space, Some(Arc::new(pointee)));
        }
        let pointee = self.placed(pointee, Place::Pointee, node.span);
        if pointee == Type::Unknown {
            return Type::Unknown;
        }
        self.note_pointer(Pointers::Typed);
        Type::Pointer(space, Some(Arc::new(pointee)))
    }

    pub(super) fn address_space(&mut self, node: Node<'_>) -> model::AddressSpace {
        if let Some(token) = node.token(Integer) {
            let space = number(token).value;
            if space > LAST_ADDRESS_SPACE {
                let message = format!("this number may be at most {LAST_ADDRESS_SPACE}");
                self.error_since(restrictions::SMALL_ADDRESS_SPACES, Code::Syntax, token.span, message);
                return model::AddressSpace::Unknown;
            }
            return model::AddressSpace::Number(space as u32);
        }
        self.feature(releases::NAMED_ADDRESS_SPACES, node.span);
        match node.token(String).map(|token| self.string(token)).as_deref() {
            Some("P") => model::AddressSpace::Program,
            Some("A") => model::AddressSpace::Alloca,
            Some("G") => model::AddressSpace::Globals,
            _ => model::AddressSpace::Unknown,
        }
    }

    fn sequence_type(&mut self, node: Node<'_>) -> Type {
        let (Some(count), Some(element)) = (node.token(Integer).map(number), types_in(node).next()) else {
            return Type::Unknown;
        };
        if node.kind == ArrayType {
            let ty = self.member(element, Place::ArrayElement);
            if matches!(&ty, Type::Vector(vector) if vector.length.scalable) {
                self.feature(relaxations::SCALABLE_ARRAYS, node.span);
            }
            return Type::array(count.value, ty);
        }
        let length = Length { count: count.value as u32, scalable: node.tokens().any(|token| token.text == "vscale") };
        let ty = self.ty(element);
        if matches!(&ty, Type::Target(target) if target.name.starts_with("llvm.test.")) {
            self.feature(relaxations::TARGET_ELEMENTS, node.span);
        }
        if count.value == 0 {
            return self.invalid(count.span, "a vector needs at least one element");
        }
        match self.placed(ty, Place::VectorElement, element.span()) {
            Type::Unknown => Type::Unknown,
            ty => ty.repeated(Some(length)),
        }
    }

    fn struct_type(&mut self, node: Node<'_>) -> Type {
        let fields = types_in(node).map(|field| self.member(field, Place::Field)).collect();
        Type::Struct(Arc::new(model::StructType { packed: node.token(OpenAngle).is_some(), fields }))
    }

    fn member(&mut self, element: Element<'_>, place: Place) -> Type {
        let ty = self.ty(element);
        self.placed(ty, place, element.span())
    }

    fn function_type(&mut self, node: Node<'_>) -> Type {
        let mut parts = types_in(node);
        let result = parts.next().map_or(Type::Unknown, |result| self.returned(result));
        let parameters = parts.map(|parameter| self.parameter_type(parameter)).collect();
        Type::Function(Arc::new(model::FunctionType { result, parameters, variadic: node.token(Ellipsis).is_some() }))
    }

    /// The type that a function returns.
    pub(super) fn returned(&mut self, element: Element<'_>) -> Type {
        let ty = self.result_type(element);
        self.placed(ty, Place::Result, element.span())
    }

    pub(super) fn parameter_type(&mut self, element: Element<'_>) -> Type {
        let ty = self.result_type(element);
        if ty == Type::Label {
            self.feature(releases::LABEL_PARAMETERS, element.span());
        }
        self.placed(ty, Place::Parameter, element.span())
    }

    fn target_type(&mut self, node: Node<'_>) -> Type {
        self.feature(releases::TARGET_TYPES, node.span);
        let name = node.token(String).map(|token| printable(self.string(token).as_bytes())).unwrap_or_default();
        let types = types_in(node).map(|part| self.result_type(part)).collect();
        let numbers = node.tokens().filter(|token| token.kind == Integer).map(|token| number(token).value).collect();
        Type::Target(Arc::new(model::TargetType { name, types, numbers }))
    }

    fn invalid(&mut self, span: Span, message: impl Into<std::string::String>) -> Type {
        self.error(Code::InvalidType, span, message);
        Type::Unknown
    }
}

pub(super) fn types_in(node: Node<'_>) -> impl Iterator<Item = Element<'_>> {
    node.all_children().filter(|child| child.kind().is_type())
}
