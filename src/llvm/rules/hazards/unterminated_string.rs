//! `unterminated-string`: the C library reads a string up to a NUL, and `c"..."` adds none.

use super::scene::Scene;
use crate::ir::{Code, Diagnostic, Fix, Key};
use crate::llvm::edit::globals::Home;
use crate::llvm::model::Operand;
use crate::llvm::rules::body::Site;

pub fn check<'a>(scene: &'a Scene<'a>, site: Site<'a>, argument: &'a Operand, callee: &Key) {
    let Some(string) = scene.string_at(argument).filter(|it| it.up_to_nul().is_none()) else { return };
    let key = string.key.clone();
    let message = format!("`{key}` does not end in a NUL, so `{callee}` reads on into whatever lies behind it");
    let warning = Diagnostic::new(Code::UnterminatedString, argument.span, message)
        .related_symbol(key.clone(), "defined here, without `\\00`")
        .once_for(key.clone());
    let old = string.whole.to_vec();
    let warning = warning.fixed_by(move |source, module| {
        let rewrite = Home::of(source, module, &key).and_then(|home| home.holding(&old, &[&old[..], &[0]].concat()));
        Vec::from_iter(rewrite.map(|rewrite| Fix::new(format!("End `{key}` with `\\00`"), rewrite)))
    });
    scene.warn(site, warning);
}
