//! The module-level names that a text uses and does not define, and whether it was cut out of a module that does.

use rustc_hash::FxHashSet;

use crate::db::{Chunk, Snapshot};
use crate::ir::{Key, Module, RegionKind, Space, SymbolKind};

/// So many missing names are no slips of the finger.
const MISSING_IN_AN_EXCERPT: usize = 3;

/// Each once and with its sigil, functions and variables first. They are what reading it as a fragment passes over.
pub fn missing_names(snapshot: &Snapshot) -> Vec<String> {
    let mut keys = missing(snapshot);
    keys.sort_by_key(|key| key.space);
    keys.iter().map(Key::to_string).collect()
}

/// Whether the text lacks names because it is only a part of a module, and not by a slip.
///
/// It is, if all of its metadata is gone, as in the filtered output of Compiler Explorer. It is too if its functions
/// have nothing declared around them, and lack several names or an attribute group, which only printed IR has.
pub fn is_excerpt(snapshot: &Snapshot) -> bool {
    let lacking = missing(snapshot);
    let mut symbols = modules(snapshot).flat_map(|chunk| &chunk.unit().symbols).map(|symbol| symbol.kind);
    let surrounds_functions = |kind: SymbolKind| {
        !matches!(kind, SymbolKind::Function | SymbolKind::Attributes | SymbolKind::Metadata | SymbolKind::Fact)
    };
    let is_bare = !symbols.clone().any(surrounds_functions);
    let lacks_metadata = lacking.iter().any(|key| key.space == Space::Metadata);
    let is_stripped = lacks_metadata && !symbols.any(|kind| kind == SymbolKind::Metadata);
    let groups = lacking.iter().filter(|key| key.space == Space::Attributes).count();
    // Groups alone are no error.
    let lacks_much = lacking.len() > groups && (groups > 0 || lacking.len() >= MISSING_IN_AN_EXCERPT);
    is_stripped || (is_bare && lacks_much)
}

fn missing(snapshot: &Snapshot) -> Vec<Key> {
    let mut seen = FxHashSet::default();
    let mut keys = Vec::new();
    for chunk in modules(snapshot) {
        let module = chunk.module();
        for reference in chunk.unit().references.iter().filter(|it| !it.doubtful && module.lookup(&it.key).is_none()) {
            let key = reference.key;
            if seen.insert(key.clone())
                && module.lookup(&key.doubted()).is_none()
                && snapshot.dialect().explain_symbol(&key).is_none()
            {
                keys.push(key);
            }
        }
    }
    keys
}

/// Leaves out what is a fragment by its nature, such as a function's dump in a log.
fn modules(snapshot: &Snapshot) -> impl Iterator<Item = Chunk<'_>> + Clone {
    snapshot.chunks().filter(|chunk| chunk.region().kind == RegionKind::Module)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{Document, Language};
    use crate::ir::Options;

    fn read(text: &str) -> (Vec<String>, bool) {
        let document = Document::open(Language::detect(None, text.as_bytes()), text, Options::default());
        (missing_names(document.current()), is_excerpt(document.current()))
    }

    #[test]
    fn a_function_alone_is_an_excerpt() {
        let text = "define void @f(ptr %p) #0 {
  %v = load %T, ptr @g, !tbaa !4
  call void @f(ptr @g)
  call void @llvm.trap()
  ret void
}";
        assert_eq!(read(text), (["@g", "%T", "!4", "#0"].map(String::from).to_vec(), true));
        assert!(read("define void @f() #0 {\n  call void @g()\n  ret void\n}").1);
        assert!(read("@main {\n  call @a;\n  call @b;\n  call @c;\n}").1);
    }

    #[test]
    fn so_is_a_module_whose_metadata_was_filtered_out() {
        assert!(read("declare void @g()\ndefine void @f() {\n  call void @g(), !dbg !7\n  ret void\n}").1);
    }

    #[test]
    fn a_module_with_a_slip_is_none() {
        let misspelt = "declare void @puts()\ndefine void @f() {\n  call void @put()\n  ret void\n}";
        assert_eq!(read(misspelt), (vec!["@put".to_owned()], false));
        assert!(!read("define void @square() {\n  call void @sqaure()\n  ret void\n}").1);
        assert!(!read("@g = global i8 0, !a !0, !b !1\n!0 = !{}").1);
    }

    #[test]
    fn nor_is_one_that_llvm_accepts() {
        assert!(!read("define void @f() #0 {\n  call void @llvm.trap()\n  ret void\n}").1);
    }

    #[test]
    fn a_dump_lacks_nothing() {
        let log = "; *** IR Dump After DCEPass on f ***\ndefine void @f() {\n  call void @g()\n  ret void\n}\n";
        assert_eq!(read(log), (Vec::new(), false));
    }
}
