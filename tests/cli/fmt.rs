//! `phiscope fmt`.

use crate::project::{Project, VALID, piped};

const UNTIDY: &str = "define i32 @f( i32 %n ){\n  entry:\nret   i32 %n\n}\n";

#[test]
fn check_shows_the_change_and_fmt_makes_it() {
    let project = Project::new().with("a.ll", UNTIDY).with("b.ll", VALID);
    project.run("fmt --check .").exits(1).prints("--- a.ll").prints("+  ret i32 %n").complains("1 of 2 files");
    assert_eq!(project.read("a.ll"), UNTIDY);
    project.run("fmt .").exits(0).complains("Reformatted 1 of 2 files.");
    assert_eq!(project.read("a.ll"), VALID);
    assert_eq!(project.run("fmt --check .").exits(0).out, "");
}

#[test]
fn standard_input_goes_to_standard_output() {
    assert_eq!(piped("fmt -", UNTIDY).exits(0).out, VALID);
    assert_eq!(piped("fmt -", "@main{\nx:int=const 1;\n}\n").exits(0).out, "@main {\n  x: int = const 1;\n}\n");
}

#[test]
fn a_function_with_a_syntax_error_is_named_and_left() {
    let broken = "define void @g() {\nret   ?\n}\n";
    let run = piped("fmt -", format!("{broken}{UNTIDY}")).exits(1).complains("<stdin>:2:7: error[syntax]");
    assert_eq!(run.out, format!("{broken}{VALID}"));
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_formatted() {
    let project = Project::new().with("a.ll", b"BC\xC0\xDE").with("c.ll", UNTIDY);
    project.run("fmt a.ll b.ll c.ll").exits(2).complains("bitcode").complains("cannot read `b.ll`");
    assert_eq!(project.read("c.ll"), VALID);
}
