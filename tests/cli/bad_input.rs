//! Files and pipes that are not what they should be.

use std::fs::File;
use std::process::Stdio;

use crate::project::{MISNUMBERED, PAIR, Project, RENUMBERED, VALID, piped};

#[test]
fn a_missing_path_is_named_and_the_rest_is_checked() {
    let run = Project::new().with("b.ll", MISNUMBERED).run("check --format json a.ll b.ll");
    let report = run.exits(2).complains("cannot read `a.ll`").json();
    assert_eq!((&report["files"], &report["diagnostics"][0]["path"]), (&1.into(), &"b.ll".into()));
}

#[test]
fn what_is_not_plain_text_gives_one_error_that_names_the_cause() {
    let utf16: Vec<u8> = format!("\u{FEFF}{VALID}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (text, cause) in [
        (b"BC\xC0\xDE\x35\x14\0\0".to_vec(), "bitcode"),
        (utf16, "UTF-16"),
        (format!("\u{FEFF}{VALID}").into_bytes(), "byte order mark"),
        (VALID.replace("ret ", "ret\u{A0}").into_bytes(), "no-break space"),
    ] {
        piped("check -", text).exits(1).prints(cause).prints(": 1 error.");
    }
    let project = Project::new().with("a.bril", r#"{"functions": [{"name": "main", "instrs": []}]}"#);
    project.run("check").exits(1).prints("bril2txt").prints(": 1 error.");
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let report = |text: &[u8]| piped("check -", text).exits(1).out;
    let clean = report(PAIR.as_bytes());
    assert_eq!(report(PAIR.replace('\n', "\r\n").as_bytes()), clean);
    assert_eq!(report(PAIR.trim_end().as_bytes()), clean);
    assert_eq!(report(&[b"; caf\xE9 ", PAIR.as_bytes()].concat()), clean);
    assert!(report(PAIR.replace("\n  ", "\n\t").as_bytes()).contains("<stdin>:14:20"));
    piped("check -", "").exits(0);
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let project = Project::new();
    File::create(project.path("huge.ll")).unwrap().set_len((1 << 30) + 1).unwrap();
    project.run("check").exits(1).prints("error[limit]").prints("1 GiB");
    project.run("fmt huge.ll").exits(2).complains("1 GiB");
}

#[test]
fn deep_nesting_is_a_limit_and_no_crash() {
    piped("check -", format!("%t = type {}i8{}\n", "{".repeat(50_000), "}".repeat(50_000))).exits(1).prints("[limit]");
}

#[test]
fn no_control_character_is_printed_raw() {
    let raw = "\u{1B}[2J\u{7}\u{9B}\u{7F}\u{202E}";
    let name = if cfg!(unix) { "a\u{1B}\n.ll" } else { "a.ll" };
    let project = Project::new().with(name, PAIR.replace("%field", &format!("%\"{raw}\"")));
    for format in ["human", "short", "json", "sarif", "github"] {
        let run = project.run(&format!("check --format {format}")).exits(1).prints("[2J");
        assert!(!run.out.contains(|it: char| raw.contains(it) && !it.is_ascii_graphic()), "{format}: {:?}", run.out);
    }
}

#[test]
fn a_very_long_line_is_shortened_and_keeps_its_column() {
    let text = format!("@s = global [200000 x i8] c\"{}\" @p = global ptr @nowhere\n", "é".repeat(100_000));
    let run = piped("check -", text).exits(1).prints("<stdin>:1:100047").prints("ptr @nowhere");
    assert!(run.out.len() < 3000, "{}", run.out.len());
}

#[test]
fn a_flood_is_cut_short_for_people_and_hides_no_error() {
    let warnings: String = (0..150).map(|n| format!("@g{n} = global i8 300\n")).collect();
    let text = warnings + MISNUMBERED;
    let run = piped("check -", &text).exits(1).prints("error[numbering]").prints("1 error, 150 warnings");
    run.prints("has 51 more, which `--format short` lists: 51 literal-too-wide");
    assert_eq!(piped("check --format short -", &text).headings().len(), 151);
}

#[test]
fn a_closed_pipe_ends_quietly_and_changes_nothing_else() {
    let project = Project::new().with("a.ll", PAIR).with("b.ll", MISNUMBERED);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = project.command("check --fix").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
    assert_eq!(project.read("b.ll"), RENUMBERED);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_not_a_success() {
    let full = File::options().write(true).open("/dev/full").unwrap();
    let output = Project::new().with("a.ll", VALID).command("check").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output"));
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_named_and_a_circle_is_not_followed() {
    let project = Project::new().with("a.ll", VALID);
    std::os::unix::fs::symlink("nowhere", project.path("b.ll")).unwrap();
    std::os::unix::fs::symlink(".", project.path("circle.ll")).unwrap();
    project.run("check").exits(2).complains("cannot read `b.ll`").prints("Checked 1 file");
}
