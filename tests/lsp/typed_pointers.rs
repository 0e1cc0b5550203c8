//! Hovers, hints and completion in a file of typed pointers.

use crate::client::Server;
use crate::decoration::with_hints;

const LIST: &str = "\
%node = type { i64, %node* }
@name = constant [3 x i8] c\"hi\\00\"

define i64 @second(%node* %head) {
  %link = getelementptr %node, %node* %head, i32 0, i32 1
  %next = load %node*, %node** %link
  %unused = alloca i16
  %field = getelementptr %node, %node* %next, i32 0, i32 0
  %value = load i64, i64* %field
  ret i64 %value
}
";

#[test]
fn hints_show_the_pointer_types_that_are_not_written() {
    let server = Server::start();
    let shown = with_hints(&server.open(LIST));
    for line in ["%link«: %node**» =", "%next =", "%unused«: i16*» =", "%field«: i64*» ="] {
        assert!(shown.contains(line), "{line} in {shown}");
    }
    assert!(!with_hints(&server.open("define void @f(ptr %p) {\n  %a = alloca i8\n  ret void\n}\n")).contains("«: "));
}

#[test]
fn hovers_show_the_pointee() {
    let server = Server::start();
    let document = server.open(LIST);
    for (place, ty) in [("%un|used", "`i16*`"), ("@na|me", "`[3 x i8]*`")] {
        let hover = document.ask_at("hover", place)["contents"]["value"].to_string();
        assert!(hover.contains(ty), "{hover}");
    }
}

#[test]
fn completion_offers_a_pointer_to_what_is_loaded() {
    let server = Server::start();
    let offered = server.open(&LIST.replace("i64, i64* %field", "i64, ")).completions("load i64, |");
    assert_eq!(offered[0], "i64*");
    assert!(!offered.iter().any(|word| word == "ptr"));
}
