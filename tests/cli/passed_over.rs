//! What a report says of text that was not checked.

use serde_json::json;

use crate::project::{Project, VALID, piped};

const MACHINE_IR: &str = "--- |\n  define void @f()  {\n    ret void\n  }\n...\n---\nname: f\nbody: |\n  bb.0:\n...\n";

#[test]
fn the_summary_counts_the_lines_of_each_kind() {
    let log = format!(
        "Running pass: A\n; *** IR Dump After A ***\n{VALID}; *** IR Dump After L ***\n; Loop:\nl:\n  br label %l\n"
    );
    let split = format!("; RUN: split-file %s %t\n;--- a.ll\n{VALID}//--- a.c\nint x;\n");
    let project = Project::new().with("a.log", log).with("b.ll", split).with("c.mir", MACHINE_IR);
    let expected = "Checked 3 files: no errors.\nPassed over \
                    1 line of other output in logs; 1 line in `split-file` parts that are not IR; 3 lines of machine IR; undefined globals in 1 fragment; \
                    control flow in 1 loop dump.\n";
    assert_eq!(project.run("check a.log b.ll c.mir").exits(0).out, expected);
    assert_eq!(project.run("check --format short a.log b.ll c.mir").exits(0).err, expected);
    assert_eq!(piped("check -", VALID).out, "Checked 1 file: no errors.\n");
}

#[test]
fn a_program_learns_it_from_the_report_alone() {
    let project = Project::new().with("a.mir", MACHINE_IR);
    let report = project.run("check --format json a.mir gone.ll").exits(2).json();
    assert_eq!(report["unchecked"], json!([{"path": "a.mir", "message": "passed over 3 lines of machine IR"}]));
    assert!(report["failures"][0].as_str().unwrap().starts_with("cannot read `gone.ll`"));

    let invocation =
        |paths| project.run(&format!("check --format sarif {paths}")).json()["runs"][0]["invocations"][0].clone();
    let failed = invocation("a.mir gone.ll");
    let levels = [0, 1].map(|index| &failed["toolExecutionNotifications"][index]["level"]);
    assert_eq!((&failed["executionSuccessful"], json!(levels)), (&json!(false), json!(["error", "note"])));
    assert_eq!(invocation("a.mir")["executionSuccessful"], true);
    project.run("check --format github gone.ll").exits(2).prints("::error title=phiscope::cannot read `gone.ll`");
}

#[test]
fn fmt_leaves_machine_ir_logs_and_checked_columns_alone() {
    let log = "; *** IR Dump After A on f ***\ndefine void @f()  {\nret void\n}\n";
    let test = "; RUN: not llvm-as %s 2>&1 | FileCheck %s\n; CHECK: :3:19: error: x\n@g  =  global ptr @h\n";
    for text in [MACHINE_IR, log, test] {
        assert_eq!(piped("fmt -", text).exits(0).out, text);
    }
}
