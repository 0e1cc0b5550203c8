//! Reads the formats of `printf` and `scanf`.

use std::ops::Range;

use crate::llvm::tables::c_library::Family;

/// A part of a format that takes one argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directive {
    /// From its `%` to its letter.
    pub whole: Range<usize>,
    /// Where its precision starts, or would.
    pub precision: usize,
    /// Where its length starts, or else its letter.
    pub length: usize,
    pub letter: u8,
    pub kind: Kind,
}

/// What is printed, or read through an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer(Width),
    /// The `int` that a `*` takes as a width or a precision.
    Star,
    Character,
    Float,
    Double,
    LongDouble,
    /// Up to a NUL.
    String,
    /// A wide string, one of a limited length, or the place for `%n`.
    Memory,
    Address,
}

/// Of an integer, by C's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Char,
    Short,
    Int,
    Long,
    LongLong,
    Size,
}

/// In the order of the arguments. `None` if they are numbered, or if a directive is not one of standard C.
pub fn directives(format: &[u8], family: Family) -> Option<Vec<Directive>> {
    let mut reader = Reader { format, at: 0, found: Vec::new() };
    while let Some(distance) = memchr::memchr(b'%', &format[reader.at..]) {
        let start = reader.at + distance;
        reader.at = start + 1;
        match family {
            _ if reader.eat(b"%") => {}
            Family::Print => reader.printed(start)?,
            Family::Scan => reader.scanned(start)?,
        }
    }
    Some(reader.found)
}

struct Reader<'a> {
    format: &'a [u8],
    at: usize,
    found: Vec<Directive>,
}

impl<'a> Reader<'a> {
    fn printed(&mut self, start: usize) -> Option<()> {
        self.skip(b"-+ #0'");
        let mut stars = self.amount();
        let precision = self.at;
        let has_precision = self.eat(b".");
        if has_precision {
            stars += self.amount();
        }
        let length = self.at;
        let (modifier, letter) = self.ending()?;
        let kind = match (letter, modifier) {
            (b'd' | b'i' | b'u' | b'o' | b'x' | b'X', _) => Kind::Integer(width(modifier)?),
            (b'c', b"" | b"l") => Kind::Character,
            (_, b"" | b"l") if is_float(letter) => Kind::Double,
            (_, b"L") if is_float(letter) => Kind::LongDouble,
            (b's', b"") if !has_precision => Kind::String,
            (b's' | b'n', _) => Kind::Memory,
            (b'p', b"") => Kind::Address,
            _ => return None,
        };
        let directive = |kind| Directive { whole: start..self.at, precision, length, letter, kind };
        let taken: Vec<Directive> = std::iter::repeat_n(Kind::Star, stars).chain([kind]).map(directive).collect();
        self.found.extend(taken);
        Some(())
    }

    fn scanned(&mut self, start: usize) -> Option<()> {
        let is_discarded = self.eat(b"*");
        let is_bounded = !self.skip(b"0123456789").is_empty();
        let length = self.at;
        let (modifier, letter) = self.ending()?;
        let kind = match (letter, modifier) {
            (b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'n', _) => Kind::Integer(width(modifier)?),
            (_, b"") if is_float(letter) => Kind::Float,
            (_, b"l") if is_float(letter) => Kind::Double,
            (_, b"L") if is_float(letter) => Kind::LongDouble,
            (b's' | b'[', b"") if !is_bounded => Kind::String,
            (b'c' | b's' | b'[' | b'p', b"" | b"l") => Kind::Memory,
            _ => return None,
        };
        if letter == b'[' {
            // A `]` that comes first is a member of the set.
            self.eat(b"^");
            self.eat(b"]");
            self.at += memchr::memchr(b']', &self.format[self.at..])? + 1;
        }
        if !is_discarded {
            self.found.push(Directive { whole: start..self.at, precision: length, length, letter, kind });
        }
        Some(())
    }

    /// Reads a number or a `*`, and gives how many arguments that takes.
    fn amount(&mut self) -> usize {
        self.skip(b"0123456789");
        self.eat(b"*").into()
    }

    /// The length and the letter.
    fn ending(&mut self) -> Option<(&'a [u8], u8)> {
        let modifier = self.skip(b"hlLzjt");
        let letter = *self.format.get(self.at)?;
        self.at += 1;
        Some((modifier, letter))
    }

    fn eat(&mut self, text: &[u8]) -> bool {
        let is_there = self.format[self.at..].starts_with(text);
        self.at += if is_there { text.len() } else { 0 };
        is_there
    }

    fn skip(&mut self, any_of: &[u8]) -> &'a [u8] {
        let start = self.at;
        self.at += self.format[start..].iter().take_while(|byte| any_of.contains(byte)).count();
        &self.format[start..self.at]
    }
}

fn is_float(letter: u8) -> bool {
    b"aefg".contains(&letter.to_ascii_lowercase())
}

fn width(modifier: &[u8]) -> Option<Width> {
    Some(match modifier {
        b"hh" => Width::Char,
        b"h" => Width::Short,
        b"" => Width::Int,
        b"l" => Width::Long,
        b"ll" | b"j" => Width::LongLong,
        b"z" | b"t" => Width::Size,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds(format: &str, family: Family) -> Option<Vec<Kind>> {
        Some(directives(format.as_bytes(), family)?.iter().map(|it| it.kind).collect())
    }

    #[test]
    fn a_star_takes_an_argument_in_print_and_drops_one_in_scan() {
        let printed = [Kind::Star, Kind::Star, Kind::Memory, Kind::Integer(Width::LongLong), Kind::Double];
        assert_eq!(kinds("100%% %-*.*s %08llx %.2lf", Family::Print).unwrap(), printed);
        assert_eq!(kinds("%*d %[^]%d] %f %lf", Family::Scan).unwrap(), [Kind::String, Kind::Float, Kind::Double]);
    }

    #[test]
    fn what_is_not_standard_is_not_read() {
        for format in ["%2$d %1$d", "%m", "%I64d", "%v4hlf", "50%", "%"] {
            assert_eq!(kinds(format, Family::Print), None, "{format}");
        }
        assert_eq!(kinds("%ms", Family::Scan), None);
        assert_eq!(kinds("%[a", Family::Scan), None);
    }
}
