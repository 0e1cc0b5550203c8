//! The words that debug-info nodes use for constants, such as `DW_TAG_member` and `DIFlagPublic`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Enumeration {
    Tag,
    /// `DW_OP_`. A `!DIExpression` is a list of these, encodings and unsigned 64-bit numbers.
    Operation,
    Encoding,
    Language,
    LanguageName,
    /// Only LLVM 23 has these.
    LanguageDialect,
    Convention,
    Virtuality,
    Macinfo,
    EnumKind,
    Flag,
    SubprogramFlag,
    ChecksumKind,
    EmissionKind,
    NameTableKind,
    FixedPointKind,
}

struct Facts {
    noun: &'static str,
    prefix: &'static str,
    /// Sorted, for binary search.
    suffixes: &'static [&'static str],
    max: Option<u64>,
}

impl Enumeration {
    pub fn contains(self, word: &str) -> bool {
        let Facts { prefix, suffixes, .. } = self.facts();
        word.strip_prefix(prefix).is_some_and(|suffix| suffixes.binary_search(&suffix).is_ok())
    }

    /// Every valid word, in sorted order.
    pub fn words(self) -> impl Iterator<Item = String> {
        let Facts { prefix, suffixes, .. } = self.facts();
        suffixes.iter().map(move |suffix| format!("{prefix}{suffix}"))
    }

    /// A word that a reader is likely to know.
    pub fn example(self) -> String {
        let is_standard = |word: &String| !word[self.prefix().len()..].chars().take(2).all(char::is_uppercase);
        self.words().find(is_standard).or_else(|| self.words().next()).unwrap_or_default()
    }

    /// What all of the words start with, which may be nothing.
    pub fn prefix(self) -> &'static str {
        self.facts().prefix
    }

    /// What a message calls one of the words: "DWARF tag".
    pub fn noun(self) -> &'static str {
        self.facts().noun
    }

    /// The largest number that may stand in place of a word, or `None` if no number may.
    pub fn max(self) -> Option<u64> {
        self.facts().max
    }

    #[rustfmt::skip]
    fn facts(self) -> Facts {
        const U32: u64 = u32::MAX as u64;
        let facts = |noun, prefix, suffixes, max| Facts { noun, prefix, suffixes, max };
        match self {
            Self::Tag => facts("DWARF tag", "DW_TAG_", TAGS, Some(0xffff)),
            Self::Operation => facts("DWARF operation", "DW_OP_", OPERATIONS, Some(u64::MAX)),
            Self::Encoding => facts("DWARF type encoding", "DW_ATE_", ENCODINGS, Some(0xff)),
            Self::Language => facts("DWARF language", "DW_LANG_", LANGUAGES, Some(0xffff)),
            Self::LanguageName => facts("DWARF language name", "DW_LNAME_", LANGUAGE_NAMES, Some(U32)),
            Self::LanguageDialect => facts("language dialect", "DW_LLVM_LANG_DIALECT_", DIALECTS, Some(2)),
            Self::Convention => facts("DWARF calling convention", "DW_CC_", CONVENTIONS, Some(0xff)),
            Self::Virtuality => facts("DWARF virtuality", "DW_VIRTUALITY_", VIRTUALITIES, Some(2)),
            Self::Macinfo => facts("DWARF macro record type", "DW_MACINFO_", MACINFO_TYPES, Some(0xff)),
            Self::EnumKind => facts("enum kind", "DW_APPLE_ENUM_KIND_", ENUM_KINDS, Some(1)),
            Self::Flag => facts("debug-info flag", "DIFlag", FLAGS, Some(U32)),
            Self::SubprogramFlag => facts("subprogram flag", "DISPFlag", SUBPROGRAM_FLAGS, Some(U32)),
            Self::ChecksumKind => facts("checksum kind", "CSK_", CHECKSUM_KINDS, None),
            Self::EmissionKind => facts("emission kind", "", EMISSION_KINDS, Some(3)),
            Self::NameTableKind => facts("name table kind", "", NAME_TABLE_KINDS, Some(3)),
            Self::FixedPointKind => facts("fixed-point kind", "", FIXED_POINT_KINDS, Some(2)),
        }
    }
}

/// The one word that was ever taken away, and the last release that reads it.
pub const REMOVED: (&str, u8) = ("DW_CC_LLVM_OpenCLKernel", 20);

/// The words that `release` cannot read yet, each with the first release that can.
pub fn later_than(release: u8) -> impl Iterator<Item = (&'static str, u8)> {
    let later = ADDED.iter().filter(move |(since, _)| *since > release);
    later.flat_map(|&(since, words)| words.iter().map(move |&word| (word, since)))
}

