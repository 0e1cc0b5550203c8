//! The words that qualify a global, a function or a call.

use super::releases::Releases;

pub const LINKAGES: &[&str] = &[
    "private",
    "internal",
    "available_externally",
    "linkonce",
    "linkonce_odr",
    "weak",
    "weak_odr",
    "common",
    "appending",
    "extern_weak",
    "external",
];
/// Each with the last release that wrote it, and what took its place.
pub const OLD_LINKAGES: &[(&str, &str, &str)] = &[
    ("linker_private", "3.4", "private"),
    ("linker_private_weak", "3.4", "private"),
    ("linker_private_weak_def_auto", "3.1", "linkonce_odr"),
    ("linkonce_odr_auto_hide", "3.3", "linkonce_odr"),
];
pub const PREEMPTIONS: &[&str] = &["dso_local", "dso_preemptable"];
pub const VISIBILITIES: &[&str] = &["default", "hidden", "protected"];
pub const DLL_STORAGES: &[&str] = &["dllimport", "dllexport"];
pub const TLS_MODELS: &[&str] = &["localdynamic", "initialexec", "localexec"];
pub const UNNAMED_ADDRESSES: &[&str] = &["unnamed_addr", "local_unnamed_addr"];
pub const SANITIZER_MARKS: &[&str] =
    &["no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit"];
pub const CODE_MODELS: &[&str] = &["tiny", "small", "kernel", "medium", "large"];
pub const COMDAT_KINDS: &[&str] = &["any", "exactmatch", "largest", "nodeduplicate", "samesize"];
pub const ASM_FLAGS: &[&str] = &["sideeffect", "alignstack", "inteldialect", "unwind"];

/// The words that start a top-level item without a name before them.
pub const ITEM_WORDS: &[&str] =
    &["define", "declare", "attributes", "target", "source_filename", "module", "uselistorder", "uselistorder_bb"];

/// The releases that read a keyword of a global, if not all do.
pub fn releases_of(keyword: &str) -> Option<Releases> {
    match keyword {
        "code_model" => Some(Releases::since(18)),
        "prefalign" => Some(Releases::since(23)),
        _ => SANITIZER_MARKS.contains(&keyword).then_some(Releases::since(15)),
    }
}

/// A named calling convention, with the releases that have it.
pub fn calling_convention(word: &str) -> Option<(&'static str, Releases)> {
    // Every call asks this of its type, which rarely has the marks of a convention's name.
    let could_be = word.ends_with("cc") || word.contains('_');
    CALLING_CONVENTIONS.iter().copied().take_while(|_| could_be).find(|(name, _)| *name == word)
}

pub const CALLING_CONVENTIONS: &[(&str, Releases)] = &[
    ("aarch64_sme_preservemost_from_x0", Releases::since(16)),
    ("aarch64_sme_preservemost_from_x1", Releases::since(19)),
    ("aarch64_sme_preservemost_from_x2", Releases::since(16)),
    ("aarch64_sve_vector_pcs", Releases::ALL),
    ("aarch64_vector_pcs", Releases::ALL),
    ("amdgpu_cs", Releases::ALL),
    ("amdgpu_cs_chain", Releases::since(17)),
    ("amdgpu_cs_chain_preserve", Releases::since(17)),
    ("amdgpu_es", Releases::ALL),
    ("amdgpu_gfx", Releases::ALL),
    ("amdgpu_gfx_whole_wave", Releases::since(22)),
    ("amdgpu_gs", Releases::ALL),
    ("amdgpu_hs", Releases::ALL),
    ("amdgpu_kernel", Releases::ALL),
    ("amdgpu_ls", Releases::ALL),
    ("amdgpu_ps", Releases::ALL),
    ("amdgpu_vs", Releases::ALL),
    ("anyregcc", Releases::ALL),
    ("arm_aapcs_vfpcc", Releases::ALL),
    ("arm_aapcscc", Releases::ALL),
    ("arm_apcscc", Releases::ALL),
    ("avr_intrcc", Releases::ALL),
    ("avr_signalcc", Releases::ALL),
    ("ccc", Releases::ALL),
    ("cfguard_checkcc", Releases::ALL),
    ("cheriot_compartmentcallcc", Releases::since(22)),
    ("cheriot_compartmentcalleecc", Releases::since(22)),
    ("cheriot_librarycallcc", Releases::since(22)),
    ("coldcc", Releases::ALL),
    ("cxx_fast_tlscc", Releases::ALL),
    ("fastcc", Releases::ALL),
    ("ghccc", Releases::ALL),
    ("graalcc", Releases::since(18)),
    ("hhvm_ccc", Releases::ALL),
    ("hhvmcc", Releases::ALL),
    ("intel_ocl_bicc", Releases::ALL),
    ("m68k_rtdcc", Releases::since(18)),
    ("msp430_intrcc", Releases::ALL),
    ("preserve_allcc", Releases::ALL),
    ("preserve_mostcc", Releases::ALL),
    ("preserve_nonecc", Releases::since(19)),
    ("ptx_device", Releases::ALL),
    ("ptx_kernel", Releases::ALL),
    ("riscv_vector_cc", Releases::since(19)),
    ("riscv_vls_cc", Releases::since(21)),
    ("spir_func", Releases::ALL),
    ("spir_kernel", Releases::ALL),
    ("swiftcc", Releases::ALL),
    ("swifttailcc", Releases::ALL),
    ("tailcc", Releases::ALL),
    ("webkit_jscc", Releases::until(17)),
    ("win64cc", Releases::ALL),
    ("x86_64_sysvcc", Releases::ALL),
    ("x86_fastcallcc", Releases::ALL),
    ("x86_intrcc", Releases::ALL),
    ("x86_regcallcc", Releases::ALL),
    ("x86_stdcallcc", Releases::ALL),
    ("x86_thiscallcc", Releases::ALL),
    ("x86_vectorcallcc", Releases::ALL),
];

/// The variables that LLVM itself reads.
pub const USED_LISTS: [&str; 2] = ["llvm.used", "llvm.compiler.used"];
pub const CONSTRUCTOR_LISTS: [&str; 2] = ["llvm.global_ctors", "llvm.global_dtors"];
