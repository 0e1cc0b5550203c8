//! What the server does while the user types: snippets, the answer to a space, and indentation.

use serde_json::{Value, json};

use crate::client::{Server, list, strings};
use crate::document::Document;

/// A function whose last block has two predecessors, and ends with `rest`.
fn llvm(rest: &str) -> String {
    format!(
        "define void @f(i1 %c) {{\nentry:\n  br i1 %c, label %arm, label %join\narm:\n  br label %join\njoin:\n  {rest}"
    )
}

fn bril(rest: &str) -> String {
    format!("@main(c: bool) {{\n.start:\n  br c .arm .join;\n.arm:\n  jmp .join;\n.join:\n  {rest}")
}

/// The document, and the position of the `|` that `text` has for the cursor.
fn open<'a>(server: &'a Server, language: &str, text: &str) -> (Document<'a>, Value) {
    let document = server.open_as(&format!("untitled:{}", server.next_id()), language, &text.replace('|', ""));
    let position = document.position(text.find('|').unwrap());
    (document, position)
}

fn completions(server: &Server, language: &str, text: &str, context: Value) -> Value {
    let (document, position) = open(server, language, text);
    document.ask("completion", json!({ "position": position, "context": context }))
}

fn snippets(server: &Server, language: &str, text: &str) -> Vec<Value> {
    let answer = completions(server, language, text, json!({ "triggerKind": 1 }));
    list(&answer["items"]).iter().filter(|item| item["kind"] == 15).cloned().collect()
}

fn snippet(server: &Server, language: &str, text: &str, label: &str) -> Value {
    snippets(server, language, text).into_iter().find(|item| item["label"] == label).expect(label)
}

/// A client that says why it asks, shows a snippet's name, and inserts its lines as they are.
fn like_vs_code() -> Server {
    let item =
        json!({ "snippetSupport": true, "labelDetailsSupport": true, "insertTextModeSupport": { "valueSet": [1, 2] } });
    Server::with(
        json!({ "textDocument": { "completion": { "completionItem": item, "contextSupport": true } } }),
        Value::Null,
    )
}

#[test]
fn a_snippet_is_offered_only_where_it_can_stand() {
    let server = Server::start();
    for (language, text, expected) in [
        ("llvm", "|".to_owned(), &["define"][..]),
        ("llvm", llvm("ret void\n}\nde|"), &["define"]),
        ("llvm", llvm("b|\n}\n"), &["phi", "br", "switch", "loop"]),
        ("llvm", llvm("b|"), &["phi", "br", "switch", "loop"]),
        ("llvm", llvm("%i = phi|\n  ret void\n}\n"), &["phi"]),
        ("llvm", llvm("%i = phi i32 |\n}\n"), &["[ …, %entry ], [ …, %arm ]"]),
        ("llvm", llvm("br| label %join\n}\n"), &[]),
        ("llvm", llvm("br label %loop|\n}\n"), &[]),
        ("llvm", llvm("%phi|\n}\n"), &[]),
        ("llvm", llvm("%i = tail |\n}\n"), &[]),
        ("llvm", llvm("; loop|\n}\n"), &[]),
        ("llvm", "@g = |".to_owned(), &[]),
        ("bril", "|".to_owned(), &["function", "main"]),
        ("bril", "ma|".to_owned(), &["function", "main"]),
        ("bril", bril("ret;\n}\nfu|"), &["function", "main"]),
        ("bril", "@main|".to_owned(), &[]),
        ("bril", bril("b|\n}\n"), &["phi", "const", "br"]),
        ("bril", bril("x: int = phi| # joins\n}\n"), &["phi", "const"]),
        ("bril", bril("x: int = phi|;\n}\n"), &[]),
        ("bril", bril("x: int = phi |\n}\n"), &["… .start … .arm"]),
        ("bril", bril(".br|\n}\n"), &[]),
        ("bril", bril("print c|\n}\n"), &[]),
    ] {
        assert_eq!(strings(&json!(snippets(&server, language, &text)), "/label"), expected, "{text}");
    }
}

#[test]
fn the_phi_snippet_writes_a_result_only_where_there_is_none() {
    let server = Server::start();
    let inserted = |language, text: String| snippet(&server, language, &text, "phi")["textEdit"]["newText"].take();
    assert_eq!(
        inserted("llvm", llvm("%i = phi|")),
        "phi ${1:i32} [ ${2:0}, %${3:entry} ], [ ${4:%next}, %${5:latch} ]"
    );
    assert_eq!(
        inserted("llvm", llvm("phi|")),
        "%${1:value} = phi ${2:i32} [ ${3:0}, %${4:entry} ], [ ${5:%next}, %${6:latch} ]"
    );
    assert_eq!(inserted("bril", bril("x: int = phi|")), "phi ${1:first} .${2:then} ${3:second} .${4:else};");
}

/// A snippet's text with each hole as it stands before the user fills it in.
fn with_defaults(snippet: &str) -> String {
    let mut text = String::new();
    let mut rest = snippet;
    while let Some((before, hole)) = rest.split_once("${") {
        let (numbered, after) = hole.split_once('}').unwrap();
        text.extend([before, numbered.split_once(':').unwrap().1]);
        rest = after;
    }
    (text + rest).replace("\\}", "}")
}

