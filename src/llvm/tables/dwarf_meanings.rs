//! The tags, flags and operations to which LLVM's verifier gives a meaning. Each may be written as a number too.

use super::node_kinds::Kind::{self, *};
use super::releases::OLDEST;

pub struct Tag {
    pub word: &'static str,
    pub number: u16,
    /// The kinds of node that may have it.
    pub kinds: &'static [Kind],
    pub since: u8,
}

const fn tag(word: &'static str, number: u16, kinds: &'static [Kind], since: u8) -> Tag {
    Tag { word, number, kinds, since }
}

/// The commonest come first. Only a `!GenericDINode` may have any other.
pub static TAGS: &[Tag] = &[
    tag("DW_TAG_member", 0xd, &[DerivedType], OLDEST),
    tag("DW_TAG_pointer_type", 0xf, &[DerivedType], OLDEST),
    tag("DW_TAG_reference_type", 0x10, &[DerivedType], OLDEST),
    tag("DW_TAG_typedef", 0x16, &[DerivedType], OLDEST),
    tag("DW_TAG_inheritance", 0x1c, &[DerivedType], OLDEST),
    tag("DW_TAG_ptr_to_member_type", 0x1f, &[DerivedType], OLDEST),
    tag("DW_TAG_set_type", 0x20, &[DerivedType], OLDEST),
    tag("DW_TAG_const_type", 0x26, &[DerivedType], OLDEST),
    tag("DW_TAG_friend", 0x2a, &[DerivedType], OLDEST),
    tag("DW_TAG_volatile_type", 0x35, &[DerivedType], OLDEST),
    tag("DW_TAG_restrict_type", 0x37, &[DerivedType], OLDEST),
    tag("DW_TAG_rvalue_reference_type", 0x42, &[DerivedType], OLDEST),
    tag("DW_TAG_atomic_type", 0x47, &[DerivedType], OLDEST),
    tag("DW_TAG_immutable_type", 0x4b, &[DerivedType], OLDEST),
    tag("DW_TAG_variable", 0x34, &[DerivedType], 18),
    tag("DW_TAG_template_alias", 0x43, &[DerivedType], 19),
    tag("DW_TAG_LLVM_ptrauth_type", 0x4300, &[DerivedType], 19),
    tag("DW_TAG_structure_type", 0x13, &[CompositeType], OLDEST),
    tag("DW_TAG_array_type", 0x1, &[CompositeType], OLDEST),
    tag("DW_TAG_class_type", 0x2, &[CompositeType], OLDEST),
    tag("DW_TAG_enumeration_type", 0x4, &[CompositeType], OLDEST),
    tag("DW_TAG_union_type", 0x17, &[CompositeType], OLDEST),
    tag("DW_TAG_namelist", 0x2b, &[CompositeType], OLDEST),
    tag("DW_TAG_variant_part", 0x33, &[CompositeType], OLDEST),
    tag("DW_TAG_variant", 0x19, &[CompositeType], 21),
    tag("DW_TAG_template_value_parameter", 0x30, &[TemplateValueParameter], OLDEST),
    tag("DW_TAG_GNU_template_template_param", 0x4106, &[TemplateValueParameter], OLDEST),
    tag("DW_TAG_GNU_template_parameter_pack", 0x4107, &[TemplateValueParameter], OLDEST),
    tag("DW_TAG_imported_declaration", 0x8, &[ImportedEntity], OLDEST),
    tag("DW_TAG_imported_module", 0x3a, &[ImportedEntity], OLDEST),
    tag("DW_TAG_base_type", 0x24, &[BasicType, FixedPointType], OLDEST),
    tag("DW_TAG_unspecified_type", 0x3b, &[BasicType], OLDEST),
    tag("DW_TAG_string_type", 0x12, &[BasicType, StringType], OLDEST),
];

#[derive(Clone, Copy)]
pub struct Flag {
    pub word: &'static str,
    pub bit: u32,
}

const fn flag(word: &'static str, position: u32) -> Flag {
    Flag { word, bit: 1 << position }
}

pub const RESERVED: Flag = flag("DIFlagReservedBit4", 4);
pub const ARTIFICIAL: Flag = flag("DIFlagArtificial", 6);
pub const VECTOR: Flag = flag("DIFlagVector", 11);
pub const STATIC_MEMBER: Flag = flag("DIFlagStaticMember", 12);
pub const REFERENCES: [Flag; 2] = [flag("DIFlagLValueReference", 13), flag("DIFlagRValueReference", 14)];
pub const PASSING: [Flag; 2] = [flag("DIFlagTypePassByValue", 22), flag("DIFlagTypePassByReference", 23)];
pub const ALL_CALLS_DESCRIBED: Flag = flag("DIFlagAllCallsDescribed", 29);
/// The one of `spFlags` that matters.
pub const DEFINITION: Flag = flag("DISPFlagDefinition", 3);

