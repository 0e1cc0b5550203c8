//! The numbers of the calling conventions, and what some of them rule out.

/// Those of kernels and shaders, which only the hardware or an intrinsic starts.
#[rustfmt::skip]
pub const UNCALLABLE: &[&str] = &[
    "amdgpu_cs", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "amdgpu_es", "amdgpu_gs", "amdgpu_hs", "amdgpu_kernel",
    "amdgpu_ls", "amdgpu_ps", "amdgpu_vs", "spir_kernel", "amdgpu_gfx_whole_wave",
];

pub const RETURNING_NOTHING: &[&str] = &["amdgpu_kernel", "spir_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve"];

/// Their callers have no stack on which to pass anything.
#[rustfmt::skip]
pub const STACKLESS: &[&str] = &[
    "amdgpu_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "amdgpu_vs", "amdgpu_hs", "amdgpu_gs", "amdgpu_ps",
    "amdgpu_cs",
];

/// Besides the two lists above.
pub const NEVER_VARIADIC: &[&str] =
    &["fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device", "amdgpu_gfx_whole_wave"];

/// With these the callee clears its own arguments, so a `musttail` call may pass others than its caller got.
pub const CLEARING: &[&str] = &["tailcc", "swifttailcc"];

/// The name of the convention `cc N`, if it has one.
pub fn name_of(number: u64) -> Option<&'static str> {
    #[rustfmt::skip]
    const NUMBERS: &[(u64, &str)] = &[
        (0, "ccc"), (8, "fastcc"), (9, "coldcc"), (10, "ghccc"), (12, "webkit_jscc"), (13, "anyregcc"),
        (14, "preserve_mostcc"), (15, "preserve_allcc"), (16, "swiftcc"), (17, "cxx_fast_tlscc"), (18, "tailcc"),
        (19, "cfguard_checkcc"), (20, "swifttailcc"), (21, "preserve_nonecc"), (64, "x86_stdcallcc"),
        (65, "x86_fastcallcc"), (66, "arm_apcscc"), (67, "arm_aapcscc"), (68, "arm_aapcs_vfpcc"), (69, "msp430_intrcc"),
        (70, "x86_thiscallcc"), (71, "ptx_kernel"), (72, "ptx_device"), (75, "spir_func"), (76, "spir_kernel"),
        (77, "intel_ocl_bicc"), (78, "x86_64_sysvcc"), (79, "win64cc"), (80, "x86_vectorcallcc"), (81, "hhvmcc"),
        (82, "hhvm_ccc"), (83, "x86_intrcc"), (84, "avr_intrcc"), (85, "avr_signalcc"), (87, "amdgpu_vs"),
        (88, "amdgpu_gs"), (89, "amdgpu_ps"), (90, "amdgpu_cs"), (91, "amdgpu_kernel"), (92, "x86_regcallcc"),
        (93, "amdgpu_hs"), (95, "amdgpu_ls"), (96, "amdgpu_es"), (97, "aarch64_vector_pcs"),
        (98, "aarch64_sve_vector_pcs"), (100, "amdgpu_gfx"), (102, "aarch64_sme_preservemost_from_x0"),
        (103, "aarch64_sme_preservemost_from_x2"), (104, "amdgpu_cs_chain"), (105, "amdgpu_cs_chain_preserve"),
        (106, "m68k_rtdcc"), (107, "graalcc"), (110, "riscv_vector_cc"), (111, "aarch64_sme_preservemost_from_x1"),
        (124, "amdgpu_gfx_whole_wave"), (125, "cheriot_compartmentcallcc"), (126, "cheriot_compartmentcalleecc"),
        (127, "cheriot_librarycallcc"),
    ];
    // LLVM keeps ten bits of the number.
    match number % 1024 {
        112..=123 => Some("riscv_vls_cc"),
        number => NUMBERS.iter().find(|(own, _)| *own == number).map(|(_, name)| *name),
    }
}
