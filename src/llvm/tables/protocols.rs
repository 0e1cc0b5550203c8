//! The intrinsics that work only together with other calls.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Statepoint,
    Result,
    Relocate,
    /// This and the next two are of `preallocated` arguments.
    Setup,
    Argument,
    Teardown,
    /// This and the next two make convergence tokens.
    Entry,
    Anchor,
    Loop,
    CoroutineId,
    Recover,
}

impl Step {
    /// `name` starts with `llvm.`, and may end in type suffixes.
    pub fn of(name: &str) -> Option<Step> {
        const OVERLOADED: &[(&str, Step)] = &[
            ("experimental.gc.statepoint", Step::Statepoint),
            ("experimental.gc.result", Step::Result),
            ("experimental.gc.relocate", Step::Relocate),
        ];
        Some(match name.strip_prefix("llvm.")? {
            "call.preallocated.setup" => Step::Setup,
            "call.preallocated.arg" => Step::Argument,
            "call.preallocated.teardown" => Step::Teardown,
            "experimental.convergence.entry" => Step::Entry,
            "experimental.convergence.anchor" => Step::Anchor,
            "experimental.convergence.loop" => Step::Loop,
            "coro.id" => Step::CoroutineId,
            "localrecover" => Step::Recover,
            other => {
                let is_it =
                    |stem| other.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
                OVERLOADED.iter().find(|(stem, _)| is_it(*stem))?.1
            }
        })
    }
}

/// The collectors that move only the pointers of [`MANAGED_ADDRESS_SPACE`].
pub const MANAGING_COLLECTORS: &[&str] = &["statepoint-example", "coreclr"];
pub const MANAGED_ADDRESS_SPACE: u32 = 1;

/// The intrinsics that may be invoked although they never unwind.
#[rustfmt::skip]
pub const NEVER_UNWINDING: &[&str] = &[
    "llvm.donothing", "llvm.fake.use", "llvm.seh.try.begin", "llvm.seh.try.end", "llvm.seh.scope.begin",
    "llvm.seh.scope.end",
];

/// The personality routines that run funclets.
#[rustfmt::skip]
pub const FUNCLET_PERSONALITIES: &[&str] = &[
    "__CxxFrameHandler3", "__C_specific_handler", "_except_handler3", "_except_handler4", "ProcessCLRException",
    "__gxx_wasm_personality_v0",
];

/// The intrinsics that become calls of the Objective-C runtime, without their `llvm.objc.`.
#[rustfmt::skip]
pub const RUNTIME_CALLS: &[&str] = &[
    "autorelease", "autoreleasePoolPop", "autoreleasePoolPush", "autoreleaseReturnValue", "copyWeak", "destroyWeak",
    "initWeak", "loadWeak", "loadWeakRetained", "moveWeak", "release", "retain", "retain.autorelease",
    "retainAutorelease", "retainAutoreleaseReturnValue", "retainAutoreleasedReturnValue", "retainBlock",
    "retainedObject", "storeStrong", "storeWeak", "sync.enter", "sync.exit", "unretainedObject", "unretainedPointer",
    "unsafeClaimAutoreleasedReturnValue",
];

/// What a `"clang.arc.attachedcall"` bundle may name, after `objc_` or `llvm.objc.`.
pub const ATTACHED_CALLS: &[&str] =
    &["retainAutoreleasedReturnValue", "unsafeClaimAutoreleasedReturnValue", "claimAutoreleasedReturnValue"];
