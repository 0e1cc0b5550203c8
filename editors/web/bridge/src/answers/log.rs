//! A log's passes and their diffs, in the shapes that the server gives them.

use phiscope::logs::{rows, side_by_side};
use phiscope::{Column, Position};
use serde_json::{Value, json};

use crate::open::Open;

pub fn passes(open: &Open) -> Value {
    let snapshot = open.snapshot();
    let position = |offset: u32| {
        let Position { line, column } = snapshot.lines().position(snapshot.text(), offset, Column::Utf16);
        json!({ "line": line, "character": column })
    };
    json!(rows(
        open.passes(),
        snapshot.lines(),
        |span| json!({ "start": position(span.start), "end": position(span.end) })
    ))
}

pub fn diff(open: &Open, id: usize, function: Option<&str>) -> Value {
    let snapshot = open.snapshot();
    json!(side_by_side(snapshot.language(), snapshot.text(), &open.passes()[id], function))
}
