//! The library as another crate sees it. This needs none of the default features.

use phiscope::editor::{self, Occasion};
use phiscope::graph::{self, Request, View};
use phiscope::report::{Audience, Report, encode, problems};
use phiscope::ssa::{self, Conversion, Form};
use phiscope::{
    Boldness, Code, Document, Edit, Finding, Interruption, Language, Level, Levels, Options, STACK_SIZE, Span,
    diagnostics, explain, fix_all, fixes, guarded, logs,
};
use serde_json::{Value, json};

/// The phi lacks the loop's back edge.
const SUM: &str = "\
define i32 @sum(i32 %n) {
entry:
  br label %loop
loop:
  %total = phi i32 [ 0, %entry ]
  %next = add i32 %total, %n
  %more = icmp slt i32 %next, 100
  br i1 %more, label %loop, label %done
done:
  ret i32 %next
}
";

fn open(text: &str) -> Document {
    Document::open(Language::detect(None, text.as_bytes()), text, Options::default())
}

fn text_of(document: &Document) -> &str {
    str::from_utf8(document.current().text()).unwrap()
}

fn span_of(text: &str, part: &str) -> Span {
    let start = text.find(part).unwrap();
    Span::from(start..start + part.len())
}

fn findings(document: &Document) -> Vec<Finding> {
    diagnostics(document.current(), &Levels::default())
}

fn codes(document: &Document) -> Vec<Code> {
    findings(document).iter().map(Finding::code).collect()
}

#[test]
fn a_fix_mends_the_document() {
    let mut document = open(SUM);
    assert_eq!(codes(&document), [Code::PhiMissingIncoming]);
    let offered = fixes(document.current(), &findings(&document)[0]);
    let all_at_once = fix_all(document.current(), &Levels::default(), Boldness::Guess).unwrap();

    document.apply(&offered[0].edits);
    assert_eq!(text_of(&document), SUM.replace("%entry ]", "%entry ], [ %next, %loop ]"));
    assert_eq!(text_of(&document).as_bytes(), all_at_once.text);
    assert_eq!(codes(&document), []);
}

#[test]
fn edits_apply_together_in_any_order() {
    let mut document = open("; abc");
    document.apply(&[]);
    document.apply(&[Edit::new(Span::new(4, 5), "C"), Edit::new(Span::at(2), "1"), Edit::new(Span::at(2), "2")]);
    assert_eq!(text_of(&document), "; 12abC");
}

#[test]
fn a_wrong_edit_leaves_the_document_as_it_was() {
    let mut document = open(SUM);
    let overlapping = [Edit::new(Span::new(0, 4), ""), Edit::new(Span::new(2, 6), "")];
    assert!(matches!(guarded(|| document.apply(&overlapping)), Err(Interruption::Panicked(_))));
    assert!(matches!(guarded(|| document.edit(Span::new(0, 9999), b"")), Err(Interruption::Panicked(_))));
    assert_eq!(text_of(&document), SUM);
    assert_eq!(codes(&document), [Code::PhiMissingIncoming]);
}

#[test]
fn options_change_what_is_found_and_levels_filter_it() {
    let mut document = open("@p = global ptr @missing\n");
    assert_eq!(codes(&document), [Code::UndefinedGlobal]);
    let levels = Levels { codes: [(Code::UndefinedGlobal, Level::Allow)].into(), ..Levels::default() };
    assert!(diagnostics(document.current(), &levels).is_empty());
    document.set_options(Options { fragment: true, ..Options::default() });
    assert_eq!(codes(&document), []);
}

