//! Two prints of a function, and the lines that differ.

use super::{Diff, Extent, Pairing, Presence, Renumbered, are_same};
use crate::db::DIALECTS;
use crate::ir::{Form, Listed};

const WHOLE: Extent = Extent::Whole(Renumbered::Annotations);

fn listing(text: &str, print: u32) -> Vec<Listed<'_>> {
    DIALECTS[0].printer().unwrap().listing(text.as_bytes(), Form::Dump, print)
}

fn diff(before: &str, after: &str) -> Diff {
    let (before, after) = (listing(before, 0), listing(after, 1));
    let diff = Diff::new(&before, &after, &Pairing::of(&before, &after, WHOLE));
    assert_eq!(diff.has_changes(), !are_same(&before, &after, Renumbered::Annotations));
    diff
}

/// Each changed line after its sign, with `«»` around its marks.
fn changes(diff: &Diff) -> Vec<String> {
    let changed = diff.lines.iter().filter(|line| line.presence != Presence::Both && !line.text.is_empty());
    let shown = changed.map(|line| {
        let mut text = String::from_utf8(line.text.clone()).unwrap();
        for mark in line.marks.iter().rev() {
            text.insert(mark.end as usize, '»');
            text.insert(mark.start as usize, '«');
        }
        format!("{} {}", if line.presence == Presence::Before { '-' } else { '+' }, text.trim())
    });
    shown.collect()
}

#[track_caller]
fn check(before: &str, after: &str, lines: &[&str], summary: &str) {
    let diff = diff(before, after);
    assert_eq!(changes(&diff), lines);
    assert_eq!(diff.tally.to_string(), summary);
}

/// Numbers the values and labels that are written `%_name` and `_name:` as LLVM would, and metadata from `slot` on.
fn numbered(text: &str, slot: usize) -> String {
    let is_boundary = |it: char| !(it.is_alphanumeric() || it == '_');
    let defined = text.lines().flat_map(|line| {
        let part = if line.starts_with("define") { line } else { line.split([':', '=']).next().unwrap() };
        let defines = line.starts_with("define") || part.len() < line.len() && !part.trim().contains(' ');
        part.split(is_boundary).filter(move |word| defines && word.starts_with('_') && !word.starts_with("_m"))
    });
    let mut defined: Vec<&str> = defined.collect();
    defined.insert(text.lines().next().unwrap().matches("%_").count(), "_entry");
    let respell = |piece: &str| {
        let word = piece.trim_end_matches(is_boundary);
        let node = word.strip_prefix("_m").and_then(|number| number.parse::<usize>().ok()).map(|number| number + slot);
        let number = node.or(defined.iter().position(|it| *it == word));
        number.map_or(piece.to_owned(), |number| format!("{number}{}", &piece[word.len()..]))
    };
    text.split_inclusive(is_boundary).map(respell).collect()
}

const SUM: &str = "\
define i32 @f(i32 %_n, ptr %_p) #_m0 {
  %_s = alloca i32
  %_t = alloca i32
  store i32 0, ptr %_s, !tbaa !_m1
  store i32 %_n, ptr %_t, !tbaa !_m1
  br label %_head

_head:  ; preds = %_body, %_entry
  %_i = phi i32 [ 0, %_entry ], [ %_next, %_body ]
  %_c = icmp slt i32 %_i, %_n
  br i1 %_c, label %_body, label %_done

_body:  ; preds = %_head
  %_a = load i32, ptr %_s, !tbaa !_m1
  %_b = load i32, ptr %_t, !tbaa !_m2
  %_d = sub i32 %_a, %_b
  %_k = mul i32 %_n, 3
  %_e = add i32 %_d, %_k
  store i32 %_e, ptr %_s, !tbaa !_m1
  call void asm \"add #1, !2 ; %3\", \"\"() #_m3
  %_next = add i32 %_i, 1
  br label %_head

_done:  ; preds = %_head
  %_r = getelementptr %struct.A, ptr %_p, i32 %_i
  switch i32 %_i, label %_out [
    i32 1, label %_head2
  ]

_head2:  ; preds = %_done
  br label %_out

_out:  ; preds = %_head2, %_done
  ret i32 %_i
}
";

#[track_caller]
fn check_edit(edits: &[(&str, &str)], lines: &[&str], summary: &str) {
    let edited = edits.iter().fold(SUM.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    });
    check(&numbered(SUM, 0), &numbered(&edited, 7), lines, summary);
}

#[test]
fn numbers_and_comments_are_no_change() {
    check_edit(&[("%_body, %_entry", "%_entry, %_body")], &[], "");
}

#[test]
fn a_new_instruction_is_one_line_even_among_its_like() {
    check_edit(&[("  %_s = alloca", "  %_new = alloca i32\n  %_s = alloca")], &["+ %3 = alloca i32"], "+1 instruction");
    let load = ("  %_a = load", "  %_new = load i32, ptr %_p, !tbaa !_m1\n  %_a = load");
    check_edit(&[load], &["+ %9 = load i32, ptr %1, !tbaa !8"], "+1 instruction");
}

