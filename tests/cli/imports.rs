//! The files from which a Bril program imports.

use crate::project::Project;

const LIBRARY: &str = "@twice(n: int): int {\n  r: int = add n n;\n  ret r;\n}\n";

fn project(import: &str, call: &str) -> Project {
    let main = format!("from \"lib/a.bril\" import {import};\n@main(n: int, b: bool) {{\n  {call}\n}}\n");
    Project::new().with("src/main.bril", main).with("src/lib/a.bril", LIBRARY)
}

#[test]
fn a_call_is_held_to_the_imported_signature() {
    let check = |call| project("@twice as @double", call).run("check src/main.bril");
    check("r: int = call @double n;").exits(0);
    check("r: int = call @double b;").exits(1).prints("`b` has type `bool`, but `@double` needs `int`");
    check("r: int = call @double;").exits(1).prints("argument-count");
}

#[test]
fn every_round_of_fixes_knows_it() {
    let project = project("@twice", "r: bool = call @twice n\n  print r;");
    project.run("check --fix --unsafe-fixes src/main.bril").exits(0);
    assert!(project.read("src/main.bril").contains("r: int = call @twice n;"));
}

#[test]
fn a_function_that_the_file_lacks_is_one_error() {
    let run = project("@thrice", "call @thrice b;").run("check src/main.bril").exits(1);
    run.prints("`lib/a.bril` does not define `@thrice`").prints("1 error");
}

#[test]
fn nothing_is_known_of_a_file_that_is_missing_or_unreadable() {
    let program = "from \"a.bril\" import @f;\n@main {\n  call @f;\n}\n";
    let project = || Project::new().with("main.bril", program);
    project().run("check main.bril").exits(0);
    project().with("a.bril", "{\"functions\": []}").run("check main.bril").exits(0);
    project().with("a.bril/inner", "").run("check main.bril").exits(0);
}