#[rustfmt::skip]
const ADDED: &[(u8, &[&str])] = &[
    (16, &[
        "DW_TAG_LLVM_ptrauth_type", "DW_LANG_Ada2005", "DW_LANG_Ada2012", "DW_LANG_C17", "DW_LANG_C_plus_plus_17",
        "DW_LANG_C_plus_plus_20", "DW_LANG_Crystal", "DW_LANG_Fortran18", "DW_LANG_Kotlin", "DW_LANG_Zig",
    ]),
    (17, &["DW_OP_LLVM_user", "DW_LANG_Mojo", "Apple"]),
    (18, &["DW_CC_LLVM_M68kRTD"]),
    (19, &[
        "DW_OP_LLVM_extract_bits_sext", "DW_OP_LLVM_extract_bits_zext", "DW_LANG_Assembly",
        "DW_LANG_CPP_for_OpenCL", "DW_LANG_C_sharp", "DW_LANG_GLSL", "DW_LANG_GLSL_ES", "DW_LANG_HIP",
        "DW_LANG_HLSL", "DW_LANG_Hylo", "DW_LANG_Move", "DW_LANG_OpenCL_CPP", "DW_LANG_Ruby", "DW_LANG_SYCL",
        "DW_CC_LLVM_PreserveNone", "DW_CC_LLVM_RISCVVectorCall", "DW_CC_LLVM_SwiftTail",
    ]),
    (20, &["DW_LANG_Metal"]),
    (21, &["DW_OP_GNU_implicit_pointer", "DW_CC_LLVM_DeviceKernel", "DW_CC_LLVM_RISCVVLSCall"]),
    (22, &["DIFlagNameIsSimplified"]),
];

const CHECKSUM_KINDS: &[&str] = &["MD5", "SHA1", "SHA256"];
const DIALECTS: &[&str] = &["simt", "tile"];
const EMISSION_KINDS: &[&str] = &["DebugDirectivesOnly", "FullDebug", "LineTablesOnly", "NoDebug"];
const ENUM_KINDS: &[&str] = &["Closed", "Open"];
const FIXED_POINT_KINDS: &[&str] = &["Binary", "Decimal", "Rational"];
const MACINFO_TYPES: &[&str] = &["define", "end_file", "start_file", "undef", "vendor_ext"];
const NAME_TABLE_KINDS: &[&str] = &["Apple", "Default", "GNU", "None"];
const VIRTUALITIES: &[&str] = &["none", "pure_virtual", "virtual"];

#[rustfmt::skip]
const TAGS: &[&str] = &[
    "ALTIUM_circ_type", "ALTIUM_mwa_circ_type", "ALTIUM_rev_carry_type", "ALTIUM_rom",
    "APPLE_property", "BORLAND_Delphi_dynamic_array", "BORLAND_Delphi_set", "BORLAND_Delphi_string",
    "BORLAND_Delphi_variant", "BORLAND_property", "GHS_namespace", "GHS_template_templ_param",
    "GHS_using_declaration", "GHS_using_namespace", "GNU_BINCL", "GNU_EINCL", "GNU_call_site",
    "GNU_call_site_parameter", "GNU_formal_parameter_pack", "GNU_template_parameter_pack",
    "GNU_template_template_param", "LLVM_annotation", "LLVM_ptrauth_type", "MIPS_loop",
    "PGI_interface_block", "PGI_kanji_type", "SUN_class_template", "SUN_codeflags", "SUN_dtor",
    "SUN_dtor_info", "SUN_f90_interface", "SUN_fortran_vax_structure", "SUN_function_template",
    "SUN_hi", "SUN_indirect_inheritance", "SUN_memop_info", "SUN_omp_child_func",
    "SUN_rtti_descriptor", "SUN_struct_template", "SUN_union_template", "UPC_relaxed",
    "UPC_shared_type", "UPC_strict_type", "access_declaration", "array_type", "atomic_type",
    "base_type", "call_site", "call_site_parameter", "catch_block", "class_template", "class_type",
    "coarray_type", "common_block", "common_inclusion", "compile_unit", "condition", "const_type",
    "constant", "dwarf_procedure", "dynamic_type", "entry_point", "enumeration_type", "enumerator",
    "file_type", "formal_parameter", "format_label", "friend", "function_template",
    "generic_subrange", "immutable_type", "imported_declaration", "imported_module",
    "imported_unit", "inheritance", "inlined_subroutine", "interface_type", "label",
    "lexical_block", "member", "module", "namelist", "namelist_item", "namespace", "null",
    "packed_type", "partial_unit", "pointer_type", "ptr_to_member_type", "reference_type",
    "restrict_type", "rvalue_reference_type", "set_type", "shared_type", "skeleton_unit",
    "string_type", "structure_type", "subprogram", "subrange_type", "subroutine_type",
    "template_alias", "template_type_parameter", "template_value_parameter", "thrown_type",
    "try_block", "type_unit", "typedef", "union_type", "unspecified_parameters", "unspecified_type",
    "variable", "variant", "variant_part", "volatile_type", "with_stmt",
];

