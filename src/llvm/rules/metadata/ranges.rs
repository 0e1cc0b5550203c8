//! Lists of integer ranges, as in `!range`.

use super::nodes::{Judged, Stop, Tuple, integer};

/// `bits` is the width that the bounds must have, if it is known. Only some lists may hold everything.
pub fn check(node: Tuple<'_>, bits: Option<u32>, may_be_full: bool) -> Judged {
    const PAIRS: &str = "a list of ranges holds one or more pairs of integers";
    let (pairs, rest) = node.parts.as_chunks();
    node.require(!pairs.is_empty() && rest.is_empty(), PAIRS)?;
    let mut first = None;
    let mut previous = None;
    for [low, high] in pairs {
        let ((width, low), (other, high)) = integer(low)?.zip(integer(high)?).ok_or(Stop::Flaw(PAIRS, node.number))?;
        let is_typed = width == other && bits.is_none_or(|bits| bits == width);
        node.require(is_typed, "a range's bounds have the type of the value that it describes")?;
        if width > 128 {
            return Ok(());
        }
        // With the sign bit on top, arithmetic wraps as it does at the real width.
        let range = (low << (128 - width), high << (128 - width));
        node.require(low != high || (may_be_full && low.count_ones() == width), "a range's two bounds must differ")?;
        if let Some(previous @ (start, _)) = previous {
            let is_after = (range.0 as i128) > (start as i128) && !touch(previous, range);
            let is_apart = first.is_none_or(|first| !touch(first, range));
            node.require(is_after && is_apart, "ranges must rise, and neither overlap nor touch")?;
        }
        first = first.or(Some(range));
        previous = Some(range);
    }
    Ok(())
}

pub fn has_equal_bounds(node: Tuple<'_>) -> bool {
    node.parts.as_chunks().0.iter().any(|[low, high]| integer(low).ok() == integer(high).ok())
}

fn touch(one: (u128, u128), other: (u128, u128)) -> bool {
    let reaches = |(low, high): (u128, u128), point: u128| point.wrapping_sub(low) <= high.wrapping_sub(low);
    reaches(one, other.0) || reaches(other, one.0)
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn ranges_are_typed_and_apart() {
        check(
            "
            define void @f(ptr %p) {
              %a = load i8, ptr %p, !range !{i8 -2, i8 0, i8 3, i8 -100}
              %b = load i16, ptr %p, !range !0
              ;                      ^^^^^^^^^ error: invalid-metadata type of the value
              %c = load i8, ptr %p, !range !1
              ;                     ^^^^^^^^^ error: invalid-metadata neither overlap nor touch
              ret void
            }
            !0 = !{i8 0, i8 2}
            !1 = !{i8 0, i8 2, i8 2, i8 4}",
        );
    }
}
