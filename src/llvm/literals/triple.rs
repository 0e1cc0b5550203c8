//! The string of `target triple`, as far as the validity of a module depends on it.

/// LLVM reads its parts by position, and does not normalise them first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triple(pub String);

impl Triple {
    pub fn is_amdgpu(&self) -> bool {
        matches!(self.0.split('-').next(), Some("amdgcn" | "r600"))
    }

    /// Whether its object files are those of Windows.
    pub fn is_coff(&self) -> bool {
        let mut parts = self.0.splitn(4, '-');
        let [processor, _, system, environment] = [(); 4].map(|()| parts.next().unwrap_or_default());
        if ["xcoff", "elf", "goff", "macho", "wasm", "spirv"].iter().any(|format| environment.ends_with(format)) {
            return false;
        }
        let runs_windows = matches!(processor, "x86_64" | "amd64" | "i386" | "i486" | "i586" | "i686")
            || ["arm", "thumb", "aarch64"].iter().any(|family| processor.starts_with(family));
        environment.ends_with("coff")
            || (runs_windows && (system.starts_with("windows") || system.starts_with("win32")))
    }
}
