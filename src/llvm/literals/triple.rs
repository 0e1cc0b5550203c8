//! The string of `target triple`, as far as the checks depend on it.

/// LLVM reads its parts by position, and does not normalise them first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triple(pub String);

impl Triple {
    pub fn is_amdgpu(&self) -> bool {
        matches!(self.0.split('-').next(), Some("amdgcn" | "r600"))
    }

    /// `None` if it names none, as llvmlite's `unknown-unknown-unknown` does.
    fn processor(&self) -> Option<&str> {
        self.0.split('-').next().filter(|name| !matches!(*name, "" | "unknown"))
    }

    /// Whether it names a processor whose addresses may have fewer than 64 bits.
    pub fn may_be_narrow(&self) -> bool {
        let is_wide =
            |name: &str| name.ends_with("64") || ["64le", "64el", "64_be"].iter().any(|it| name.ends_with(it));
        self.processor().is_some_and(|name| !is_wide(name)) || self.0.ends_with("32")
    }

    /// Whether its processor is one that draws, and has no C library of the usual kind.
    pub fn is_graphical(&self) -> bool {
        let families = ["amdgcn", "r600", "nvptx", "spir", "dxil"];
        self.processor().is_some_and(|name| families.iter().any(|family| name.starts_with(family)))
    }

    /// Whether C's `long` is as wide as an address, which it is on all 64-bit systems but Windows.
    pub fn has_wide_long(&self) -> bool {
        let is_windows = ["windows", "win32", "mingw", "uefi"].iter().any(|system| self.0.contains(system));
        self.processor().is_some() && !self.may_be_narrow() && !is_windows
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