/// No bits for a flag that means nothing to the verifier.
pub fn flag_bits(word: &str) -> u32 {
    let singles = [RESERVED, ARTIFICIAL, VECTOR, STATIC_MEMBER, ALL_CALLS_DESCRIBED, DEFINITION];
    let mut all = singles.iter().chain(&REFERENCES).chain(&PASSING);
    all.find(|flag| flag.word == word).map_or(0, |flag| flag.bit)
}

pub struct Operation {
    pub word: &'static str,
    pub number: u16,
    pub operands: usize,
    pub since: u8,
}

const fn operation(word: &'static str, number: u16, operands: usize, since: u8) -> Operation {
    Operation { word, number, operands, since }
}

/// `DW_OP_reg0` to `DW_OP_breg31`. LLVM reads no further than one of these.
pub const REGISTER_OPERATIONS: std::ops::RangeInclusive<i128> = 0x50..=0x8f;

/// All the others that a `!DIExpression` may hold.
pub static OPERATIONS: &[Operation] = &[
    operation("DW_OP_deref", 0x06, 0, OLDEST),
    operation("DW_OP_constu", 0x10, 1, OLDEST),
    operation("DW_OP_consts", 0x11, 1, OLDEST),
    operation("DW_OP_dup", 0x12, 0, OLDEST),
    operation("DW_OP_over", 0x14, 0, OLDEST),
    operation("DW_OP_swap", 0x16, 0, OLDEST),
    operation("DW_OP_rot", 0x17, 0, 22),
    operation("DW_OP_xderef", 0x18, 0, OLDEST),
    operation("DW_OP_abs", 0x19, 0, 22),
    operation("DW_OP_and", 0x1a, 0, OLDEST),
    operation("DW_OP_div", 0x1b, 0, OLDEST),
    operation("DW_OP_minus", 0x1c, 0, OLDEST),
    operation("DW_OP_mod", 0x1d, 0, OLDEST),
    operation("DW_OP_mul", 0x1e, 0, OLDEST),
    operation("DW_OP_neg", 0x1f, 0, 22),
    operation("DW_OP_not", 0x20, 0, OLDEST),
    operation("DW_OP_or", 0x21, 0, OLDEST),
    operation("DW_OP_plus", 0x22, 0, OLDEST),
    operation("DW_OP_plus_uconst", 0x23, 1, OLDEST),
    operation("DW_OP_shl", 0x24, 0, OLDEST),
    operation("DW_OP_shr", 0x25, 0, OLDEST),
    operation("DW_OP_shra", 0x26, 0, OLDEST),
    operation("DW_OP_xor", 0x27, 0, OLDEST),
    operation("DW_OP_eq", 0x29, 0, 17),
    operation("DW_OP_ge", 0x2a, 0, 17),
    operation("DW_OP_gt", 0x2b, 0, 17),
    operation("DW_OP_le", 0x2c, 0, 17),
    operation("DW_OP_lt", 0x2d, 0, 17),
    operation("DW_OP_ne", 0x2e, 0, 17),
    operation("DW_OP_lit0", 0x30, 0, OLDEST),
    operation("DW_OP_regx", 0x90, 1, OLDEST),
    operation("DW_OP_bregx", 0x92, 2, OLDEST),
    operation("DW_OP_deref_size", 0x94, 1, OLDEST),
    operation("DW_OP_push_object_address", 0x97, 0, OLDEST),
    operation("DW_OP_stack_value", 0x9f, 0, OLDEST),
    operation("DW_OP_LLVM_fragment", 0x1000, 2, OLDEST),
    operation("DW_OP_LLVM_convert", 0x1001, 2, OLDEST),
    operation("DW_OP_LLVM_tag_offset", 0x1002, 1, OLDEST),
    operation("DW_OP_LLVM_entry_value", 0x1003, 1, OLDEST),
    operation("DW_OP_LLVM_implicit_pointer", 0x1004, 0, OLDEST),
    operation("DW_OP_LLVM_arg", 0x1005, 1, OLDEST),
    operation("DW_OP_LLVM_extract_bits_sext", 0x1006, 2, 19),
    operation("DW_OP_LLVM_extract_bits_zext", 0x1007, 2, 19),
];

/// The kinds of checksum, with their numbers of digits.
pub const CHECKSUMS: [(&str, usize); 3] = [("CSK_MD5", 32), ("CSK_SHA1", 40), ("CSK_SHA256", 64)];

/// What the members of a set may be.
pub const COUNTABLE_ENCODINGS: &[(&str, i128)] = &[
    ("DW_ATE_boolean", 2),
    ("DW_ATE_signed", 5),
    ("DW_ATE_signed_char", 6),
    ("DW_ATE_unsigned", 7),
    ("DW_ATE_unsigned_char", 8),
];
pub const FIXED_POINT_ENCODINGS: &[(&str, i128)] = &[("DW_ATE_signed_fixed", 13), ("DW_ATE_unsigned_fixed", 14)];
pub const RATIONAL: &[(&str, i128)] = &[("Rational", 2)];
pub const MACRO_TYPES: &[(&str, i128)] = &[("DW_MACINFO_define", 1), ("DW_MACINFO_undef", 2)];
pub const MACRO_FILE_TYPES: &[(&str, i128)] = &[("DW_MACINFO_start_file", 3)];
