//! The string attributes that LLVM reads. Any other may have any value.

/// Of each list of string attributes, a function has at most one. Each has the release from which it counts.
#[rustfmt::skip]
pub const EXCLUSIVE_STATES: &[&[(&str, u8)]] = &[
    &[("aarch64_pstate_sm_enabled", 16), ("aarch64_pstate_sm_compatible", 16)],
    &[
        ("aarch64_new_za", 19), ("aarch64_in_za", 19), ("aarch64_out_za", 19), ("aarch64_inout_za", 19),
        ("aarch64_preserves_za", 19), ("aarch64_za_state_agnostic", 20),
    ],
    &[
        ("aarch64_new_zt0", 18), ("aarch64_in_zt0", 18), ("aarch64_out_zt0", 18), ("aarch64_inout_zt0", 18),
        ("aarch64_preserves_zt0", 18), ("aarch64_za_state_agnostic", 20),
    ],
];

/// What LLVM demands of the value of a string attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextValue {
    /// This alone is checked on a parameter or a result too.
    Boolean,
    OneOf(&'static [&'static str]),
    Unsigned,
    /// Anything but the empty string.
    Name,
    /// One denormal mode, or two with a comma between.
    Denormals,
    /// `+a,-b`
    Features,
    /// The mangled names of vector variants.
    Variants,
    /// Five parts or more, of which the third is the position of an argument.
    Format,
}

/// The demand on the value of a function's string attribute, and the first release that makes it.
pub fn text_value(key: &str) -> Option<(TextValue, u8)> {
    use TextValue::*;
    Some(match key {
        "frame-pointer" => (OneOf(&["all", "non-leaf", "none", "reserved", "non-leaf-no-reserve"]), 14),
        "less-precise-fpmad"
        | "no-infs-fp-math"
        | "no-nans-fp-math"
        | "no-signed-zeros-fp-math"
        | "no-jump-tables"
        | "no-inline-line-tables"
        | "profile-sample-accurate"
        | "use-sample-profile" => (Boolean, 14),
        "loader-replaceable" => (Boolean, 21),
        "branch-target-enforcement" => (OneOf(&["true", "false", ""]), 18),
        "branch-protection-pauth-lr" | "guarded-control-stack" => (OneOf(&["true", "false", ""]), 19),
        "patchable-function-entry-section" => (Name, 21),
        "alloc-variant-zeroed" => (Name, 21),
        "modular-format" => (Format, 22),
        "patchable-function-entry" | "patchable-function-prefix" | "warn-stack-size" => (Unsigned, 14),
        "sign-return-address" => (OneOf(&["none", "all", "non-leaf"]), 18),
        "sign-return-address-key" => (OneOf(&["a_key", "b_key"]), 18),
        "vector-function-abi-variant" => (Variants, 18),
        "denormal-fp-math" | "denormal-fp-math-f32" => (Denormals, 20),
        "target-features" => (Features, 22),
        _ => return None,
    })
}
