//! The five forms of a report.

use serde_json::json;

use crate::project::{MISNUMBERED, PAIR, Project, Run, SUM, VALID, piped};

#[test]
fn human_shows_the_places_and_the_fix() {
    let run = Project::new().with("pair.ll", PAIR).run("check").exits(1);
    assert_eq!(run.out, include_str!("pair.txt"));
}

#[test]
fn colour_is_for_terminals_unless_it_is_forced() {
    let project = Project::new().with("a.ll", MISNUMBERED);
    let is_coloured = |arguments, variables: &[&str]| {
        Run::of(project.command(arguments).envs(variables.iter().map(|name| (name, "1"))), "").out.contains('\u{1B}')
    };
    assert!(!is_coloured("check", &[]));
    assert!(is_coloured("check", &["CLICOLOR_FORCE"]));
    assert!(!is_coloured("check", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(is_coloured("check --color always", &["NO_COLOR"]));
    assert!(!is_coloured("check --color always --format json", &[]));
}

#[test]
fn json_gives_places_in_characters_and_in_bytes() {
    let text = SUM.replace("%total", "%\"é\"");
    let report =
        Project::new().with("a.ll", &text).with("b.ll", VALID).with("c.ll", SUM).run("check --format json").json();
    assert_eq!((&report["files"], report["diagnostics"].as_array().unwrap().len()), (&json!(3), 2));
    let found = &report["diagnostics"][0];
    let fields = ["path", "code", "severity", "section"].map(|key| &found[key]);
    assert_eq!(json!(fields), json!(["a.ll", "phi-missing-incoming", "error", null]));
    assert_eq!(found["related"][0]["range"]["start"]["line"], 16);

    let end = json!({"line": 9, "column": 31, "offset": text.find("]\n").unwrap() + 1});
    let edit = json!({"range": {"start": end, "end": end}, "text": ", [ %next, %latch ]"});
    assert_eq!(found["range"]["end"], end);
    assert_eq!((&found["fixes"][0]["safe"], &found["fixes"][0]["edits"]), (&json!(false), &json!([edit])));
    assert_eq!(piped("check --format json -", VALID).json(), json!({"files": 1, "diagnostics": []}));
}

#[test]
fn sarif_has_rules_related_places_and_fixes() {
    let log = Project::new().with("a b#é.ll", SUM).run("check --format sarif").exits(1).json();
    assert_eq!(log["version"], "2.1.0");
    let rules = &log["runs"][0]["tool"]["driver"]["rules"];
    let result = &log["runs"][0]["results"][0];
    assert!(rules.as_array().unwrap().iter().any(|rule| rule["id"] == result["ruleId"]));
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!(place["artifactLocation"]["uri"], "a%20b%23%C3%A9.ll");
    assert_eq!(place["region"], json!({"startLine": 9, "startColumn": 3, "endLine": 9, "endColumn": 33}));
    assert_eq!(result["relatedLocations"][0]["physicalLocation"]["region"]["startLine"], 16);
    let replacement = &result["fixes"][0]["artifactChanges"][0]["replacements"][0];
    assert_eq!(replacement["insertedContent"]["text"], ", [ %next, %latch ]");
    assert_eq!(piped("check --format sarif -", VALID).exits(0).json()["runs"][0]["results"], json!([]));
}

#[test]
#[cfg(unix)]
fn github_keeps_names_out_of_its_syntax() {
    let run = Project::new().with("a,b::c%0A.ll", SUM).run("check --format github").exits(1);
    let head =
        "::error file=a%2Cb%3A%3Ac%250A.ll,line=9,endLine=9,col=3,endColumn=33,title=phiscope (phi-missing-incoming)::";
    assert!(run.out.starts_with(head) && run.out.lines().count() == 1, "{}", run.out);
    run.prints("`%25total`").prints("%0Aline 16: ").prints("%0Ahelp: Insert missing incoming");
}

#[test]
fn a_byte_order_mark_takes_no_column_where_an_editor_shows_none() {
    let project = Project::new().with("a.ll", "\u{FEFF}@g = global i8 300\n");
    let results = &project.run("check --format sarif").exits(1).json()["runs"][0]["results"];
    let deleted = &results[0]["fixes"][0]["artifactChanges"][0]["replacements"][0]["deletedRegion"];
    assert_eq!(deleted, &json!({"byteOffset": 0, "byteLength": 3}));
    assert_eq!(results[1]["locations"][0]["physicalLocation"]["region"]["startColumn"], 16);
    project.run("check --format github").prints(",col=16,endColumn=19,");
    project.run("check --format short").prints("a.ll:1:16: ");
}

#[test]
fn sarif_has_no_fix_twice_no_dots_in_a_uri_and_no_lone_brace() {
    let text = "define void @f() {\n  br label %exiy\nexit:\n  ret void\nexit:\n  ret void\n}\n";
    let project = Project::new().with("d/a.ll", text);
    let run = &project.run("check --format sarif d/../d/a.ll").json()["runs"][0];
    let fixes = run["results"][0]["fixes"].as_array().unwrap();
    assert!(!fixes.is_empty() && fixes.iter().enumerate().all(|(index, fix)| !fixes[..index].contains(fix)));
    assert_eq!(run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "d/a.ll");
    for rule in run["tool"]["driver"]["rules"].as_array().unwrap() {
        for text in [&rule["help"]["text"], &rule["help"]["markdown"], &rule["shortDescription"]["text"]] {
            assert!(!text.as_str().unwrap().replace("{{", "").replace("}}", "").contains(['{', '}']), "{text}");
        }
    }
}

#[test]
fn json_rendered_is_json_with_what_human_prints() {
    let project = Project::new().with("pair.ll", PAIR).with("sum.ll", SUM);
    let human = project.run("check").out;
    let mut report = project.run("check --format json-rendered --color always").exits(1).json();
    let mut rendered = String::new();
    for diagnostic in report["diagnostics"].as_array_mut().unwrap() {
        rendered += diagnostic.as_object_mut().unwrap().remove("rendered").unwrap().as_str().unwrap();
        rendered += "\n\n";
    }
    assert!(human.starts_with(&rendered) && rendered.matches("error[").count() == 2, "{rendered}");
    assert_eq!(report, project.run("check --format json").json());
}

#[test]
fn standard_input_can_be_given_a_name() {
    let project = Project::new().with("a.ll", MISNUMBERED);
    let run = Run::of(&mut project.command("check --format short --stdin-name out.ll a.ll -"), MISNUMBERED);
    assert_eq!(run.headings(), ["a.ll:2:3: error[numbering]", "out.ll:2:3: error[numbering]"]);
}
