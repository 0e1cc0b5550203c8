//! Types as they are written.

use std::fmt;
use std::sync::Arc;

use crate::ir::Key;
use crate::llvm::literals::float::Format;
use crate::text::Span;

/// `==` compares spellings. Whether two types agree is for [`super::Types::same`] to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Not known, or already reported as invalid. It agrees with everything.
    Unknown,
    Void,
    Label,
    Metadata,
    Token,
    X86Amx,
    X86Mmx,
    Integer(u32),
    Byte(u32),
    Float(Format),
    /// With its pointee, if it is a typed pointer. One without agrees with any pointee.
    Pointer(AddressSpace, Option<Arc<Type>>),
    Vector(Arc<VectorType>),
    Array(Arc<(u64, Type)>),
    Struct(Arc<StructType>),
    Function(Arc<FunctionType>),
    Target(Arc<TargetType>),
    Named(Arc<Key>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AddressSpace {
    Number(u32),
    /// Those that the data layout gives to functions, to `alloca` and to globals.
    Program,
    Alloca,
    Globals,
    Unknown,
}

/// The length of a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Length {
    pub count: u32,
    pub scalable: bool,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct VectorType {
    pub length: Length,
    pub element: Type,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct StructType {
    pub packed: bool,
    pub fields: Box<[Type]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    pub result: Type,
    pub parameters: Box<[Type]>,
    pub variadic: bool,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct TargetType {
    pub name: String,
    pub types: Box<[Type]>,
    pub numbers: Box<[u64]>,
}

/// A type and where it stands.
#[derive(Clone, Debug)]
pub struct Written {
    pub ty: Type,
    /// Empty where the type is implied.
    pub span: Span,
}

impl Type {
    pub const BOOL: Type = Type::Integer(1);

    pub fn array(length: u64, element: Type) -> Type {
        Type::Array(Arc::new((length, element)))
    }

    pub fn structure(fields: impl IntoIterator<Item = Type>) -> Type {
        Type::Struct(Arc::new(StructType { packed: false, fields: fields.into_iter().collect() }))
    }

    /// This type, or a vector of it if there is a length.
    pub fn repeated(self, length: Option<Length>) -> Type {
        match length {
            Some(length) => Type::Vector(Arc::new(VectorType { length, element: self })),
            None => self,
        }
    }

    /// The element of an array, or of arrays within each other, or else the type itself.
    pub fn innermost(&self) -> &Type {
        let mut ty = self;
        while let Type::Array(array) = ty {
            ty = &array.1;
        }
        ty
    }

    /// How the zero of a resolved type is usually written.
    pub fn zero(&self) -> Option<&'static str> {
        match self {
            Type::Integer(1) => Some("false"),
            Type::Integer(_) | Type::Byte(_) => Some("0"),
            Type::Float(Format::Half | Format::BFloat | Format::Float | Format::Double) => Some("0.0"),
            Type::Pointer(..) => Some("null"),
            Type::Float(_) | Type::Vector(..) | Type::Array(_) | Type::Struct(_) | Type::Named(_) => {
                Some("zeroinitializer")
            }
            _ => None,
        }
    }

    /// Whether it can be written: no part of it is unknown.
    pub fn is_known(&self) -> bool {
        match self {
            Type::Unknown => false,
            Type::Pointer(_, Some(pointee)) => pointee.is_known(),
            Type::Vector(vector) => vector.element.is_known(),
            Type::Array(array) => array.1.is_known(),
            Type::Struct(structure) => structure.fields.iter().all(Type::is_known),
            Type::Target(target) => target.types.iter().all(Type::is_known),
            Type::Function(function) => function.result.is_known() && function.parameters.iter().all(Type::is_known),
            _ => true,
        }
    }

    /// Adds the names that this type is made of. A pointer is not made of its pointee.
    pub fn named_parts(&self, keys: &mut Vec<Key>) {
        match self {
            Type::Named(key) => keys.push(Key::clone(key)),
            _ => self.visit_parts(|part| part.named_parts(keys)),
        }
    }

    /// Adds the names that stand behind its typed pointers.
    pub fn named_pointees(&self, keys: &mut Vec<Key>) {
        match self {
            Type::Pointer(_, Some(pointee)) => {
                pointee.named_parts(keys);
                pointee.named_pointees(keys);
            }
            _ => self.visit_parts(|part| part.named_pointees(keys)),
        }
    }

    fn visit_parts(&self, mut visit: impl FnMut(&Type)) {
        match self {
            Type::Vector(vector) => visit(&vector.element),
            Type::Array(array) => visit(&array.1),
            Type::Struct(structure) => structure.fields.iter().for_each(visit),
            Type::Target(target) => target.types.iter().for_each(visit),
            Type::Function(function) => function.parameters.iter().chain([&function.result]).for_each(visit),
            _ => {}
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Unknown => f.write_str("?"),
            Type::Void => f.write_str("void"),
            Type::Label => f.write_str("label"),
            Type::Metadata => f.write_str("metadata"),
            Type::Token => f.write_str("token"),
            Type::X86Amx => f.write_str("x86_amx"),
            Type::X86Mmx => f.write_str("x86_mmx"),
            Type::Integer(bits) => write!(f, "i{bits}"),
            Type::Byte(bits) => write!(f, "b{bits}"),
            Type::Float(format) => f.write_str(format.keyword()),
            Type::Pointer(space, None) => write!(f, "ptr{space}"),
            Type::Pointer(space, Some(pointee)) => write!(f, "{pointee}{space}*"),
            Type::Vector(vector) => {
                let scale = if vector.length.scalable { "vscale x " } else { "" };
                write!(f, "<{scale}{} x {}>", vector.length.count, vector.element)
            }
            Type::Array(array) => write!(f, "[{} x {}]", array.0, array.1),
            Type::Struct(structure) => structure.fmt(f),
            Type::Function(function) => function.fmt(f),
            Type::Target(target) => {
                write!(f, "target(\"{}\"", target.name)?;
                target.types.iter().try_for_each(|part| write!(f, ", {part}"))?;
                target.numbers.iter().try_for_each(|part| write!(f, ", {part}"))?;
                f.write_str(")")
            }
            Type::Named(key) => key.fmt(f),
        }
    }
}

/// With the space before it, or as nothing where it would not be written.
impl fmt::Display for AddressSpace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AddressSpace::Number(0) | AddressSpace::Program | AddressSpace::Unknown => Ok(()),
            AddressSpace::Number(number) => write!(f, " addrspace({number})"),
            AddressSpace::Alloca => f.write_str(" addrspace(\"A\")"),
            AddressSpace::Globals => f.write_str(" addrspace(\"G\")"),
        }
    }
}

impl fmt::Display for StructType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (open, close) = if self.packed { ("<{", "}>") } else { ("{", "}") };
        let fields: Vec<String> = self.fields.iter().map(Type::to_string).collect();
        if fields.is_empty() { write!(f, "{open}{close}") } else { write!(f, "{open} {} {close}", fields.join(", ")) }
    }
}

impl fmt::Display for FunctionType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = self.parameters.iter().map(Type::to_string).chain(self.variadic.then(|| "...".to_owned()));
        write!(f, "{} ({})", self.result, parameters.collect::<Vec<_>>().join(", "))
    }
}