#[test]
fn a_changed_operand_is_marked() {
    let lines = ["- %11 = sub i32 «%9», «%10»", "+ %11 = sub i32 «%10», «%9»"];
    check_edit(&[("%_a, %_b", "%_b, %_a")], &lines, "~1 instruction");
    let lines = ["- %13 = add «»i32 %11, %12", "+ %13 = add «nsw» i32 %11, %12"];
    check_edit(&[("add i32 %_d", "add nsw i32 %_d")], &lines, "~1 instruction");
}

#[test]
fn a_value_that_is_gone_is_not_taken_for_the_one_with_its_number() {
    let edits = [("  %_k = mul i32 %_n, 3\n", ""), ("%_d, %_k", "%_d, %_n")];
    let lines = ["- %12.old = mul i32 %0, 3", "- %12 = add i32 %11, «%12.old»", "+ %12 = add i32 %11, «%0»"];
    check_edit(&edits, &lines, "-1 ~1 instructions");
}

#[test]
fn an_instruction_that_takes_the_place_of_another_leaves_its_uses_alone() {
    let lines = ["- %12 = «mul» i32 %0, «3»", "+ %12 = «shl» i32 %0, «2»"];
    check_edit(&[("mul i32 %_n, 3", "shl i32 %_n, 2")], &lines, "+1 -1 instructions");
}

#[test]
fn what_is_hoisted_has_moved() {
    let edits =
        [("  %_k = mul i32 %_n, 3\n", ""), ("  br label %_head\n", "  %_k = mul i32 %_n, 3\n  br label %_head\n")];
    check_edit(&edits, &["+ %5 = mul i32 %0, 3", "- %5 = mul i32 %0, 3"], "1 instruction moved");
}

#[test]
fn blocks_and_cases_are_counted() {
    let edits = [("_head2:  ; preds = %_done\n  br label %_out\n\n", ""), ("label %_head2", "label %_out")];
    let lines = ["- i32 1, label «%17.old»", "+ i32 1, label «%17»", "- 17.old:", "- br label %17"];
    check_edit(&edits, &lines, "-1 ~1 instructions, -1 block");
}

#[test]
fn what_only_looks_like_a_number_or_a_value_is_compared() {
    for edit in [("#1, !2", "#2, !2"), ("#1, !2", "#1, !3"), ("; %3", "; %4"), ("%struct.A", "%struct.B")] {
        let diff = diff(&numbered(SUM, 0), &numbered(&SUM.replace(edit.0, edit.1), 0));
        assert_eq!(changes(&diff).len(), 2, "{edit:?}");
    }
}

#[test]
fn metadata_that_no_renumbering_explains_has_changed() {
    let lines = ["- %10 = load i32, ptr %4, !tbaa «!2»", "+ %10 = load i32, ptr %4, !tbaa «!8»"];
    check_edit(&[("!tbaa !_m2", "!tbaa !_m1")], &lines, "~1 instruction");
}

#[test]
fn a_new_name_shows_once() {
    let after = numbered(&SUM.replace("%_i ", "%i ").replace("%_i,", "%i,").replace("%_i\n", "%i\n"), 0);
    let diff = diff(&numbered(SUM, 0), &after);
    assert_eq!(changes(&diff)[1], "+ «%i» = phi i32 [ 0, %2 ], [ %13, %7 ]");
    assert_eq!(diff.tally.to_string(), "~1 instruction");
}

/// Whichever name is put in place of another, and whatever else is inserted, that line is shown.
#[test]
fn no_other_operand_is_hidden() {
    let names = ["%_n", "%_p", "%_s", "%_t", "%_i", "%_a", "%_b", "%_k", "%_head", "%_body", "%_out"];
    let uses = SUM.match_indices("%_").map(|(at, _)| at).filter(|&at| {
        let line = &SUM[SUM[..at].rfind('\n').map_or(0, |end| end + 1)..at];
        !line.trim().is_empty() && !line.contains([';', '@'])
    });
    for at in uses {
        let end = at + 2 + SUM[at + 2..].find(|it: char| !it.is_alphanumeric()).unwrap();
        for name in names.iter().filter(|name| **name != &SUM[at..end]) {
            let edited = format!("{}{name}{}", &SUM[..at], &SUM[end..]);
            let row = SUM[..at].matches('\n').count() + 1;
            let after = numbered(&edited.replacen("  %_s =", "  %_new = freeze i1 poison\n  %_s =", 1), 3);
            let diff = diff(&numbered(SUM, 0), &after);
            let added = diff.lines.iter().filter(|line| line.presence == Presence::After).map(|line| &line.text[..]);
            let expected = [1, row].map(|row| after.lines().nth(row).unwrap().as_bytes());
            assert!(added.eq(expected), "{name} at {at}: {:#?}", changes(&diff));
        }
    }
}
