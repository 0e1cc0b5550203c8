//! `phiscope cfg`.

use std::process::Command;

use serde_json::{Value, json};

use crate::project::{Run, SUM, VALID, piped};

/// Each means something in DOT, Mermaid, Markdown or HTML.
const AWKWARD: [&str; 9] = [
    "end",
    "a -> b; }",
    "<b>&amp;</b>",
    r"\\N \22",
    "%%{init}%%",
    "direction LR",
    "[a](b) *c* `d`",
    "#35; $$x$$",
    "é|😀",
];

fn awkward_function() -> String {
    let blocks: String = AWKWARD.iter().map(|name| format!("  br label %\"{name}\"\n\"{name}\":\n")).collect();
    format!("define void @\"{}\"() {{\n{blocks}  ret void\n}}\n", AWKWARD[1])
}

fn edges(graph: &Value) -> Value {
    graph["edges"].as_array().unwrap().iter().map(|edge| json!([edge["from"], edge["to"]])).collect()
}

#[test]
fn json_has_both_views_with_ranges() {
    let graph = &piped("cfg --format json -", SUM).exits(0).json()[0];
    assert_eq!(edges(graph), json!([[0, 1], [1, 2], [1, 3], [2, 1]]));
    assert_eq!(graph["blocks"][1]["range"]["start"]["line"], 8);
    let tree = &piped("cfg --view dominators --format json -", SUM).json()[0];
    assert_eq!(edges(tree), json!([[0, 1], [1, 2], [1, 3]]));
}

#[test]
fn a_picture_marks_the_edge_that_a_phi_lacks() {
    let edge = r#"f0b2 -> f0b1 [label=" %total ← ? \l %i ← %step \l", style=dashed, color=red"#;
    piped("cfg -", SUM).exits(0).prints(edge);
    let run = piped("cfg --format mermaid -", SUM).exits(0);
    run.prints(r#"f0b2 -.->|"%total ← #63;<br>%i ← %step"| f0b1"#).prints("linkStyle 3 stroke:red");
}

#[test]
fn functions_are_chosen_by_name_or_by_line() {
    let text = format!("{VALID}{SUM}");
    let names = |flags: &str| -> Value {
        let graphs = piped(&format!("cfg --format json {flags} -"), &text).exits(0).json();
        graphs.as_array().unwrap().iter().map(|graph| graph["function"].clone()).collect()
    };
    assert_eq!(names(""), json!(["@f", "@sum"]));
    assert_eq!(
        [names("--function sum"), names("--function @sum"), names("--line 12")],
        [(); 3].map(|()| json!(["@sum"]))
    );
    piped("cfg --function smu -", &text).exits(2).complains("defines no function `smu`; did you mean `sum`?");
    piped("cfg --line 900 -", &text).exits(2).complains("defines no function at line 900");
    piped("cfg -", "@g = global i8 0\n").exits(2).complains("defines no function");
}

#[test]
fn bril_is_drawn_too() {
    let graphs = piped("cfg --format json -", include_str!("../../examples/fibonacci.bril")).exits(0).json();
    assert_eq!(edges(&graphs[0]), json!([[0, 1], [1, 2], [1, 3], [2, 1]]));
}

#[test]
fn mermaid_is_given_no_markup() {
    let chart = piped("cfg --format mermaid -", awkward_function()).exits(0).out.replace("<br>", "");
    for markup in ["<", "&", "%%", "direction LR", "](", "*", "`", "$", "\\", "#35; #"] {
        assert!(!chart.contains(markup), "{markup} in {chart}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_awkward_names_as_they_are() {
    let dot = piped("cfg -", awkward_function()).exits(0).out;
    let run = Run::of(Command::new("dot").arg("-Tjson"), dot).exits(0);
    let drawing = run.json();
    let strokes = drawing["objects"].as_array().unwrap().iter().flat_map(|it| it["_ldraw_"].as_array().unwrap());
    let texts: Vec<&str> = strokes.filter_map(|stroke| stroke["text"].as_str()).collect();
    for name in AWKWARD {
        assert!(texts.contains(&&*format!("  br label %\"{name}\"")), "{name} in {texts:#?}");
    }
    assert_eq!(drawing["edges"].as_array().unwrap().len(), AWKWARD.len());
}
