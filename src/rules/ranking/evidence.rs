//! The pieces of evidence for or against a value on an edge.

use std::ops::{BitOr, BitOrAssign};

macro_rules! clues {
    ($($(#[doc = $doc:literal])? $clue:ident $($reason:literal)?,)*) => {
        /// A piece of evidence. *The phi* is the one that needs a value, its *entries* are those that it has, and its
        /// *siblings* are the other phis of its block. A text is the reason that a title gives.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Clue { $($(#[doc = $doc])? $clue,)* }

        impl Clue {
            pub const ALL: &[Clue] = &[$(Clue::$clue,)*];

            pub fn name(self) -> &'static str {
                [$(stringify!($clue),)*][self as usize]
            }

            /// `None` for what would tell a user nothing.
            pub fn reason(self) -> Option<&'static str> {
                [$(None$(.or(Some($reason)))?,)*][self as usize]
            }
        }
    };
}

clues! {
    // The situation, which is the same for every value.
    BackEdge,
    EntersLoop,
    LeavesLoop,
    /// The edge comes from the immediate dominator, past whatever else leads to the block.
    Skips,
    /// The predecessor has other successors.
    Conditional,
    ManyEdges,
    /// The phi is not written yet.
    NewPhi,
    IsTruth,
    IsAddress,
    /// Some entry is a constant.
    BesideConstant,
    /// All entries are.
    AmongConstants,
    /// The phi has a name that says something.
    Named,
    /// A test for equality reads the phi.
    Tested,
    Returned,
    /// Some sibling has a constant on this edge.
    SiblingHasConstant,

    // What the value is.
    Constant,
    Zero "the usual default",
    One "a common constant",
    MinusOne "a common constant",
    Placeholder "if the value is never used",
    Parameter "a parameter",
    Slot,
    Phi,
    Loaded,
    /// The result of a call or a pad, which may well go unused.
    Called,
    Stepped,
    Itself "unchanged",

    // Where it is defined, among the values of the type.
    Nearest "the latest of its type",
    AmongThree "defined shortly before",
    AmongEight,
    AmongTwenty,
    InPredecessor "defined on this path",
    /// In a block that does not lie above the phi's.
    OnThePath "defined on this path",
    /// In a loop that the edge leaves.
    InLeftLoop,
    /// In the block that defines a sibling's value on this edge.
    BesideSiblingValue,

    // How it is used.
    Unused "unused",
    NearestUnused "unused",
    UsedOnce,
    UsedOften,
    OnlyAddress,
    OnlyCompared,
    OnlyMerged,
    /// Only as a step of one computation, in its own block.
    Temporary,
    Merged,
    Stored,
    /// Below the phi's block, where the phi would have taken its place.
    UsedBelow,
    UsedInPredecessor,
    /// By an instruction that reads the phi too.
    UsedWithPhi,
    /// A later value of the same type is computed from it.
    Superseded,
    /// By the same kind of instruction, in the same position.
    UsedSimilarly,
    /// With the same constants as well.
    UsedAlike "used as {phi} is",
    UsedLikeEntry "used as {entry} is",

    // The phi's other entries.
    OnOtherEdge "as on another edge",
    OnSeveralEdges "as on other edges",
    /// On the edge that parts from this one last.
    OnNearestEdge "as on the neighbouring edge",
    /// On an edge whose block lies above this edge.
    OnEdgeAbove "as on an earlier edge",
    SameKindAsEntry,
    SameShapeAsEntry "computed like {entry}",
    SharesOperand "computed like {entry}",
    FeedsEntry "{entry} is computed from it",
    /// Through first operands, as `x` does in `x * 3 + y`.
    StartsEntry "{entry} is computed from it",
    /// It is one more or less than an entry's number, and no entry has it.
    NextNumber "next to the other numbers",
    FillsGap "next to the other numbers",
    /// A constant of a phi nearby.
    InOtherPhi "as in another phi",

    // The variable: all that phis join with the phi.
    FromPhi "computed from {phi}",
    StepOfPhi "a step from {phi}",
    /// It leads back to the variable through first operands.
    Update "computed from {phi}",
    /// It is a phi that takes the phi, or such an update.
    MergesUpdate "it merges an update of {phi}",
    InVariable "phis join it with {phi}",
    NearestInVariable "phis join it with {phi}",
    /// A phi that reads the phi has it too.
    BesideInReader "phis join it with {phi}",
    /// An entry is a phi that has it.
    WithinEntry "phis join it with {phi}",
    /// The nearest value that has any such tie or the phi's name, and is no temporary and no sibling's.
    Current "the variable's latest value",
    /// It is more than a temporary, yet nothing carries it past this edge.
    Ends "nothing else carries it on",
    NearestEnding "nothing else carries it on",
    /// It belongs to a sibling's variable, or is an update of that.
    OfSibling,
    SameSourceVariable "the same variable in the source",

    // Siblings.
    TakenBySibling "as in the phi beside it",
    SiblingHasElsewhere,
    /// A sibling has the same value as the phi on another edge, and has this one here.
    FollowsSibling "as in a phi that agrees with {phi}",
    /// The siblings have the same values on this edge as on one where the phi has this.
    EdgesAgree "as on an edge where the other phis agree",
    SomeAgree,
    EdgesDiffer,
    /// It is to a sibling's value here what the phi's is to that sibling's on another edge.
    Parallel "paired with another phi's value",
    /// The same, by their distance in the text.
    InStep "paired with another phi's value",

    // Memory.
    LoadedFromSamePlace "read from the same address",
    StoredToSamePlace "stored at the same address",
    /// It was last stored where an entry's value is loaded from.
    Reloaded "stored where {entry} is loaded from",
    /// At the same offset from another base.
    SameMember "from the same member",

    // Tests.
    TestedByBranch "the branch tests it",
    TestedAbove,
    /// It is the first operand of the branch's comparison.
    TestedFirst,
    /// On this edge it is known to equal a constant.
    KnownConstant,
    /// It is what the tested value equals on this edge.
    KnownValue "what the branch has found",
    /// The same, where the tested value is akin to the phi.
    KnownOfKin "what the branch has found",
    /// It is the truth of the branch's condition on this edge.
    Outcome "the outcome of the test",
    SameTest "tested as {phi} is",
    ComparedWithPhi "{phi} is compared with it",

    // Names.
    SameStem "named like {phi}",
    SameName "named like {phi}",
    NearestNamesake "named like {phi}",
    NamedLikeEntry "named like {entry}",
    OtherStem,
}

/// A set of clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evidence(u128);

impl Evidence {
    pub fn has(self, clue: Clue) -> bool {
        self.has_any(clue.into())
    }

    pub fn has_all(self, other: Evidence) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn has_any(self, other: Evidence) -> bool {
        self.0 & other.0 != 0
    }

    pub fn without(self, other: Evidence) -> Evidence {
        Evidence(self.0 & !other.0)
    }

    /// Adds a clue if it holds.
    pub fn note(&mut self, clue: Clue, holds: bool) {
        self.0 |= u128::from(holds) << clue as u32;
    }

    pub fn clues(self) -> impl Iterator<Item = Clue> {
        Clue::ALL.iter().copied().filter(move |&clue| self.has(clue))
    }
}

impl From<Clue> for Evidence {
    fn from(clue: Clue) -> Evidence {
        const { assert!(Clue::ALL.len() <= u128::BITS as usize) };
        Evidence(1 << clue as u32)
    }
}

impl<T: Into<Evidence>> BitOr<T> for Evidence {
    type Output = Evidence;

    fn bitor(self, other: T) -> Evidence {
        Evidence(self.0 | other.into().0)
    }
}

impl<T: Into<Evidence>> BitOrAssign<T> for Evidence {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}