#[rustfmt::skip]
const OPERATIONS: &[&str] = &[
    "APPLE_uninit", "GNU_addr_index", "GNU_const_index", "GNU_entry_value", "GNU_implicit_pointer",
    "GNU_push_tls_address", "HP_fltconst4", "HP_fltconst8", "HP_is_value", "HP_mod_range", "HP_tls",
    "HP_unmod_range", "INTEL_bit_piece", "LLVM_arg", "LLVM_convert", "LLVM_entry_value",
    "LLVM_extract_bits_sext", "LLVM_extract_bits_zext", "LLVM_fragment", "LLVM_implicit_pointer",
    "LLVM_tag_offset", "LLVM_user", "PGI_omp_thread_num", "WASM_location", "WASM_location_int",
    "abs", "addr", "addrx", "and", "bit_piece", "bra", "breg0", "breg1", "breg10", "breg11",
    "breg12", "breg13", "breg14", "breg15", "breg16", "breg17", "breg18", "breg19", "breg2",
    "breg20", "breg21", "breg22", "breg23", "breg24", "breg25", "breg26", "breg27", "breg28",
    "breg29", "breg3", "breg30", "breg31", "breg4", "breg5", "breg6", "breg7", "breg8", "breg9",
    "bregx", "call2", "call4", "call_frame_cfa", "call_ref", "const1s", "const1u", "const2s",
    "const2u", "const4s", "const4u", "const8s", "const8u", "const_type", "consts", "constu",
    "constx", "convert", "deref", "deref_size", "deref_type", "div", "drop", "dup", "entry_value",
    "eq", "fbreg", "form_tls_address", "ge", "gt", "implicit_pointer", "implicit_value", "le",
    "lit0", "lit1", "lit10", "lit11", "lit12", "lit13", "lit14", "lit15", "lit16", "lit17", "lit18",
    "lit19", "lit2", "lit20", "lit21", "lit22", "lit23", "lit24", "lit25", "lit26", "lit27",
    "lit28", "lit29", "lit3", "lit30", "lit31", "lit4", "lit5", "lit6", "lit7", "lit8", "lit9",
    "lt", "minus", "mod", "mul", "ne", "neg", "nop", "not", "or", "over", "pick", "piece", "plus",
    "plus_uconst", "push_object_address", "reg0", "reg1", "reg10", "reg11", "reg12", "reg13",
    "reg14", "reg15", "reg16", "reg17", "reg18", "reg19", "reg2", "reg20", "reg21", "reg22",
    "reg23", "reg24", "reg25", "reg26", "reg27", "reg28", "reg29", "reg3", "reg30", "reg31", "reg4",
    "reg5", "reg6", "reg7", "reg8", "reg9", "regval_type", "regx", "reinterpret", "rot", "shl",
    "shr", "shra", "skip", "stack_value", "swap", "xderef", "xderef_size", "xderef_type", "xor",
];

#[rustfmt::skip]
const ENCODINGS: &[&str] = &[
    "ASCII", "HP_complex_float", "HP_complex_float128", "HP_float128", "HP_floathpintel",
    "HP_imaginary_float128", "HP_imaginary_float90", "UCS", "UTF", "address", "boolean",
    "complex_float", "decimal_float", "edited", "float", "imaginary_float", "numeric_string",
    "packed_decimal", "signed", "signed_char", "signed_fixed", "unsigned", "unsigned_char",
    "unsigned_fixed",
];

#[rustfmt::skip]
const LANGUAGES: &[&str] = &[
    "Ada2005", "Ada2012", "Ada83", "Ada95", "Assembly", "BLISS", "BORLAND_Delphi", "C", "C11",
    "C17", "C89", "C99", "CPP_for_OpenCL", "C_plus_plus", "C_plus_plus_03", "C_plus_plus_11",
    "C_plus_plus_14", "C_plus_plus_17", "C_plus_plus_20", "C_sharp", "Cobol74", "Cobol85",
    "Crystal", "D", "Dylan", "Fortran03", "Fortran08", "Fortran18", "Fortran77", "Fortran90",
    "Fortran95", "GLSL", "GLSL_ES", "GOOGLE_RenderScript", "Go", "HIP", "HLSL", "Haskell", "Hylo",
    "Java", "Julia", "Kotlin", "Metal", "Mips_Assembler", "Modula2", "Modula3", "Mojo", "Move",
    "OCaml", "ObjC", "ObjC_plus_plus", "OpenCL", "OpenCL_CPP", "PLI", "Pascal83", "Python",
    "RenderScript", "Ruby", "Rust", "SYCL", "Swift", "UPC", "Zig",
];

