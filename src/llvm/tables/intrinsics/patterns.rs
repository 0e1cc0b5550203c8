//! The signature of an intrinsic, which may leave types open. `signatures/README.md` has the notation.

use std::fmt;
use std::ops::Range;

#[derive(Debug)]
pub struct Signature {
    /// Empty for `void`. Several results are returned as one struct.
    pub results: Vec<Pattern>,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
}

#[derive(Debug)]
pub struct Parameter {
    pub pattern: Pattern,
    pub immediate: Option<Immediate>,
}

/// An `immarg`: its argument must be an integer or floating-point constant.
#[derive(Debug)]
pub struct Immediate {
    pub range: Option<Range<i128>>,
}

/// One of an intrinsic's overloaded types, counted in the order of the suffixes of its full name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub usize);

/// The types that a result or parameter may have.
///
/// A pattern may mention a slot that only a later pattern binds, so bind them all first.
#[derive(Debug)]
pub enum Pattern {
    /// One type, spelt as in a name's suffix.
    Exactly(&'static str),
    /// `to_bytes` says whether a typed one is `i8*`.
    Pointer {
        space: u32,
        to_bytes: bool,
    },
    /// Binds the slot to any type of the class.
    Overloaded(Slot, Class),
    Same(Slot),
    /// The type of one lane of the slot's vector.
    Element(Slot),
    /// A vector with as many lanes as the slot has, or one lane if the slot is no vector.
    Lanes(Slot, Box<Pattern>),
    /// The slot's vector, with its number of lanes divided by this much.
    Part(Slot, u32),
    /// The slot's vector, with each lane split into so many.
    Split(Slot, u32),
    /// The slot's type, with lanes twice as wide.
    Wide(Slot),
    /// The slot's type, with lanes half as wide.
    Narrow(Slot),
    /// The slot's vector, with integer lanes of the same width.
    Bits(Slot),
}

/// What an overloaded type may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Any,
    /// An integer, or a vector of them.
    Int,
    /// A floating-point type, or a vector of them.
    Float,
    Vector,
    /// A pointer in any address space.
    Pointer,
    /// A vector of pointers with as many lanes as that slot has.
    Pointers(Slot),
}

impl Signature {
    pub fn is_overloaded(&self) -> bool {
        self.overloads().next().is_some()
    }

    /// The overloaded types, in the order of their slots.
    pub fn overloads(&self) -> impl Iterator<Item = (Slot, Class)> {
        let parameters = self.parameters.iter().map(|parameter| &parameter.pattern);
        self.results.iter().chain(parameters).filter_map(|pattern| match *pattern {
            Pattern::Overloaded(slot, class) => Some((slot, class)),
            _ => None,
        })
    }

    pub(super) fn parse(line: &'static str) -> Option<Signature> {
        let (parameters, results) = line.split_once("->")?;
        let fixed = parameters.strip_suffix("... ");
        Some(Signature {
            results: results.split_whitespace().map(Pattern::parse).collect::<Option<_>>()?,
            parameters: fixed.unwrap_or(parameters).split_whitespace().map(Parameter::parse).collect::<Option<_>>()?,
            variadic: fixed.is_some(),
        })
    }
}

impl Parameter {
    fn parse(text: &'static str) -> Option<Parameter> {
        let Some((pattern, range)) = text.split_once('!') else {
            return Some(Parameter { pattern: Pattern::parse(text)?, immediate: None });
        };
        let range = match range.split_once("..") {
            Some((start, end)) => Some(start.parse().ok()?..end.parse().ok()?),
            None => None,
        };
        Some(Parameter { pattern: Pattern::parse(pattern)?, immediate: Some(Immediate { range }) })
    }
}

impl Pattern {
    fn parse(text: &'static str) -> Option<Pattern> {
        if let Some((slot, class)) = text.split_once(':') {
            return Some(Pattern::Overloaded(Slot::parse(slot)?, Class::parse(class)?));
        }
        if let Some((function, inside)) = text.strip_suffix('>').and_then(|it| it.split_once('<')) {
            return Pattern::parse_derived(function, inside);
        }
        if let Some(space) = text.strip_prefix('p').and_then(|it| it.trim_end_matches('?').parse().ok()) {
            return Some(Pattern::Pointer { space, to_bytes: !text.ends_with('?') });
        }
        Some(Slot::parse(text).map_or(Pattern::Exactly(text), Pattern::Same))
    }

    fn parse_derived(function: &str, inside: &'static str) -> Option<Pattern> {
        let (slot, argument) = inside.split_once('/').unwrap_or((inside, ""));
        let slot = Slot::parse(slot)?;
        Some(match function {
            "element" => Pattern::Element(slot),
            "lanes" => Pattern::Lanes(slot, Box::new(Pattern::parse(argument)?)),
            "part" => Pattern::Part(slot, argument.parse().ok()?),
            "split" => Pattern::Split(slot, argument.parse().ok()?),
            "wide" => Pattern::Wide(slot),
            "narrow" => Pattern::Narrow(slot),
            "bits" => Pattern::Bits(slot),
            _ => return None,
        })
    }
}

impl Class {
    fn parse(text: &str) -> Option<Class> {
        Some(match text {
            "any" => Class::Any,
            "int" => Class::Int,
            "float" => Class::Float,
            "vector" => Class::Vector,
            "pointer" => Class::Pointer,
            _ => Class::Pointers(Slot::parse(text.strip_prefix("pointers<")?.strip_suffix('>')?)?),
        })
    }
}

impl Slot {
    const LETTERS: &str = "TUVWXYZABCDEFGHIJKLMNOPQRS";

    fn parse(text: &str) -> Option<Slot> {
        Slot::LETTERS.find(text).filter(|_| text.len() == 1).map(Slot)
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Class::Any => "any type",
            Class::Int => "an integer, or a vector of integers",
            Class::Float => "a floating-point type, or a vector of one",
            Class::Vector => "a vector",
            Class::Pointer => "a pointer in any address space",
            Class::Pointers(_) => "a vector with a pointer for each lane of the data",
        })
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Slot::LETTERS.get(self.0..=self.0).unwrap_or("?"))
    }
}