#[test]
fn every_snippet_parses_and_is_laid_out_as_the_formatter_would() {
    let server = like_vs_code();
    for (language, text, statement) in [
        ("llvm", "|\n".to_owned(), "fence acquire"),
        ("llvm", llvm("|\n}\n"), "ret void"),
        ("llvm", llvm("%i = |\n}\n"), ""),
        ("bril", "|\n".to_owned(), "nop;"),
        ("bril", bril("|\n}\n"), ""),
        ("bril", bril("x: int = |\n}\n"), ""),
    ] {
        let offered = snippets(&server, language, &text);
        assert!(!offered.is_empty(), "{text}");
        for item in offered {
            let inserted = with_defaults(item["textEdit"]["newText"].as_str().unwrap()).replace("$0", statement);
            let written = text.replace('|', &inserted);
            // The formatter mends this only if the function has no syntax error.
            let (document, _) = open(&server, language, &format!("|{}", written.replacen(" {", "  {", 1)));
            assert_eq!(document.formatted(), written);
            assert_eq!(item["insertTextMode"] == 1, inserted.contains('\n'), "{inserted}");
        }
    }
}

#[test]
fn a_snippet_suits_what_the_client_can_do() {
    let text = llvm("sw|\n}\n");
    let head = "switch ${1:i32} %${2:value}, label %${3:otherwise} [";
    let exact = snippet(&like_vs_code(), "llvm", &text, "switch");
    assert_eq!(exact["textEdit"]["newText"], format!("{head}\n    ${{1:i32}} ${{4:0}}, label %${{5:case}}\n  ]"));
    assert_eq!(exact["labelDetails"]["description"], "Switch");

    let relative = snippet(&Server::start(), "llvm", &text, "switch");
    assert_eq!(relative["textEdit"]["newText"], format!("{head}\n  ${{1:i32}} ${{4:0}}, label %${{5:case}}\n]"));
    assert_eq!((&relative["insertTextMode"], &relative["labelDetails"]), (&Value::Null, &Value::Null));

    assert_eq!(snippets(&Server::with(json!({}), Value::Null), "llvm", &text).len(), 0);
}

#[test]
fn a_space_brings_up_the_entries_of_a_phi_and_nothing_else() {
    let asks_at_spaces =
        |server: &Server| list(&server.offered["completionProvider"]["triggerCharacters"]).contains(&json!(" "));
    assert!(!asks_at_spaces(&Server::with(json!({}), Value::Null)));
    let server = like_vs_code();
    assert!(asks_at_spaces(&server));
    let space = || json!({ "triggerKind": 2, "triggerCharacter": " " });
    for (language, text, expected) in [
        ("llvm", llvm("%i = phi i32 |"), "[ …, %entry ], [ …, %arm ]"),
        ("llvm", llvm("%i = phi { i8, i8 } |\n  ret void\n}\n"), "[ …, %entry ], [ …, %arm ]"),
        ("llvm", llvm("%i = phi i32 [ 0, %entry ], |\n}\n"), "[ …, %arm ]"),
        ("bril", bril("x: bool = phi |"), "… .start … .arm"),
        ("bril", bril("x: bool = phi |\n  print x;\n}\n"), "… .start … .arm"),
        ("bril", bril("x: bool = phi c .start |;\n}\n"), "… .arm"),
    ] {
        let answer = completions(&server, language, &text, space());
        assert_eq!(strings(&answer["items"], "/label"), [expected], "{text}");
        assert_eq!(answer["isIncomplete"], true);
    }
    for (language, text) in [
        ("llvm", "define |".to_owned()),
        ("llvm", llvm("|")),
        ("llvm", llvm("%i = |")),
        ("llvm", llvm("%i = phi |")),
        ("llvm", llvm("%i = phi i32 [ |")),
        ("llvm", llvm("%i = phi i32 [ 0, |")),
        ("llvm", llvm("%i = phi i32 [ 0, %entry ] |")),
        ("llvm", llvm("%i = phi i32 [ 0, %entry ], [ 1, %arm ], |")),
        ("llvm", llvm("%i = add i1 |")),
        ("llvm", llvm("br label |")),
        ("llvm", llvm("; %i = phi i32 |")),
        ("bril", bril("x: |")),
        ("bril", bril("print |")),
        ("bril", bril("x: bool = phi c |")),
        ("bril", bril("x: bool = phi |c")),
    ] {
        assert_eq!(list(&completions(&server, language, &text, space())["items"]).len(), 0, "{text}");
    }
}

/// The text once the server has answered the `key` that was typed before the `|`.
fn after_key(server: &Server, language: &str, text: &str, key: &str) -> String {
    let (document, position) = open(server, language, text);
    let options = json!({ "tabSize": 8, "insertSpaces": false });
    document.after(&document.ask("onTypeFormatting", json!({ "position": position, "ch": key, "options": options })))
}

