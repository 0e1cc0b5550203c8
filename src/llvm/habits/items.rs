//! Reads the definitions of globals and types.

use super::headers::QUALIFIERS;
use super::operands::Value;
use super::reader::Reader;
use super::slip::Mend;
use super::strings::bytes_type;
use super::words::{Kind, Word};
use crate::llvm::literals::escapes::Respelt;
use crate::llvm::model::Type;
use crate::llvm::tables::habits;

impl Reader<'_> {
    pub fn item(&mut self) -> Option<()> {
        if self.at("define") || self.at("declare") {
            let keyword = self.bump();
            return self.header(keyword);
        }
        if (1..4).any(|ahead| self.peek(ahead).text.starts_with('@') && self.peek(ahead + 1).text == "(")
            && self.next().kind == Kind::Bare
            && self.count("{") > 0
        {
            return self.header_without_keyword();
        }
        let name = Some(self.bump()).filter(|word| word.may_be_name() && !word.text.starts_with('$'))?;
        self.result = Some(name);
        if self.expect("=").is_none() {
            // Without a sigil too, it is some other item.
            if name.kind != Kind::Name {
                return None;
            }
            self.slip(name.span, "an `=` is missing after the name", Mend::insert(name.span.end, " ="));
        }
        let is_struct = (self.at("{") && !name.text.starts_with('@')) || self.at("struct");
        if self.at("type") || is_struct { self.type_definition(name) } else { self.global(name) }
    }

    fn type_definition(&mut self, name: Word<'_>) -> Option<()> {
        self.demand_sigil(name, '%', "a type");
        let first = self.next().span;
        let message = "a type is defined with the word `type`";
        if self.at("{") {
            self.slip(first, message, Mend::insert(first.start, "type "));
        } else if self.bump().text == "struct" {
            self.respell(first, message, "type");
        }
        if self.eat("opaque") { Some(()) } else { self.ty().map(drop) }
    }

    fn global(&mut self, name: Word<'_>) -> Option<()> {
        self.demand_sigil(name, '@', "a global");
        let is_external = ["external", "extern_weak", "dllimport"].iter().any(|word| self.at(word));
        self.skip_keywords(QUALIFIERS);
        self.attempt(Self::address_space);
        self.eat("externally_initialized");
        let keyword = self.next();
        match keyword.text {
            "global" | "constant" => self.skip(),
            "const" => {
                self.bump();
                self.respell(keyword.span, "LLVM writes `constant`, not `const`", "constant");
            }
            _ if keyword.kind == Kind::Bare && self.peek(1).kind == Kind::End && !self.at_type_word() => return None,
            _ => {
                let mends = ["global ", "constant "].map(|word| Mend::insert(keyword.span.start, word));
                self.choice(keyword.span, "a variable is defined with `global` or `constant`", mends.into());
            }
        }
        let written = if habits::nothing(self.next().text).is_some() { self.type_before_value() } else { self.ty() };
        if self.at("=") {
            self.drop_next("no `=` stands before the initial value");
        }
        if self.at_end() || self.at(",") {
            let written = written?;
            let zero = self.scope.types.resolve(&written.ty).zero()?;
            if !is_external {
                let message = "this global needs an initial value, or `external` if it is defined elsewhere";
                self.slip(self.previous(), message, Mend::insert(written.span.end, &format!(" {zero}")));
            }
        } else {
            let operand = self.operand_of(written)?;
            let bytes = match operand.value {
                Value::Text(word) => Some(own_bytes(word)),
                _ => None,
            };
            self.settle(&operand, bytes.as_ref());
        }
        self.optional_alignment();
        self.rest();
        Some(())
    }
}

/// The type of a string. One that is not in LLVM's spelling leaves its NUL to the compiler.
fn own_bytes(word: Word<'_>) -> Type {
    let respelt = Respelt::new(word.inside());
    bytes_type(&if word.text.starts_with('c') { respelt } else { respelt.terminated() })
}
