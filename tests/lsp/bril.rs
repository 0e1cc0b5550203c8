//! The features on Bril, where a variable has many definitions.

use serde_json::json;

use crate::client::{Server, strings};
use crate::decoration::{tokens, with_hints};
use crate::document::Document;
use crate::graph::{ends, graph};

pub const COUNT: &str = "# ARGS: 3
from \"lib.bril\" import @abs, @max as @most;

@twice(n: int, flag: bool): int {
  n: int = add n n;
  ret n;
}

@main(limit: int) {
  i: int = const 0;
.head:
  more: bool = lt i limit;
  br more .body .done;
.body:
  i: int = call @twice i more;
  cell: ptr<int> = alloc i;
  jmp .head;
.done:
  print i;
  last: int = call @abs i;
  last: int = call @most i last;
}
";

fn open<'a>(server: &'a Server, text: &str) -> Document<'a> {
    server.open_as(&format!("untitled:{}", server.next_id()), "bril", text)
}

#[test]
fn the_dialect_goes_by_the_content_if_nothing_else_tells() {
    let server = Server::start();
    assert_eq!(server.open_as("untitled:1", "plaintext", "@main {\n  print x;\n}\n").codes(), ["undefined-value"]);
    assert_eq!(open(&server, COUNT).diagnostics(), json!([]));
}

#[test]
fn a_use_leads_to_the_assignments_that_reach_it() {
    let server = Server::start();
    let document = open(&server, COUNT);
    let definitions = |needle| document.places(&document.ask_at("definition", needle));
    assert_eq!(definitions("print |i"), ["10:i", "15:i"]);
    assert_eq!(definitions("alloc |i"), ["15:i"]);
    assert_eq!(definitions("add |n"), ["4:n"]);
    assert_eq!(definitions("jmp .he|ad"), ["11:.head"]);
    assert_eq!(document.places(&document.ask_at("references", "ret |n")), ["4:n", "5:n", "5:n", "5:n", "6:n"]);
}

#[test]
fn hovers_hints_tokens_and_the_graph_know_it() {
    let server = Server::start();
    let document = open(&server, COUNT);
    assert!(document.hover("print |i").starts_with("```bril\ni: int = const 0;\ni: int = call @twice i more;\n```"));
    assert!(document.hover("\n.bo|dy").ends_with("Live in: `limit`, `i`, `more`"));
    assert!(document.hover("= l|t").starts_with("`lt int int → bool`\n\nWhether the first"));
    assert!(with_hints(&document).contains(".head:«← (entry), .body»«(loop header)»"));
    let all = tokens(&server, &document, &document.ask("semanticTokens/full", json!({})));
    assert!(all.windows(3).any(|three| three == ["@twice function", "n parameter", "int type"]), "{all:?}");
    let graph = graph(&server, &document, "@ma|in", json!({}));
    assert_eq!(ends(&graph["edges"]), json!([[0, 1], [1, 2], [1, 3], [2, 1]]));
    assert_eq!(strings(&graph["edges"], "/label"), ["", "true", "false", ""]);
}

#[test]
fn renaming_takes_every_assignment_and_shadow_along() {
    let server = Server::start();
    let text = "@main {\n  a: int = const 1;\n  set x a;\n.next:\n  x: int = get;\n  x: int = id x;\n}\n";
    let document = open(&server, text);
    assert_eq!(document.rename("set |x", "y"), Ok(text.replace(" x", " y")));
    assert_eq!(document.rename(".ne|xt", "a"), Ok(text.replace(".next", ".a")));
    assert!(document.rename("id |x", "two words").unwrap_err().starts_with("`two words` is not a name in Bril"));
    assert_eq!(document.rename("id |x", "a").unwrap_err(), "`a` is already defined, on line 2");
}

#[test]
fn an_imported_function_is_renamed_by_an_alias() {
    let server = Server::start();
    let document = open(&server, COUNT);
    assert_eq!(
        document.rename("call @a|bs", "size"),
        Ok(COUNT.replace("@abs,", "@abs as @size,").replace("call @abs", "call @size"))
    );
    assert_eq!(document.rename("call @mo|st", "@top"), Ok(COUNT.replace("@most", "@top")));
}

#[test]
fn completion_follows_the_operation() {
    let server = Server::start();
    let offered = |new: &str| open(&server, &COUNT.replace("print i;", &new.replace('|', ""))).completions(new);
    assert_eq!(offered("x: bool = not |"), ["more", "i", "limit", "cell"]);
    assert_eq!(offered("x: int = call @twice i |")[0], "more");
    assert_eq!(offered("x: int = call @|"), ["@abs", "@most", "@twice", "@main"]);
    assert_eq!(offered("br more .done .|"), [".head", ".body", ".done"]);
    assert_eq!(offered("x: ptr<|")[0], "int");
    assert_eq!(offered("x: int = phi |")[0], "… .head");
    assert!(
        offered("x: float = |").iter().position(|it| it == "fadd")
            < offered("x: float = |").iter().position(|it| it == "add")
    );
    assert_eq!(offered("# print |"), [""; 0]);
}

#[test]
fn calls_have_signatures_and_a_hierarchy() {
    let server = Server::start();
    let document = open(&server, COUNT);
    let help = document.ask_at("signatureHelp", "@twice i mo|re");
    assert_eq!(
        (&help["signatures"][0]["label"], &help["activeParameter"]),
        (&json!("@twice(n: int, flag: bool): int"), &json!(1))
    );
    let item = document.ask_at("prepareCallHierarchy", "@ma|in")[0].take();
    let callees = server.request("callHierarchy/outgoingCalls", json!({ "item": item }));
    assert_eq!(strings(&callees, "/to/name"), ["@twice", "@abs", "@most"]);
}

#[test]
fn the_layout_is_that_of_bril2txt() {
    let server = Server::start();
    let untidy = COUNT
        .replace("\n  ", "\n\t")
        .replace(": ", " :")
        .replace("ARGS :", "ARGS: ")
        .replace(" = ", "=")
        .replace(":\n\t", ": ");
    assert_eq!(open(&server, &untidy.replace("<int>", " < int >").replace("\n}", " }")).formatted(), COUNT);
    let broken = "@f( ){\nx : int = ;\n}\n";
    assert_eq!(open(&server, &format!("{broken}@g{{}}")).formatted(), format!("{broken}@g {{\n}}\n"));
}
