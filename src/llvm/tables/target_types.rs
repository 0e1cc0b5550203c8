//! What LLVM 22 allows of each `target("...")` type.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities(u8);

impl Abilities {
    /// Its family is known. Another release may allow anything of such a type.
    pub const KNOWN: Abilities = Abilities(1);
    pub const SIZE: Abilities = Abilities(2);
    pub const ZERO: Abilities = Abilities(4);
    pub const GLOBAL: Abilities = Abilities(8);
    /// To lie on the stack.
    pub const LOCAL: Abilities = Abilities(16);
    /// To be merged by a phi, and to be passed to a function that is no intrinsic. A handle, like a token, cannot.
    pub const FLOW: Abilities = Abilities(32);

    pub fn of(name: &str) -> Abilities {
        use Abilities as A;
        let abilities: &[Abilities] = match name {
            "spirv.Image" | "spirv.SignedImage" | "spirv.Type" => &[A::SIZE, A::GLOBAL, A::LOCAL, A::FLOW],
            "spirv.Padding" | "dx.Padding" | "amdgcn.named.barrier" => &[A::SIZE, A::GLOBAL, A::FLOW],
            "aarch64.svcount" | "riscv.vector.tuple" => &[A::SIZE, A::ZERO, A::LOCAL, A::FLOW],
            "llvm.test.vectorelement" => &[A::SIZE, A::LOCAL, A::FLOW],
            "spirv.IntegralConstant" | "spirv.Literal" => &[A::FLOW],
            _ if name.starts_with("spirv.") => &[A::SIZE, A::ZERO, A::GLOBAL, A::LOCAL, A::FLOW],
            _ if name.starts_with("dx.") => &[A::SIZE, A::GLOBAL, A::LOCAL],
            _ if ["riscv.", "amdgcn.", "llvm.test."].iter().any(|family| name.starts_with(family)) => &[A::FLOW],
            _ => return A::FLOW,
        };
        Abilities(abilities.iter().fold(A::KNOWN.0, |all, one| all | one.0))
    }

    pub fn and(self, other: Abilities) -> Abilities {
        Abilities(self.0 & other.0)
    }

    pub fn include(self, other: Abilities) -> bool {
        self.and(other) == other
    }
}

/// Those of a type without any target type in it.
impl Default for Abilities {
    fn default() -> Abilities {
        Abilities(u8::MAX)
    }
}

pub const SCALABLE: &[&str] = &["aarch64.svcount", "riscv.vector.tuple"];

/// How many types and how many numbers a target type takes, if that is fixed.
pub fn parameter_counts(name: &str) -> Option<(usize, usize)> {
    match name {
        "aarch64.svcount" => Some((0, 0)),
        "riscv.vector.tuple" => Some((1, 1)),
        "amdgcn.named.barrier" => Some((0, 1)),
        _ => None,
    }
}
