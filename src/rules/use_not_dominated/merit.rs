//! The order in which the repairs of one use are offered.

/// Each is better where the text gives a reason to think that it was meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    /// The text shows which value was meant, as by leaving it without a use.
    Evident,
    /// It invents no value, and runs nothing that matters on a new path.
    Harmless,
    InventsValue,
    MovesEffect,
    /// It is like one above it, with a less likely value.
    SecondGuess,
}
