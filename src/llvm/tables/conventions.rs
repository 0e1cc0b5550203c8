//! What some calling conventions rule out.

/// Those of kernels and shaders, which only the hardware starts.
#[rustfmt::skip]
pub const UNCALLABLE: &[&str] = &[
    "amdgpu_cs", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "amdgpu_es", "amdgpu_gs", "amdgpu_hs", "amdgpu_kernel",
    "amdgpu_ls", "amdgpu_ps", "amdgpu_vs", "spir_kernel",
];

pub const RETURNING_NOTHING: &[&str] = &["amdgpu_kernel", "spir_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve"];

#[rustfmt::skip]
pub const NEVER_VARIADIC: &[&str] = &[
    "fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device", "amdgpu_vs", "amdgpu_hs", "amdgpu_gs",
    "amdgpu_ps", "amdgpu_cs",
];
