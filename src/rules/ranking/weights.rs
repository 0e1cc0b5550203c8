//! Scores evidence by the table in `weights.txt`, and says what counted most.

use std::sync::LazyLock;

use super::evidence::{Clue, Evidence};

/// A row of the table.
struct Weight {
    weight: f32,
    present: Evidence,
    absent: Evidence,
}

static WEIGHTS: LazyLock<Vec<Weight>> = LazyLock::new(|| {
    let rows = include_str!("weights.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    rows.map(|row| read(row).unwrap_or_else(|| panic!("a wrong row in weights.txt: {row}"))).collect()
});

fn read(row: &str) -> Option<Weight> {
    let mut words = row.split_whitespace();
    let mut row =
        Weight { weight: words.next()?.parse().ok()?, present: Evidence::default(), absent: Evidence::default() };
    for word in words {
        let (name, set) = word.strip_prefix('!').map_or((word, &mut row.present), |name| (name, &mut row.absent));
        *set |= *Clue::ALL.iter().find(|clue| clue.name() == name)?;
    }
    Some(row)
}

/// The logarithm of a value's odds, up to a constant.
pub fn score(evidence: Evidence) -> f32 {
    let rows = WEIGHTS.iter().filter(|row| evidence.has_all(row.present) && !evidence.has_any(row.absent));
    rows.map(|row| row.weight).sum()
}

/// The one or two reasons that say most: that a value is left over, and then those without which it would score least.
pub fn reasons(evidence: Evidence) -> Vec<&'static str> {
    const LEAST_GAIN: f32 = 0.3;
    // These hold for many values, and are given only where nothing better can be said.
    const VAGUE: [Clue; 11] = {
        use Clue::*;
        [
            One,
            MinusOne,
            Parameter,
            Nearest,
            AmongThree,
            InPredecessor,
            OnThePath,
            InOtherPhi,
            Ends,
            NearestEnding,
            Current,
        ]
    };
    if evidence.has(Clue::Itself) {
        return Vec::from_iter(Clue::Itself.reason());
    }
    // An update may start from any value that phis join with the phi.
    let reason = |clue: Clue| match clue {
        Clue::Update if !evidence.has(Clue::FromPhi) => Some("computed from a value of {phi}"),
        _ => clue.reason(),
    };
    let gain = |clue: Clue| {
        let alike = evidence.clues().filter(|other| other.reason() == clue.reason());
        let rest = alike.fold(evidence, |rest, other| rest.without(other.into()));
        if clue == Clue::NearestUnused { f32::MAX } else { score(evidence) - score(rest) }
    };
    let mut ranked: Vec<(f32, Clue)> =
        evidence.clues().filter(|it| it.reason().is_some()).map(|it| (gain(it), it)).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let is_telling = |&(gain, clue): &(f32, Clue)| gain >= LEAST_GAIN && !VAGUE.contains(&clue);
    let mut telling = ranked.iter().copied().filter(is_telling).filter_map(|(_, clue)| reason(clue));
    match telling.next() {
        Some(first) => [first].into_iter().chain(telling.find(|&second| second != first)).collect(),
        None => Vec::from_iter(ranked.first().and_then(|(_, clue)| reason(*clue))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_names_clues_that_are_there_or_not() {
        let row = read("-1.25 Zero !BackEdge").unwrap();
        assert_eq!((row.weight, row.present, row.absent), (-1.25, Clue::Zero.into(), Clue::BackEdge.into()));
        assert!(read("1.0 Nothing").is_none());
    }

    #[test]
    fn a_vague_reason_gives_way_to_a_telling_one() {
        let nearby = Evidence::from(Clue::InPredecessor) | Clue::OnThePath;
        assert_eq!(reasons(nearby), ["defined on this path"]);
        assert_eq!(reasons(nearby | Clue::Unused | Clue::NearestUnused), ["unused"]);
    }
}