#[test]
fn problems_outlive_their_document_and_print_as_the_command_does() {
    let document = open(SUM);
    let found = problems(document.current(), findings(&document), Audience::Program);
    drop(document);
    let report = Report::new("sum.ll", SUM.as_bytes(), found);
    let problem = &report.problems()[0];

    assert!(report.short(problem, false).starts_with("sum.ll:5:3: error[phi-missing-incoming]: "));
    assert!(report.in_full(problem, false).contains("%total = phi i32 [ 0, %entry ]"));
    assert_eq!(report.human(false), report.in_full(problem, false) + "\n\n");
    let json: Value = serde_json::from_str(&encode(&report.json(problem))).unwrap();
    assert_eq!(json["range"]["start"], json!({"line": 5, "column": 3, "offset": span_of(SUM, "%total").start}));
    assert_eq!(json["fixes"][0]["edits"][0]["text"], ", [ %next, %loop ]");
}

#[test]
fn a_code_is_explained_by_its_name_or_by_llvms_words() {
    for query in ["use-not-dominated", "Instruction does not dominate all uses!"] {
        assert!(explain::matching(query).unwrap().iter().any(|rule| rule.code == Code::UseNotDominated), "{query}");
    }
}

#[test]
fn the_editor_features_answer() {
    let mut document = open(SUM);
    let used = span_of(SUM, "%total, %n").start;
    assert_eq!(editor::definitions(document.current(), used), [span_of(SUM, "%total")]);
    assert_eq!(editor::hover(document.current(), used).unwrap().span.of(SUM.as_bytes()), b"%total");
    let offered = editor::completions(document.current(), used + 2, Occasion::Word).unwrap();
    assert!(offered.items.iter().any(|item| item.label == "%total"));

    document.apply(&editor::rename(document.current(), used, "so_far").unwrap());
    document.edit(span_of(text_of(&document), "  ret"), b"ret");
    document.apply(&editor::format(document.current()));
    assert!(text_of(&document).contains("  %next = add i32 %so_far, %n\n"));
    assert!(text_of(&document).contains("\n  ret i32 %next\n"));
}

#[test]
fn the_graph_marks_the_faulty_edge() {
    let document = open(SUM);
    let functions = graph::functions(document.current());
    assert_eq!(functions[0].name, "sum");
    let request = Request { offset: functions[0].span.start, view: View::Cfg, max_blocks: None };
    let drawn = graph::graph(document.current(), &findings(&document), request, |span| span).unwrap();
    assert_eq!(drawn.blocks.len(), 3);
    assert_eq!(drawn.problems[0].edges.iter().map(|edge| (edge.from, edge.to)).collect::<Vec<_>>(), [(1, 1)]);
}

#[test]
fn a_log_names_the_pass_that_broke_it() {
    let sound = SUM.replace("%entry ]", "%entry ], [ %next, %loop ]");
    let log = format!("; *** IR Dump After Kind on sum ***\n{sound}; *** IR Dump After Rough on sum ***\n{SUM}");
    let passes = logs::passes(Language::LLVM, log.as_bytes(), Options::default(), &Levels::default(), drop);
    let rows: Vec<_> = passes.iter().map(|pass| (pass.name.as_str(), pass.errors.len())).collect();
    assert_eq!(rows, [("Kind", 0), ("Rough", 1)]);
}

#[test]
fn bril_is_converted_unless_it_is_wrong() {
    let program = "@main {\n  x: int = const 1;\n  x: int = add x x;\n  print x;\n}\n";
    let strict = Options { ssa: true, ..Options::default() };
    let converted = ssa::convert(program.as_bytes(), strict, Conversion::To(Form::Phi)).unwrap();
    assert_eq!(codes(&Document::open(Language::BRIL, program, strict)), [Code::DuplicateDefinition]);
    assert_eq!(codes(&Document::open(Language::BRIL, converted, strict)), []);

    let refused = ssa::convert(b"@main {\n  print y;\n}\n", strict, Conversion::From).unwrap_err();
    assert_eq!(refused[0].code, Code::UndefinedValue);
}

#[test]
fn the_stated_stack_holds_any_nesting() {
    let text = format!("@g = external global {}i8{}\n", "{".repeat(5000), "}".repeat(5000));
    let checking = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(move || codes(&open(&text)));
    assert_eq!(checking.unwrap().join().unwrap(), [Code::Limit]);
}
