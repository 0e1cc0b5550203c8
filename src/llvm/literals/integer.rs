//! The value of an integer literal.

/// `None` beyond 128 bits.
pub fn parse(text: &str) -> Option<i128> {
    match text.as_bytes() {
        [b'u', ..] => i128::from_str_radix(&text[3..], 16).ok(),
        [b's', ..] => {
            // LLVM drops leading zeros before it reads the sign, so the highest set bit is that.
            let bits = u128::from_str_radix(&text[3..], 16).ok()?;
            Some((bits as i128).checked_shl(bits.leading_zeros()).map_or(0, |top| top >> bits.leading_zeros()))
        }
        // Most fit in 64 bits, where parsing is quicker.
        _ => text.parse::<i64>().map(i128::from).or_else(|_| text.parse()).ok(),
    }
}

/// What the lowest `bits` bits of a value mean with a sign.
pub fn signed(value: u128, bits: u32) -> i128 {
    let unused = 128u32.saturating_sub(bits.max(1));
    (value << unused) as i128 >> unused
}
