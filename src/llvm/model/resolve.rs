//! Questions about types that need the module's named types or its data layout.
//!
//! An unknown type passes every test, so a check that reports only failures stays silent about it.

use std::sync::{Arc, LazyLock};

use super::{
    AddressSpace, Fact, FunctionType, GlobalSummary, Length, NamedType, NamedTypes, Pointees, StructType, Type,
    TypeSummary,
};
use crate::ir::{Imports, Key, Source};
use crate::llvm::literals::data_layout::DataLayout;
use crate::llvm::literals::triple::Triple;

/// Other names for types may chain or form cycles. Beyond so many steps, a type is taken for unknown.
/// A step may be a call, of which a browser allows fewer.
const MAX_STEPS: u32 = if cfg!(target_family = "wasm") { 800 } else { 2000 };

pub struct Types<'a> {
    imports: &'a Imports,
    layout: Option<&'a DataLayout>,
    pointees: Pointees,
    named: &'a NamedTypes,
}

impl<'a> Types<'a> {
    pub fn new(imports: &'a Imports, pointees: Pointees) -> Types<'a> {
        static NONE: LazyLock<NamedTypes> = LazyLock::new(NamedTypes::default);
        Types { pointees, ..Types::within(imports.types().unwrap_or(&*NONE), imports) }
    }

    /// For a table of named types that is still being filled.
    pub fn within(named: &'a NamedTypes, imports: &'a Imports) -> Types<'a> {
        Types { imports, layout: imports.get(&Fact::DataLayout.key()), pointees: Pointees::Ignored, named }
    }

    pub fn of(source: Source<'a>) -> Types<'a> {
        Types::new(source.imports, Pointees::of(source.imports, source.options.release))
    }

    /// Whether the module is one of typed pointers, so that new text must write them too.
    pub fn writes_pointees(&self) -> bool {
        self.pointees != Pointees::Absent
    }

    pub fn compares_pointees(&self) -> bool {
        self.pointees == Pointees::Compared
    }

    /// `None` if the module states none, or none that is valid.
    pub fn layout(&self) -> Option<&'a DataLayout> {
        self.layout
    }

