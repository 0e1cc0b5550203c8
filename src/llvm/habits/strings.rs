//! A string of C or Python, as an array of bytes, the address of one, or a character's code.

use super::reader::Reader;
use super::slip::{Mend, shown};
use super::words::Word;
use crate::ir::{Name, unquoted};
use crate::llvm::literals::escapes::Respelt;
use crate::llvm::model::{Type, Written};
use crate::llvm::syntax::names;
use crate::text::{Span, newline};

impl Reader<'_> {
    pub fn string(&mut self, word: Word<'_>, ty: &Type, written: Option<&Written>) {
        let respelt =
            if word.text.starts_with('c') { Respelt::new(word.inside()) } else { Respelt::of_c(word.inside()) };
        match ty {
            Type::Array(array) => self.bytes(word, respelt, array.0, written),
            Type::Pointer(..) => self.address_of_string(word, respelt.terminated(), ty),
            Type::Integer(9..)
                if word.inside().parse::<i64>().is_ok() && (word.text.starts_with('"') || respelt.length > 1) =>
            {
                self.respell(word.span, "a number is written without quotes", word.inside());
            }
            Type::Integer(_) if respelt.length == 1 => {
                let code = names::string(&respelt.constant().as_bytes()[1..])[0].to_string();
                self.respell(
                    word.span,
                    format!("a character is written as its code, so {} is `{code}`", shown(word.text)),
                    &code,
                );
            }
            _ => {}
        }
    }

    /// `stated` is the length in its type.
    fn bytes(&mut self, word: Word<'_>, respelt: Respelt, stated: u64, written: Option<&Written>) {
        let has_prefix = word.text.starts_with("c\"");
        if let Some(written) =
            written.filter(|_| has_prefix && respelt.text == word.inside() && respelt.lacks_only_nul(stated))
        {
            let message =
                format!("this has {} bytes, but its type says {stated}: LLVM adds no final `\\00`", respelt.length);
            let ty = bytes_type(&respelt).to_string();
            let terminate = Mend::insert(word.span.end - 1, "\\00");
            return self.choice(
                word.span,
                message,
                vec![terminate, Mend::replace(written.span, &ty).titled(format!("Change type to `{ty}`"))],
            );
        }
        let message = match &respelt.foreign {
            _ if !has_prefix => "a string is written `c\"...\"`, with its final `\\00`".to_owned(),
            Some(escape) => format!("LLVM has no escape `{escape}`: it writes a byte as `\\` and two hex digits"),
            None if word.inside().contains('"') => "a quote within a string is written `\\22`".to_owned(),
            None => return,
        };
        let respelt = if respelt.lacks_only_nul(stated) || (respelt.length != stated && !has_prefix) {
            respelt.terminated()
        } else {
            respelt
        };
        let mut mend = Mend::replace(word.span, &respelt.constant());
        if let Some(written) = written.filter(|_| respelt.length != stated) {
            mend = mend.and(written.span, &bytes_type(&respelt).to_string());
        }
        self.slip(word.span, message, mend);
    }

    fn address_of_string(&mut self, word: Word<'_>, respelt: Respelt, ty: &Type) {
        let Some((owner, start)) = self.owner() else { return };
        let name = self.spelt_name('@', &self.string_name(&owner));
        let array = bytes_type(&respelt);
        let line_break = newline(self.scope.source.text, start);
        let gap = if self.cx.is_some() { line_break } else { "" };
        let global = format!("{name} = private unnamed_addr constant {array} {}{line_break}{gap}", respelt.constant());
        let address = match ty {
            Type::Pointer(_, Some(_)) => format!("getelementptr ({array}, {array}* {name}, i32 0, i32 0)"),
            _ => name.clone(),
        };
        let mend = Mend::replace(word.span, &address).and(Span::at(start), &global);
        let message = "a string is no pointer: it needs a global of its own, whose address stands here";
        // That it has no type either is beside the point.
        if let Some(untyped) = self.slips.last_mut().filter(|slip| slip.span == word.span) {
            untyped.message = message.to_owned();
        }
        self.slip(word.span, message, mend.titled(format!("Move the string into a global, `{name}`")));
    }

    /// The function or the global that holds this statement, and where it starts.
    fn owner(&self) -> Option<(Name, u32)> {
        match self.cx {
            Some(cx) => Some((cx.body.name.clone(), cx.body.span.start)),
            None => Some((self.result?.name(), self.whole().start)),
        }
    }

    /// Fixes in several functions are applied together, so each builds on the name of its own.
    fn string_name(&self, owner: &Name) -> Name {
        let stem = names::of_bytes(format!(".str.{}", unquoted(&owner.to_string())).as_bytes());
        self.scope.new_name(&stem, |name| self.scope.is_defined_global(name))
    }
}

pub fn bytes_type(string: &Respelt) -> Type {
    Type::array(string.length, Type::Integer(8))
}
