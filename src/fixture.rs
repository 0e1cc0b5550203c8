//! Tests that go through text in and text out.
