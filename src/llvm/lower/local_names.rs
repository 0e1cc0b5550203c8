//! What LLVM refuses of a local name by itself, and of the names of parameters that no body defines.

use rustc_hash::FxHashSet;

use super::{Lowerer, holds_nul};
use crate::ir::{Code, Name};
use crate::llvm::syntax::{Node, SyntaxKind::*, Token, names};
use crate::llvm::tables::{relaxations, releases};

/// LLVM cuts a longer name short, and then does not find it.
const LONGEST_NAME: usize = 1024;

pub(super) enum Flaw {
    HugeNumber,
    Nul,
    Length,
}

impl Flaw {
    /// `token` is the `%name` or the `label:` that defines `name`.
    pub(super) fn of(token: Token<'_>, name: &Name) -> Option<Flaw> {
        let length = |text: &str| if text.starts_with('"') { names::string(text.as_bytes()).len() } else { text.len() };
        match name {
            Name::Number(u32::MAX) => Some(Flaw::HugeNumber),
            _ if holds_nul(name) => Some(Flaw::Nul),
            _ if token.text.len() <= LONGEST_NAME => None,
            _ => name.text().filter(|text| length(text) > LONGEST_NAME).map(|_| Flaw::Length),
        }
    }
}

impl Lowerer<'_> {
    pub(super) fn refuse_name(&mut self, token: Token<'_>, flaw: Flaw) {
        match flaw {
            Flaw::HugeNumber => self.error(Code::Numbering, token.span, "this number is too large"),
            Flaw::Nul => self.refuse_nul(token.span),
            Flaw::Length if token.kind == Label => self.feature(releases::LONG_LABELS, token.span),
            Flaw::Length => {
                self.error(Code::Syntax, token.span, format!("a local name may have at most {LONGEST_NAME} bytes"));
            }
        }
    }

    pub(super) fn check_declared_parameters(&mut self, list: Node<'_>) {
        let mut seen = FxHashSet::default();
        // Only since LLVM 18 does a parameter without a name take a number in a declaration.
        let mut above_written = 0;
        let mut next: u32 = 0;
        for parameter in list.nodes() {
            let Some(token) = parameter.token(Local).filter(|token| token.text != "%\"\"") else {
                next = next.saturating_add(1);
                continue;
            };
            let name = self.name(token);
            if let Some(flaw) = Flaw::of(token, &name) {
                return self.refuse_name(token, flaw);
            }
            match name.number() {
                Some(number) if number < above_written => {
                    let message = format!("numbers must rise, so this parameter must be `%{next}` or higher");
                    return self.error(Code::Numbering, token.span, message);
                }
                Some(number) if number < next => return self.feature(releases::UNCOUNTED_PARAMETERS, token.span),
                Some(number) => {
                    next = number.saturating_add(1);
                    above_written = next;
                }
                None if seen.contains(&name) => {
                    self.error(Code::DuplicateDefinition, token.span, format!("two parameters are called `%{name}`"));
                }
                None => _ = seen.insert(name),
            }
        }
    }

    /// Notes the numbers that older releases cannot read. A gap in a definition is found with those of its body.
    pub(super) fn parameter_numbers(&mut self, list: Node<'_>, has_body: bool) {
        let mut next = 0;
        let mut is_first_unnamed = false;
        for (index, parameter) in list.nodes().enumerate() {
            let Some(name) = parameter.token(Local) else {
                is_first_unnamed |= index == 0;
                next += 1;
                continue;
            };
            let Ok(number) = name.text[1..].parse::<u64>() else { continue };
            if is_first_unnamed && number == next {
                self.feature(relaxations::LATE_PARAMETER_NUMBERS, name.span);
            } else if number > next && !has_body {
                self.feature(releases::LOCAL_NUMBER_GAPS, name.span);
            }
            next = number.saturating_add(1).min(u32::MAX.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_name_has_at_most_1024_bytes() {
        let name = "a".repeat(1024);
        check(&format!("declare void @f(i8 %{name}, i8 %\"\\62{}\")", &name[1..]));
        check(&format!("declare void @f(i8\n %{name}a)\n;{} error: syntax at most 1024", "^".repeat(1026)));
    }
}
