//! Reads the mangled name in `"vector-function-abi-variant"`, such as `_ZGVnN2v_sin(vector_sin)`.
//!
//! Its parts are the instruction set, whether there is a mask, the number of lanes, a letter for each parameter,
//! the scalar function, and perhaps the vector function.

/// How many parameters the name describes, or `None` if it is malformed.
pub fn parameter_count(name: &str) -> Option<usize> {
    let rest = name.strip_prefix("_ZGV")?;
    let (set, rest) = rest.split_at_checked(if rest.starts_with("_LLVM_") { "_LLVM_".len() } else { 1 })?;
    let rest = rest.strip_prefix(['M', 'N'])?;
    let mut rest = match rest.strip_prefix('x') {
        Some(rest) => matches!(set, "s" | "r").then_some(rest)?,
        None => number(rest).filter(|&(lanes, _)| lanes > 0)?.1,
    };
    let mut count = 0;
    while !rest.starts_with('_') {
        rest = parameter(rest)?;
        count += 1;
    }
    let (scalar, vector) = match rest[1..].split_once('(') {
        Some((scalar, vector)) => (scalar, Some(vector.strip_suffix(')')?)),
        None => (&rest[1..], None),
    };
    let is_named = !scalar.is_empty() && vector.map_or(set != "_LLVM_", |vector| !vector.is_empty());
    (is_named && count > 0).then_some(count)
}

/// Gives what follows one parameter.
fn parameter(text: &str) -> Option<&str> {
    let rest = match text.strip_prefix(['l', 'R', 'L', 'U']) {
        // The step of a linear parameter is another parameter, or else a number, which may be left out.
        Some(linear) => match linear.strip_prefix('s') {
            Some(position) => number(position)?.1,
            None => linear.strip_prefix('n').unwrap_or(linear).trim_start_matches(|it: char| it.is_ascii_digit()),
        },
        None => text.strip_prefix(['v', 'u'])?,
    };
    match rest.strip_prefix('a') {
        Some(aligned) => Some(number(aligned).filter(|(alignment, _)| alignment.is_power_of_two())?.1),
        None => Some(rest),
    }
}

fn number(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::parameter_count;

    #[test]
    fn each_parameter_is_counted() {
        assert_eq!(parameter_count("_ZGV_LLVM_N2v_f(g)"), Some(1));
        assert_eq!(parameter_count("_ZGVsMxvls1ua16Rn2_f"), Some(4));
        for wrong in ["_ZGV", "_ZGVé", "_ZGV_LLVM_N2v_f", "_ZGVnN2_f", "_ZGVnMxv_f", "_ZGVnN2va3_f", "_ZGVnN2v_f(g"] {
            assert_eq!(parameter_count(wrong), None, "{wrong}");
        }
    }
}
