//! Reads the attributes of a function or a call as a whole, with those of its groups.

use crate::ir::{Code, Diagnostic, Key, Space};
use crate::llvm::model::{Argument, Attribute, GlobalSummary, GroupSummary, PlacedAttribute, Slot};
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::{intrinsics, upgrades};
use crate::text::Span;

#[derive(Clone, Copy)]
pub struct OfFunction<'a> {
    checker: Checker<'a>,
    written: &'a [PlacedAttribute],
}

/// What a function may do with memory.
#[derive(Clone, Copy)]
pub struct Memory {
    pub writes: bool,
    pub writes_arguments: bool,
    /// To other memory than that of its arguments.
    pub reaches_further: bool,
}

impl<'a> OfFunction<'a> {
    pub fn new(checker: Checker<'a>, written: &'a [PlacedAttribute]) -> OfFunction<'a> {
        OfFunction { checker, written }
    }

    pub fn find(self, name: &str) -> Option<&'a Attribute> {
        self.all().map(|(_, attribute)| attribute).find(|attribute| attribute.keyword() == Some(name))
    }

    /// Whether the attribute is there, or may be in a group that is unknown.
    pub fn may_have(self, name: &str) -> bool {
        self.has_unknown_group() || self.find(name).is_some()
    }

    pub fn has_unknown_group(self) -> bool {
        self.all().any(|(_, attribute)| attribute.group().is_some())
    }

    /// The value that counts for a string attribute.
    pub fn text(self, key: &str) -> Option<(&'a PlacedAttribute, &'a str)> {
        self.all().rev().find_map(|(placed, attribute)| Some((placed, attribute.text_of(key)?)))
    }

    /// Each attribute, after what stands for it in the text: itself, or its group's number. A later one overrides an
    /// earlier, and so those of groups come last.
    pub fn all(self) -> impl DoubleEndedIterator<Item = (&'a PlacedAttribute, &'a Attribute)> {
        let written = self.written.iter().filter(|placed| placed.slot == Slot::Function);
        let is_group = |placed: &&PlacedAttribute| matches!(placed.attribute, Attribute::Group(_));
        written.clone().filter(move |it| !is_group(it)).chain(written.filter(is_group)).flat_map(move |placed| {
            members(self.checker, &placed.attribute).iter().map(move |attribute| (placed, attribute))
        })
    }

    /// A flaw in a group is reported once. An attribute that stands by itself can be removed.
    pub fn blame(self, placed: &PlacedAttribute, message: String) -> Diagnostic {
        let Some(group) = placed.attribute.group() else {
            return *self.checker.removable(Diagnostic::new(Code::InvalidAttribute, placed.span, message));
        };
        let flaw = Key::new(Space::Fact, format!("{group} {message}").as_str());
        Diagnostic::new(Code::InvalidAttribute, placed.span, message)
            .related_symbol(group, "it is in this group")
            .once_for(flaw)
    }

    /// `None` unless it is known to be limited. The span is that of what limits it.
    pub fn memory(self) -> Option<(Memory, Span)> {
        let limits = || self.all().filter_map(|(placed, attribute)| Some((placed, attribute, Memory::of(attribute)?)));
        let (last, _, stated) = limits().next_back().filter(|_| !self.has_unknown_group())?;
        // Within one list, the old keywords add up, and override `memory(...)`.
        let in_list = limits().filter(|(placed, ..)| placed.attribute.group() == last.attribute.group());
        let old = in_list.filter(|(_, attribute, _)| attribute.keyword() != Some("memory"));
        let sum = old.map(|(placed, _, memory)| (memory, placed.span)).reduce(|(all, _), (one, at)| (all.and(one), at));
        Some(sum.unwrap_or((stated, last.span)))
    }
}

/// Whether LLVM may know this name, and so replace the attributes that it is declared with.
pub fn has_own_attributes(name: &str) -> bool {
    intrinsics::latest(name).is_some() || intrinsics::target_of(name).is_some() || upgrades::may_be_old(name)
}

/// The attributes of a function that others may read, with those of its groups.
pub fn declared_by<'a>(checker: Checker<'a>, function: &'a GlobalSummary) -> impl Iterator<Item = &'a Attribute> {
    function.attributes.of_function().flat_map(move |attribute| members(checker, attribute))
}

/// Those of a group that is known, or else the attribute itself.
fn members<'a>(checker: Checker<'a>, attribute: &'a Attribute) -> &'a [Attribute] {
    let group = attribute.group().and_then(|key| checker.source.imports.get::<GroupSummary>(&key));
    group.map_or(std::slice::from_ref(attribute), |group| &group.0)
}

impl Memory {
    fn of(attribute: &Attribute) -> Option<Memory> {
        let anything = Memory { writes: true, writes_arguments: true, reaches_further: true };
        Some(match attribute.keyword()? {
            "readnone" | "readonly" => Memory { writes: false, writes_arguments: false, ..anything },
            "argmemonly" => Memory { reaches_further: false, ..anything },
            "inaccessiblememonly" => Memory { writes_arguments: false, ..anything },
            "writeonly" | "inaccessiblemem_or_argmemonly" => anything,
            "memory" => Memory::stated(attribute.arguments()),
            _ => return None,
        })
    }

    fn stated(arguments: &[Argument]) -> Memory {
        let mut of_arguments = "none";
        let mut of_others = Vec::new();
        let mut location = None;
        for argument in arguments {
            match (argument, location.take()) {
                (Argument::Location(name), _) => location = Some(&**name),
                (Argument::Word(access), Some("argmem")) => of_arguments = access,
                (Argument::Word(access), Some(_)) => of_others.push(&**access),
                (Argument::Word(access), None) => {
                    of_arguments = access;
                    of_others = vec![access];
                }
                _ => {}
            }
        }
        let writes_arguments = of_arguments.ends_with("write");
        Memory {
            writes: writes_arguments || of_others.iter().any(|access| access.ends_with("write")),
            writes_arguments,
            reaches_further: of_others.iter().any(|access| *access != "none"),
        }
    }

    fn and(self, other: Memory) -> Memory {
        Memory {
            writes: self.writes && other.writes,
            writes_arguments: self.writes_arguments && other.writes_arguments,
            reaches_further: self.reaches_further && other.reaches_further,
        }
    }
}
