//! How many bytes a type takes, and where its parts lie.
//!
//! Every answer is `None` if any part is unknown, unsized or scalable.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::named::Extent;
use super::{Fields, Operand, StructType, Type, Types};
use crate::llvm::literals::data_layout::{Aligned, DataLayout};

/// A module that states no layout gets that of the machine which runs it. This is what 64-bit ones have in common.
static USUAL: LazyLock<DataLayout> =
    LazyLock::new(|| DataLayout::parse("i64:64-i128:128").map(|reading| reading.layout).unwrap_or_default());

/// A struct without a name is laid out again for each function that uses a global of it, so a wider one has no size.
const MOST_FIELDS: usize = 512;

pub struct Sizes<'a> {
    types: &'a Types<'a>,
    /// `None` if the module names a narrow processor, and states no layout.
    layout: Option<&'a DataLayout>,
    /// Those without a name.
    structs: RefCell<FxHashMap<*const StructType, Option<Arc<Fields>>>>,
}

impl<'a> Sizes<'a> {
    pub fn new(types: &'a Types<'a>) -> Sizes<'a> {
        let stated = types.layout().filter(|layout| **layout != DataLayout::default());
        let may_be_narrow = types.triple().is_some_and(|triple| triple.may_be_narrow());
        let layout = stated.or((!may_be_narrow).then_some(&*USUAL));
        Sizes { types, layout, structs: RefCell::default() }
    }

    /// Of an address in space 0.
    pub fn pointer_bits(&self) -> Option<u32> {
        Some(self.layout?.pointer_bits(0))
    }

    /// What a variable of the type is given.
    pub fn allocated(&self, ty: &'a Type) -> Option<u64> {
        Some(self.extent(ty)?.bytes)
    }

    /// What a load or a store of the type touches.
    pub fn accessed(&self, ty: &'a Type) -> Option<u64> {
        let allocated = self.allocated(ty)?;
        Some(self.types.stored_bits(ty).map_or(allocated, |bits| bits.div_ceil(8)))
    }

    /// How far a `getelementptr` over `ty` moves, if all its indices are literals.
    pub fn offset(&self, mut ty: &'a Type, indices: &[Operand]) -> Option<i128> {
        let literal = |index: &Operand| index.signed(self.types.bits(&index.ty)?.try_into().ok()?);
        let Some((first, others)) = indices.split_first() else { return Some(0) };
        let mut offset = literal(first)?.checked_mul(self.allocated(ty)?.into())?;
        for index in others {
            let index = literal(index)?;
            let (part, within) = match self.types.resolve(ty) {
                Type::Array(array) => (&array.1, index.checked_mul(self.allocated(&array.1)?.into())?),
                other => {
                    let structure = self.types.structure(other)?;
                    let position = usize::try_from(index).ok()?;
                    (structure.fields.get(position)?, self.fields(other)?.offsets[position].into())
                }
            };
            ty = part;
            offset = offset.checked_add(within)?;
        }
        Some(offset)
    }

    pub fn extent(&self, ty: &'a Type) -> Option<Extent> {
        let layout = self.layout?;
        let bits = || u32::try_from(self.types.stored_bits(ty)?).ok();
        let aligned = match ty {
            Type::Named(key) => return self.types.named(key)?.extent,
            Type::Integer(bits) | Type::Byte(bits) => Aligned::Integer(*bits),
            Type::Float(format) => Aligned::Float(format.bits()),
            Type::Pointer(space, _) => Aligned::Pointer(self.types.address_space(*space)?),
            Type::Vector(vector) if !vector.length.scalable => Aligned::Vector(bits()?),
            Type::Array(array) => {
                let element = self.extent(&array.1)?;
                return Some(Extent { bytes: element.bytes.checked_mul(array.0)?, ..element });
            }
            other => return Some(self.fields(other)?.whole),
        };
        let alignment = layout.alignment(aligned);
        Some(Extent { bytes: u64::from(bits()?.div_ceil(8)).next_multiple_of(alignment), alignment })
    }

    fn fields(&self, resolved: &'a Type) -> Option<Arc<Fields>> {
        if let Type::Named(key) = resolved {
            return self.types.named(key)?.fields.clone();
        }
        let structure = self.types.structure(resolved).filter(|it| it.fields.len() <= MOST_FIELDS)?;
        if let Some(known) = self.structs.borrow().get(&std::ptr::from_ref(structure)) {
            return known.clone();
        }
        let fields = self.lay_out(structure).map(Arc::new);
        self.structs.borrow_mut().insert(structure, fields.clone());
        fields
    }

    pub fn lay_out(&self, structure: &'a StructType) -> Option<Fields> {
        let mut offsets = Vec::with_capacity(structure.fields.len());
        let mut end: u64 = 0;
        let mut alignment = if structure.packed { 1 } else { self.layout?.alignment(Aligned::Aggregate) };
        for field in &structure.fields {
            let field = self.extent(field)?;
            let own = if structure.packed { 1 } else { field.alignment };
            let start = end.checked_next_multiple_of(own)?;
            offsets.push(start);
            end = start.checked_add(field.bytes)?;
            alignment = alignment.max(own);
        }
        Some(Fields { whole: Extent { bytes: end.checked_next_multiple_of(alignment)?, alignment }, offsets })
    }
}
