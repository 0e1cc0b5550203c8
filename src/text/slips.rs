//! How far apart two spellings are. A slip adds, drops, changes or swaps a character.

/// How many slips lie between two spellings, unless they are more than `most`.
pub fn slips_within(one: &str, other: &str, most: usize) -> Option<usize> {
    let (one, other) = differing_parts(one, other);
    let may_be_near = !one.is_ascii() || !other.is_ascii() || unmatched_bytes(one, other) <= 2 * most;
    may_be_near.then(|| strsim::osa_distance(one, other)).filter(|&distance| distance <= most)
}

/// The two without what they both begin and end with, which adds nothing to their distance.
fn differing_parts<'a>(one: &'a str, other: &'a str) -> (&'a str, &'a str) {
    let is_shared = |(one, other): &(u8, u8)| one == other && one.is_ascii();
    let head = one.bytes().zip(other.bytes()).take_while(is_shared).count();
    let one = &one[head..];
    let other = &other[head..];
    let tail = one.bytes().rev().zip(other.bytes().rev()).take_while(is_shared).count();
    (&one[..one.len() - tail], &other[..other.len() - tail])
}

/// At least so many bytes of the two have no partner in the other. A slip makes at most two, and
/// counting them is far cheaper than the distance, which matters among a module's thousands of names.
fn unmatched_bytes(one: &str, other: &str) -> usize {
    let mut balance = [0i32; 32];
    one.bytes().for_each(|byte| balance[usize::from(byte) % 32] += 1);
    other.bytes().for_each(|byte| balance[usize::from(byte) % 32] -= 1);
    balance.iter().map(|count| count.unsigned_abs() as usize).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cuts_change_no_distance() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let mut word =
                || (0..random.usize(..7)).map(|_| ['a', 'b', 'é', 'è'][random.usize(..4)]).collect::<String>();
            let one = word();
            let other = word();
            let distance = strsim::osa_distance(&one, &other);
            for most in 0..4 {
                assert_eq!(slips_within(&one, &other, most), (distance <= most).then_some(distance), "{one} {other}");
            }
        }
    }
}
