//! The names that C++ and Rust functions have in their source.

use crate::ir::{Key, Space, unquoted};
use crate::text::printable;

pub fn demangle(key: &Key) -> Option<String> {
    let name = unquoted(key.name.text().filter(|_| key.space == Space::Global)?);
    // The byte 1 tells the linker to take a name as it is.
    let name = name.strip_prefix("\\01").unwrap_or(name);
    let plain = rust(name).or_else(|| cpp(name))?;
    Some(printable(plain.as_bytes()))
}

fn rust(name: &str) -> Option<String> {
    // The older scheme is a subset of C++'s, and differs from a C++ variable only by its hash.
    let is_rust = name.starts_with("_R") || name.contains("17h");
    rustc_demangle::try_demangle(name).ok().filter(|_| is_rust).map(|symbol| format!("{symbol:#}"))
}

fn cpp(name: &str) -> Option<String> {
    // Without this check, `f` would be read as the type `float`.
    let name = Some(name).filter(|name| name.starts_with("_Z") || name.starts_with("__Z"))?;
    cpp_demangle::Symbol::new(name).ok()?.demangle().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_scheme_is_read_and_plain_names_are_not() {
        let read = |name| demangle(&Key::new(Space::Global, name));
        assert_eq!(read("_ZN3geo4areaEii").as_deref(), Some("geo::area(int, int)"));
        assert_eq!(read("_ZN4core3fmt5write17h0123456789abcdefE").as_deref(), Some("core::fmt::write"));
        assert_eq!(read("_RNvC5shape4area").as_deref(), Some("shape::area"));
        assert_eq!([read("f"), read("_Z")], [None, None]);
    }
}