    pub fn triple(&self) -> Option<&'a Triple> {
        self.imports.get(&Fact::Triple.key())
    }

    pub fn global(&self, key: &Key) -> Option<&'a GlobalSummary> {
        self.imports.get(key)
    }

    pub fn definition(&self, key: &Key) -> Option<&'a TypeSummary> {
        Some(&self.named(key)?.definition)
    }

    pub fn named(&self, key: &Key) -> Option<&'a NamedType> {
        self.named.get(key)
    }

    /// Sees through aliases. What is still `Named` after this is a struct, perhaps an opaque one.
    #[inline]
    pub fn resolve<'t>(&self, mut ty: &'t Type) -> &'t Type
    where
        'a: 't,
    {
        for _ in 0..MAX_STEPS {
            let Type::Named(key) = ty else { return ty };
            match self.definition(key) {
                Some(TypeSummary::Alias(other)) => ty = other,
                Some(_) => return ty,
                None => break,
            }
        }
        &Type::Unknown
    }

    pub fn is_unknown(&self, ty: &Type) -> bool {
        matches!(self.resolve(ty), Type::Unknown)
    }

    pub fn address_space(&self, space: AddressSpace) -> Option<u32> {
        let from_layout = |pick: fn(&DataLayout) -> u32| Some(self.layout.map_or(0, pick));
        match space {
            AddressSpace::Number(number) => Some(number),
            AddressSpace::Program => from_layout(|layout| layout.program_address_space),
            AddressSpace::Alloca => from_layout(|layout| layout.alloca_address_space),
            AddressSpace::Globals => from_layout(|layout| layout.globals_address_space),
            AddressSpace::Unknown => None,
        }
    }

    /// The pointer type of an address space, with its number worked out.
    pub fn pointer(&self, space: AddressSpace) -> Type {
        Type::Pointer(self.address_space(space).map_or(AddressSpace::Unknown, AddressSpace::Number), None)
    }

    /// A pointer as the module would write it: `ptr`, or with its pointee.
    pub fn pointer_to(&self, pointee: &Type, space: AddressSpace) -> Type {
        if !self.writes_pointees() {
            return Type::Pointer(space, None);
        }
        let space = self.address_space(space).map_or(AddressSpace::Unknown, AddressSpace::Number);
        Type::Pointer(space, Some(Arc::new(pointee.clone())))
    }

    /// What a typed pointer points to, or each in a vector of them.
    pub fn pointee<'t>(&self, ty: &'t Type) -> Option<&'t Type>
    where
        'a: 't,
    {
        match self.scalar(ty) {
            Type::Pointer(_, pointee) if self.writes_pointees() => pointee.as_deref(),
            _ => None,
        }
    }

    /// Whether a pointer may be one to `wanted`, as any is where pointees do not count.
    pub fn points_to(&self, pointer: &Type, wanted: &Type) -> bool {
        !self.compares_pointees() || self.pointee(pointer).is_none_or(|pointee| self.same(pointee, wanted))
    }

    /// Whether two types may be the same apart from what their pointers point to.
    pub fn alike(&self, one: &Type, other: &Type) -> bool {
        one == other || Types { pointees: Pointees::Ignored, ..*self }.same(one, other)
    }

    /// Whether two types may be one and the same.
    #[inline]
    pub fn same(&self, one: &Type, other: &Type) -> bool {
        one == other || self.agree(one, other, &mut 0)
    }

    fn agree(&self, one: &Type, other: &Type, aliases: &mut u32) -> bool {
        *aliases += u32::from(matches!(one, Type::Named(_)) || matches!(other, Type::Named(_)));
        if *aliases > MAX_STEPS {
            return true;
        }
        let mut all = |ones: &[Type], others: &[Type]| {
            ones.len() == others.len() && ones.iter().zip(others).all(|(one, other)| self.agree(one, other, aliases))
        };
        let one_of = std::slice::from_ref;
        match (self.resolve(one), self.resolve(other)) {
            (Type::Unknown, _) | (_, Type::Unknown) => true,
            (Type::Pointer(a, to_one), Type::Pointer(b, to_other)) => {
                let pointees = to_one.as_deref().zip(to_other.as_deref()).filter(|_| self.compares_pointees());
                self.address_space(*a).zip(self.address_space(*b)).is_none_or(|(a, b)| a == b)
                    && pointees.is_none_or(|(a, b)| all(one_of(a), one_of(b)))
            }
            (Type::Named(a), Type::Named(b)) => a == b,
            (Type::Vector(a), Type::Vector(b)) => a.length == b.length && all(one_of(&a.element), one_of(&b.element)),
            (Type::Array(a), Type::Array(b)) => a.0 == b.0 && all(one_of(&a.1), one_of(&b.1)),
            (Type::Struct(a), Type::Struct(b)) => a.packed == b.packed && all(&a.fields, &b.fields),
            (Type::Function(a), Type::Function(b)) => {
                a.variadic == b.variadic
                    && all(one_of(&a.result), one_of(&b.result))
                    && all(&a.parameters, &b.parameters)
            }
            (Type::Target(a), Type::Target(b)) => a.name == b.name && a.numbers == b.numbers && all(&a.types, &b.types),
            (a, b) => a == b,
        }
    }

    /// A vector's element type, or else the type itself.
    pub fn scalar<'t>(&self, ty: &'t Type) -> &'t Type
    where
        'a: 't,
    {
        match self.resolve(ty) {
            Type::Vector(vector) => self.resolve(&vector.element),
            other => other,
        }
    }

    /// `None` for anything but a vector.
    pub fn length(&self, ty: &Type) -> Option<Length> {
        match self.resolve(ty) {
            Type::Vector(vector) => Some(vector.length),
            _ => None,
        }
    }

    /// The fields of a literal or a named struct.
    pub fn structure<'t>(&self, ty: &'t Type) -> Option<&'t StructType>
    where
        'a: 't,
    {
        match self.resolve(ty) {
            Type::Struct(structure) => Some(structure),
            Type::Named(key) => match self.definition(key)? {
                TypeSummary::Struct(structure) => Some(structure),
                TypeSummary::Opaque | TypeSummary::Alias(_) => None,
            },
            _ => None,
        }
    }

    pub fn function<'t>(&self, ty: &'t Type) -> Option<&'t FunctionType>
    where
        'a: 't,
    {
        match self.resolve(ty) {
            Type::Function(function) => Some(function),
            _ => None,
        }
    }

    /// The type of an array's or a struct's part. `None` if there is no such part.
    pub fn part<'t>(&self, ty: &'t Type, index: u64) -> Option<&'t Type>
    where
        'a: 't,
    {
        match self.resolve(ty) {
            Type::Unknown => Some(&Type::Unknown),
            Type::Array(array) => (index < array.0).then_some(&array.1),
            other => self.structure(other)?.fields.get(usize::try_from(index).ok()?),
        }
    }

    pub fn is_integer(&self, ty: &Type) -> bool {
        matches!(self.resolve(ty), Type::Integer(_) | Type::Unknown)
    }

    pub fn is_float(&self, ty: &Type) -> bool {
        matches!(self.resolve(ty), Type::Float(_) | Type::Unknown)
    }

    pub fn is_pointer(&self, ty: &Type) -> bool {
        matches!(self.resolve(ty), Type::Pointer(..) | Type::Unknown)
    }

    /// Whether an instruction can have a value of this type.
    pub fn is_first_class(&self, ty: &Type) -> bool {
        match self.resolve(ty) {
            Type::Void | Type::Function(_) => false,
            Type::Named(key) => self.definition(key) != Some(&TypeSummary::Opaque),
            _ => true,
        }
    }

    /// The width of an integer, a float or a vector of them. A scalable vector's is its least.
    pub fn bits(&self, ty: &Type) -> Option<u64> {
        let scalar = match self.scalar(ty) {
            Type::Integer(bits) | Type::Byte(bits) => *bits,
            Type::Float(format) => format.bits(),
            Type::X86Mmx => 64,
            Type::X86Amx => 8192,
            _ => return None,
        };
        Some(u64::from(scalar) * self.length(ty).map_or(1, |length| length.count.into()))
    }
}
