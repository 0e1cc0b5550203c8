//! What each pass ran on. Not every release says so in the banner, and then the passes before it tell.

use rustc_hash::FxHashSet;

use super::listing::tokens;
use super::machine_code;
use crate::ir::{Banner, Form, Moment, RegionKind, Scope};
use crate::llvm::syntax::{SyntaxKind, names};
use crate::text::{Span, lines, printable};

/// They run on a function directly before each series of loop passes.
const BEFORE_LOOPS: [&str; 2] = ["LoopSimplifyPass", "LCSSAPass"];

/// How releases 14 to 16 begin a loop's description.
const LOOP_WORDS: [&str; 3] = ["Loop at depth ", "Parallel Loop at depth ", "<unnamed loop>"];

/// Takes the banners of a log in order.
#[derive(Default)]
pub struct Scopes {
    /// The last that a pass ran on.
    function: String,
    functions: FxHashSet<String>,
    may_be_in_loops: bool,
}

impl Scopes {
    pub fn next(&mut self, banner: &Banner, kind: RegionKind, form: Form, dump: &[u8]) -> Scope {
        let scope = self.judge(banner, kind, form, dump);
        self.may_be_in_loops = matches!(scope, Scope::Loop(_)) || BEFORE_LOOPS.contains(&banner.pass.as_str());
        if let [function] = scope.functions()
            && *function != self.function
        {
            self.function.clone_from(function);
            self.functions.insert(function.clone());
        }
        scope
    }

    fn judge(&self, banner: &Banner, kind: RegionKind, form: Form, dump: &[u8]) -> Scope {
        let in_last_function = Scope::Loop(self.function.clone());
        let is_function = kind == RegionKind::Fragment && form == Form::Dump;
        let Some(unit) = banner.unit.as_deref() else {
            let is_loop_gone = banner.moment == Moment::Deleted && self.may_be_in_loops && banner.pass.contains("Loop");
            return match form {
                Form::MachineCode => Scope::Function(printable(machine_code::function_name(dump).unwrap_or_default())),
                _ if form == Form::Loop || is_loop_gone => in_last_function,
                _ if is_function => first_function(dump).map_or(Scope::Unknown, Scope::Function),
                _ if kind == RegionKind::Module => Scope::Module,
                _ => Scope::Unknown,
            };
        };
        if let Some((_, function)) = unit.strip_prefix("loop ").and_then(|rest| rest.split_once(" in function ")) {
            return Scope::Loop(function.to_owned());
        }
        if let Some(functions) = unit.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            return Scope::Group(functions.split(", ").map(str::to_owned).collect());
        }
        // Releases 15 and 16 give only the name of a loop's header.
        let may_be_label = self.may_be_in_loops
            && !is_function
            && !self.functions.contains(unit)
            && !BEFORE_LOOPS.contains(&banner.pass.as_str());
        match unit {
            "[module]" => Scope::Module,
            _ if form == Form::Loop || may_be_label => in_last_function,
            _ if LOOP_WORDS.iter().any(|words| unit.starts_with(words)) => in_last_function,
            _ => Scope::Function(unit.to_owned()),
        }
    }
}

fn first_function(dump: &[u8]) -> Option<String> {
    let header =
        lines(dump, Span::from(0..dump.len())).map(|line| line.of(dump)).find(|it| it.starts_with(b"define "))?;
    let (_, name) = tokens(header).find(|(kind, _)| *kind == SyntaxKind::Global)?;
    Some(plain_name(name.of(header)))
}

pub fn plain_name(spelling: &[u8]) -> String {
    match spelling {
        [_, quoted @ ..] if matches!(quoted, [b'"', .., b'"']) => printable(&names::string(quoted)),
        _ => printable(spelling.get(1..).unwrap_or_default()),
    }
}