#[rustfmt::skip]
const LANGUAGE_NAMES: &[&str] = &[
    "Ada", "Assembly", "BLISS", "C", "CPP_for_OpenCL", "C_plus_plus", "C_sharp", "Cobol", "Crystal",
    "D", "Dylan", "Fortran", "GLSL", "GLSL_ES", "Go", "HLSL", "Haskell", "Hylo", "Java", "Julia",
    "Kotlin", "Metal", "Modula2", "Modula3", "Mojo", "Move", "OCaml", "ObjC", "ObjC_plus_plus",
    "OpenCL_C", "OpenCL_CPP", "PLI", "Pascal", "Python", "RenderScript", "Ruby", "Rust", "SYCL",
    "Swift", "UPC", "Zig",
];

#[rustfmt::skip]
const CONVENTIONS: &[&str] = &[
    "BORLAND_fastcall", "BORLAND_msfastcall", "BORLAND_msreturn", "BORLAND_pascal",
    "BORLAND_safecall", "BORLAND_stdcall", "BORLAND_thiscall", "GDB_IBM_OpenCL",
    "GNU_borland_fastcall_i386", "GNU_renesas_sh", "LLVM_AAPCS", "LLVM_AAPCS_VFP",
    "LLVM_DeviceKernel", "LLVM_IntelOclBicc", "LLVM_M68kRTD", "LLVM_OpenCLKernel", "LLVM_PreserveAll",
    "LLVM_PreserveMost", "LLVM_PreserveNone", "LLVM_RISCVVLSCall", "LLVM_RISCVVectorCall",
    "LLVM_SpirFunction", "LLVM_Swift", "LLVM_SwiftTail", "LLVM_Win64", "LLVM_X86RegCall",
    "LLVM_X86_64SysV", "LLVM_vectorcall", "nocall", "normal", "pass_by_reference", "pass_by_value",
    "program",
];

#[rustfmt::skip]
const FLAGS: &[&str] = &[
    "AllCallsDescribed", "AppleBlock", "Artificial", "BigEndian", "BitField", "EnumClass",
    "Explicit", "ExportSymbols", "FwdDecl", "IndirectVirtualBase", "IntroducedVirtual",
    "LValueReference", "LittleEndian", "MultipleInheritance", "NameIsSimplified", "NoReturn",
    "NonTrivial", "ObjcClassComplete", "ObjectPointer", "Private", "Protected", "Prototyped",
    "Public", "RValueReference", "ReservedBit4", "SingleInheritance", "StaticMember", "Thunk",
    "TypePassByReference", "TypePassByValue", "Vector", "Virtual", "VirtualInheritance",
];

#[rustfmt::skip]
const SUBPROGRAM_FLAGS: &[&str] = &[
    "Definition", "Deleted", "Elemental", "LocalToUnit", "MainSubprogram", "ObjCDirect",
    "Optimized", "Pure", "PureVirtual", "Recursive", "Virtual",
];

#[cfg(test)]
mod tests {
    use super::Enumeration::*;

    #[test]
    fn every_list_is_sorted() {
        for enumeration in [
            Tag,
            Operation,
            Encoding,
            Language,
            LanguageName,
            LanguageDialect,
            Convention,
            Virtuality,
            Macinfo,
            EnumKind,
            Flag,
            SubprogramFlag,
            ChecksumKind,
            EmissionKind,
            NameTableKind,
            FixedPointKind,
        ] {
            assert!(enumeration.words().is_sorted(), "{enumeration:?}");
        }
    }

    #[test]
    fn knows_whole_words_only() {
        assert!(Tag.contains("DW_TAG_member") && Operation.contains("DW_OP_LLVM_fragment"));
        assert!(EmissionKind.contains("FullDebug"));
        assert!(!Tag.contains("member") && !Tag.contains("DW_TAG_") && !Tag.contains("DW_ATE_float"));
    }

    #[test]
    fn no_flags_is_written_as_a_number() {
        assert!(!Flag.contains("DIFlagZero") && !SubprogramFlag.contains("DISPFlagZero"));
    }
}