#[test]
fn a_label_or_a_closing_bracket_goes_to_its_column() {
    let server = Server::start();
    let switch = "switch i1 %c, label %arm [\n    i1 0, label %arm\n";
    for (language, above, typed, expected) in [
        ("llvm", llvm("ret void\n"), "        next:", "next:"),
        ("llvm", llvm("ret void\n"), "\t}", "}"),
        ("llvm", llvm(switch), "    ]", "  ]"),
        ("llvm", llvm(""), "  %a = alloca [2 x i8]", "  %a = alloca [2 x i8]"),
        ("llvm", "!0 = !DIFile(\n".to_owned(), "  filename:", "  filename:"),
        ("bril", bril("ret;\n"), "  .next:", ".next:"),
        ("bril", bril("ret;\n"), "  }", "}"),
        ("bril", bril("ret;\n"), "  x:", "  x:"),
    ] {
        let key = &typed[typed.len() - 1..];
        assert_eq!(after_key(&server, language, &format!("{above}{typed}|"), key), format!("{above}{expected}"));
        let crlf = above.replace('\n', "\r\n");
        assert_eq!(after_key(&server, language, &format!("{crlf}{typed}|\r\n"), key), format!("{crlf}{expected}\r\n"));
    }
}

#[test]
fn enter_deepens_the_line_that_it_ends_or_clears_it_of_blanks() {
    let server = Server::start();
    let entered = |text: &str| after_key(&server, "llvm", text, "\n");
    for (typed, expected) in [
        (
            "%e = landingpad i8\n  cleanup\n  catch ptr null\n  |",
            "%e = landingpad i8\n  cleanup\n          catch ptr null\n  ",
        ),
        ("#dbg_value(i1 %c, !1, !2, !3)\n  |ret void\n}\n", "  #dbg_value(i1 %c, !1, !2, !3)\n  ret void\n}\n"),
        ("ret void\n  \n  |", "ret void\n\n  "),
    ] {
        assert_eq!(entered(&llvm(typed)), llvm(expected));
        assert_eq!(entered(&llvm(typed).replace('\n', "\r\n")), llvm(expected).replace('\n', "\r\n"));
    }
    for text in [
        llvm("  ret void\n    |"),
        llvm("ret  void\n  |"),
        llvm("ret void\n; CHECK: ret\n|"),
        llvm("ret void\n\n  |"),
        llvm("ret void\n}\n|"),
        "|".to_owned(),
        "\n|".to_owned(),
    ] {
        assert_eq!(entered(&text), text.replace('|', ""));
    }
}

#[test]
fn the_line_after_a_wrapped_statement_starts_where_that_did() {
    let server = Server::start();
    for (language, above, margin) in [
        ("llvm", llvm("call void @f(\n      i1 %c)"), "  "),
        ("llvm", llvm("  call void @f(\n      i1 %c) ; again"), "    "),
        ("llvm", llvm("%i = phi i8 [ 0, %entry ],\n      [ 1, %arm ]"), "  "),
        ("llvm", "declare void @g(i8,\n      i8)".to_owned(), ""),
        ("llvm", "@a = global [2 x i8] [i8 1,\n      i8 2]".to_owned(), ""),
        ("bril", bril("print c\n      c;"), "  "),
        // These go on.
        ("llvm", llvm("call void @f(\n      i1 %c,"), "      "),
        ("llvm", llvm("%i = phi i8\n      [ 0, %entry ],"), "      "),
        ("llvm", llvm("switch i1 %c, label %arm [\n      i1 0, label %arm"), "      "),
        ("llvm", llvm("invoke void @f(i1 %c)\n          to label %arm"), "      "),
        ("llvm", "@a = global [2 x i8] [\n      i8 1,".to_owned(), "      "),
        ("llvm", "declare void @g(\n      i8,".to_owned(), "      "),
        ("bril", bril("print c\n      c"), "      "),
    ] {
        for below in ["", "\n}\n"] {
            let entered = after_key(&server, language, &format!("{above}\n      |{below}"), "\n");
            assert_eq!(entered, format!("{above}\n{margin}{below}"));
        }
    }
}

#[test]
fn any_key_at_any_place_changes_only_blanks() {
    let server = Server::start();
    let parts = "; RUN: split-file %s %t\n;--- a.ll\n;--- b.ll\n  @é = global [1 x i8] [\r\n  i8 1]\r  \n";
    let dumps = "noise:\n; *** IR Dump After A on f ***\ndefine void @f() {\n  a:\nret void\n  }\n  noise]\n  ";
    for (language, text) in [("llvm", parts), ("llvm", dumps), ("bril", "@f {\n  .a:\nnop\n  ;\n  }\n  ")] {
        let document = server.open_as(&format!("untitled:{}", server.next_id()), language, text);
        for (offset, _) in text.char_indices().chain([(text.len(), ' ')]) {
            for key in ["\n", ":"] {
                let options = json!({ "tabSize": 2, "insertSpaces": true });
                let params = json!({ "position": document.position(offset), "ch": key, "options": options });
                let after = document.after(&document.ask("onTypeFormatting", params));
                assert_eq!(after.replace(' ', ""), text.replace(' ', ""));
            }
        }
    }
}
