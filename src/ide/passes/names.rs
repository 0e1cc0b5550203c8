//! The ways in which a user may name a function or a pass of a log.

use crate::ide::demangle::demangle;
use crate::ir::{Key, Space, unquoted};

/// The name that a function has in its source, if it is mangled.
pub fn demangled(function: &str) -> Option<String> {
    demangle(&Key::new(Space::Global, function))
}

/// `wanted` may be the name in the IR, with or without its sigil and quotes. It may be the demangled name, with or
/// without its parameters, its template arguments and its leading name spaces.
pub fn is_function(wanted: &str, function: &str) -> bool {
    if unquoted(wanted.strip_prefix('@').unwrap_or(wanted)) == function || wanted == function {
        return true;
    }
    let Some(full) = demangled(function) else { return false };
    let wanted = wanted.replace(' ', "");
    let path = without_parameters(&full);
    let is_tail = |name: &str| {
        let starts = name.match_indices([':', ' ']).map(|(at, _)| at + 1);
        [0].into_iter().chain(starts).any(|at| name[at..].chars().filter(|&it| it != ' ').eq(wanted.chars()))
    };
    [&full, path, &without_arguments(path)].into_iter().any(is_tail)
}

/// `f(int) const` gives `f`.
fn without_parameters(name: &str) -> &str {
    let Some(close) = name.rfind(')').filter(|&close| !name[close..].contains(':')) else { return name };
    let mut depth = 0;
    for (at, byte) in name.bytes().enumerate().take(close + 1).rev() {
        depth += i32::from(byte == b')') - i32::from(byte == b'(');
        if depth == 0 {
            return &name[..at];
        }
    }
    name
}

/// `vector<int>::at` gives `vector::at`.
fn without_arguments(name: &str) -> String {
    let mut depth = 0;
    let mut outside = String::new();
    for character in name.chars() {
        depth += usize::from(character == '<');
        if depth == 0 {
            outside.push(character);
        }
        depth = depth.saturating_sub(usize::from(character == '>'));
    }
    outside.trim_end_matches(':').to_owned()
}

/// Case, hyphens and the word "Pass" are of no account, so `loop-rotate` names `LoopRotatePass`. A legacy pass may be
/// named by the flag in its parentheses.
pub fn is_pass(wanted: &str, pass: &str) -> bool {
    let plain = |name: &str| {
        let letters = name.replace(['-', '_', ' '], "").to_lowercase();
        letters.strip_suffix("pass").unwrap_or(&letters).to_owned()
    };
    let (prose, flag) = pass.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")).unzip();
    let bare = pass.split('<').next();
    [Some(pass), prose, flag, bare].into_iter().flatten().any(|name| plain(name) == plain(wanted))
}

/// A pipeline's name for a pass is mostly a part of its own, or several, as `indvars` is of `IndVarSimplifyPass`.
pub fn may_be_pass(wanted: &str, pass: &str) -> bool {
    let wanted = if wanted == "mem2reg" { "promote".to_owned() } else { wanted.to_lowercase() };
    let pass = pass.split('<').next().unwrap_or_default().to_lowercase();
    !wanted.is_empty()
        && wanted.split('-').try_fold(pass.as_str(), |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_has_many_names() {
        for wanted in
            ["_ZN3geo4areaEii", "@_ZN3geo4areaEii", "geo::area(int, int)", "geo::area(int,int)", "geo::area", "area"]
        {
            assert!(is_function(wanted, "_ZN3geo4areaEii"), "{wanted}");
        }
        assert!(!is_function("rea", "_ZN3geo4areaEii") && !is_function("geo", "_ZN3geo4areaEii"));
        assert!(is_function("twice", "_Z5twiceIiET_S0_") && is_function("twice<int>", "_Z5twiceIiET_S0_"));
        assert!(is_function("fmt::write", "_ZN4core3fmt5write17h0123456789abcdefE"));
        assert!(is_function("@\"two words\"", "two words") && !is_function("words", "two words"));
    }

    #[test]
    fn a_pass_is_named_as_in_a_pipeline() {
        assert!(is_pass("loop-rotate", "LoopRotatePass") && is_pass("licm", "LICMPass"));
        assert!(is_pass("loop-reduce", "Loop Strength Reduction (loop-reduce)"));
        assert!(may_be_pass("indvars", "IndVarSimplifyPass") && may_be_pass("mem2reg", "PromotePass"));
        assert!(
            may_be_pass("correlated-propagation", "CorrelatedValuePropagationPass") && !may_be_pass("gvn", "SROAPass")
        );
        assert!(!is_pass("InstCombinePass", "AggressiveInstCombinePass"));
    }
}
