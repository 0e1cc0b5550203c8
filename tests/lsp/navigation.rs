//! Definitions, references and highlights.

use serde_json::json;

use crate::client::{Server, list};
use crate::{MODULE, SUM};

#[test]
fn every_kind_of_name_leads_to_its_definition() {
    let server = Server::start();
    let sum = server.open(SUM);
    let module = server.open(MODULE);
    for (document, needle, place) in [
        (&sum, "[ %\"grö|ßer", "13:%\"größer 😀\""),
        (&sum, "😀\", %latch| ]", "12:latch"),
        (&sum, "ptr |@limit", "2:@limit"),
        (&sum, "1)\n  ret i32 %to|tal", "20:%total"),
        (&module, "alloca %pa|ir", "1:%pair"),
        (&module, "#0 com|dat", "2:$_ZN3geo4areaEii"),
        (&module, ", %do|ne)", "11:done"),
        (&module, ") #|0", "15:#0"),
        (&module, "!dbg !|5", "24:!5"),
    ] {
        assert_eq!(document.places(&document.ask_at("definition", needle)), [place]);
    }
}

#[test]
fn dbg_leads_to_the_source() {
    let server = Server::start();
    let place = server.open(MODULE).ask_at("definition", "!d|bg !5")[0].take();
    assert!(place["uri"].as_str().unwrap().ends_with("folder/src/geo%20(new).cc"), "{place}");
    assert_eq!(place["range"]["start"], json!({ "line": 11, "character": 4 }));
}

#[test]
fn references_keep_to_their_function_unless_a_block_is_named_outside() {
    let server = Server::start();
    let sum = server.open(SUM);
    let module = server.open(MODULE);
    let uses = sum
        .ask("references", json!({ "position": sum.at("%to|tal = phi"), "context": { "includeDeclaration": false } }));
    assert_eq!(sum.places(&uses), ["10:%total", "13:%total", "16:%total"]);
    assert_eq!(sum.places(&sum.ask_at("references", "@s|um(")), ["4:@sum", "20:@sum"]);
    assert_eq!(module.places(&module.ask_at("references", "\ndo|ne:")), ["4:%done", "10:%done", "11:done"]);
}

#[test]
fn highlights_tell_the_definition_from_its_uses() {
    let server = Server::start();
    let highlights = server.open(SUM).ask_at("documentHighlight", "\nhe|ad:");
    assert_eq!(list(&highlights).iter().map(|it| &it["kind"]).collect::<Vec<_>>(), [2, 3, 2]);
}

#[test]
fn names_are_found_in_a_half_typed_line() {
    let server = Server::start();
    let document = server.open(&SUM.replace("icmp sgt i32 %total, %bound", "icmp %total"));
    assert_eq!(document.places(&document.ask_at("definition", "icmp %tot|al")), ["9:%total"]);
}
