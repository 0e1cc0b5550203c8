//! `phiscope:` comments.

use crate::project::{MISNUMBERED, piped};

fn lines_reported(text: &str) -> Vec<u32> {
    let run = piped("check --format short -", text);
    run.headings().iter().map(|it| it.split(':').nth(1).unwrap().parse().unwrap()).collect()
}

#[test]
fn allow_covers_its_own_line_or_the_next_that_holds_code() {
    let text = "@a = global i8 300 ; phiscope: allow(literal-too-wide) it wraps on purpose\n\
                @b = global i8 300\n\
                ;; phiscope: allow(numbering, literal-too-wide)\n\
                ; phiscope: allow(syntax)\n\n\
                @c = global i8 300\n\
                @d = global i8 300 ; phiscope: allow(numbering)\n\
                @e = global i8 300 ; a remark ; phiscope: allow(literal-too-wide)";
    assert_eq!(lines_reported(text), [2, 7]);
    assert_eq!(lines_reported(&text.replace('\n', "\r\n")), [2, 7]);
}

#[test]
fn allow_file_covers_every_line_and_outranks_a_flag() {
    let text = format!("{MISNUMBERED}; phiscope: allow-file(numbering)\n");
    assert_eq!(piped("check --deny numbering --fix -", &text).exits(0).out, text);
}

#[test]
fn bril_writes_them_after_a_hash() {
    assert_eq!(lines_reported("@main {\n  # phiscope: allow(undefined-value)\n  print x;\n  print y;\n}\n"), [4]);
}

#[test]
fn a_string_or_a_remark_is_no_directive() {
    let text = "module asm \"; phiscope: allow-file(literal-too-wide)\"\n; ask phiscope: why?\n@a = global i8 300\n";
    assert_eq!(lines_reported(text), [3]);
}

#[test]
fn one_that_means_nothing_is_reported_with_the_near_word() {
    for (comment, expected) in [
        (
            "allow(syntax, numbring)",
            "1:27: warning[invalid-directive]: unknown code `numbring`; did you mean `numbering`?",
        ),
        ("alow(syntax)", "1:13: warning[invalid-directive]: unknown directive `alow`; did you mean `allow`?"),
        ("allow syntax", "`allow` needs codes in parentheses"),
        ("allow-file(syntax", "`allow-file` needs codes in parentheses"),
        ("", "there are `allow(CODE)`"),
    ] {
        piped("check --format short -", format!("; phiscope: {comment}\n")).exits(0).prints(expected);
    }
    assert_eq!(lines_reported("; phiscope: fragment\n@p = global ptr @elsewhere\n"), [0; 0]);
}
