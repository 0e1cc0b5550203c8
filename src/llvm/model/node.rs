//! Metadata with its references followed, wherever in the module they lead.

use super::graph::{Found, Graph};
use super::{Field, Link, Metadata, MetadataOperand, Operand, Specialised, Tables};
use crate::llvm::tables::debug_info;
use crate::llvm::tables::dwarf_meanings::{Flag, TAGS};
use crate::llvm::tables::node_kinds::Kind;

/// Where some metadata is written.
#[derive(Clone, Copy)]
pub struct Home<'a> {
    pub graph: &'a Graph,
    pub tables: &'a Tables,
    pub text: &'a [u8],
    /// The number of the node in whose definition it stands.
    pub owner: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub home: Home<'a>,
    /// `None` if it is written in place.
    pub number: Option<u32>,
    pub distinct: bool,
    /// Never a number.
    pub metadata: &'a Metadata,
}

impl<'a> Home<'a> {
    /// What is written here, or what that names.
    #[inline]
    pub fn follow(self, metadata: &'a Metadata) -> Node<'a> {
        match metadata {
            Metadata::Node(number) => self.numbered(*number),
            _ => Node { home: self, number: None, distinct: false, metadata },
        }
    }

    #[inline]
    pub fn numbered(self, number: u32) -> Node<'a> {
        let unknown = Node { home: self, number: Some(number), distinct: false, metadata: &Metadata::Unknown };
        self.graph.node(number).unwrap_or(unknown)
    }
}

impl Graph {
    #[inline]
    pub fn node(&self, number: u32) -> Option<Node<'_>> {
        Some(self.node_of(self.numbered(number)?, Some(number)))
    }

    /// In the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.numbers().filter_map(|number| self.node(number))
    }

    /// What all definitions of a named list hold. `None` if one of them could not be parsed.
    pub fn entries(&self, name: &str) -> Option<Vec<Node<'_>>> {
        let lists: Option<Vec<Found<'_>>> = self.named(name).collect();
        Some(lists?.into_iter().flat_map(|list| self.list(list).entries()).collect())
    }

    /// One definition of a named list.
    pub fn list<'a>(&'a self, found: Found<'a>) -> Node<'a> {
        self.node_of(found, None)
    }

    #[inline]
    fn node_of<'a>(&'a self, found: Found<'a>, number: Option<u32>) -> Node<'a> {
        let home = Home { graph: self, tables: found.tables, text: found.portion.text(), owner: number };
        Node { home, number, distinct: found.definition.distinct, metadata: &found.definition.node.metadata }
    }
}

impl<'a> Node<'a> {
    #[inline]
    pub fn kind(self) -> Kind {
        match self.metadata {
            Metadata::Specialised(index) => self.home.tables.specialised[*index as usize].kind,
            Metadata::Tuple(_) => Kind::Tuple,
            Metadata::Null => Kind::Null,
            Metadata::String(_) => Kind::Text,
            Metadata::Value(_) => Kind::Value,
            Metadata::Arguments(_) => Kind::ArgList,
            Metadata::Node(_) | Metadata::Unknown => Kind::Unknown,
        }
    }

    pub fn string(self) -> Option<&'a [u8]> {
        if let Metadata::String(text) = self.metadata { Some(text) } else { None }
    }

    pub fn value(self) -> Option<&'a Operand> {
        if let Metadata::Value(operand) = self.metadata { Some(operand) } else { None }
    }

    /// A tuple's entries as they are written.
    pub fn parts(self) -> &'a [MetadataOperand] {
        if let Metadata::Tuple(parts) = self.metadata { parts } else { &[] }
    }

    pub fn entries(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.parts().iter().map(move |part| self.home.follow(&part.metadata))
    }

    #[inline]
    pub fn specialised(self) -> Option<&'a Specialised> {
        let Metadata::Specialised(index) = self.metadata else { return None };
        Some(&self.home.tables.specialised[*index as usize])
    }

    /// Its fields that hold metadata, by name.
    pub fn links(self) -> impl Iterator<Item = (&'static str, Node<'a>)> + use<'a> {
        self.written_links().map(move |(name, link)| (name, self.target(link)))
    }

    /// What a field holds: `null` if it is not written, and unknown if it is written as something else.
    pub fn link(self, field: &str) -> Node<'a> {
        match self.written_links().find(|&(name, _)| name == field) {
            Some((_, link)) => self.target(link),
            None if self.has(field) || self.kind() == Kind::Unknown => self.home.follow(&Metadata::Unknown),
            None => self.home.follow(&Metadata::Null),
        }
    }

    /// Its entries, or what its fields hold.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.entries().chain(self.links().map(|(_, target)| target))
    }

    /// Those of its children that are written in place.
    pub fn inline_children(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let entries = self.parts().iter().map(|part| &part.metadata).filter(|it| it.number().is_none());
        let links = self.written_links().filter(|(_, link)| !link.is_numbered);
        entries.map(move |it| self.home.follow(it)).chain(links.map(move |(_, link)| self.target(link)))
    }

    /// Whether a field is written, and neither `null` nor `false`.
    pub fn has(self, field: &str) -> bool {
        let position = debug_info::of_kind(self.kind()).and_then(|info| info.position(field));
        position.zip(self.specialised()).is_some_and(|(position, node)| node.given & (1 << position) != 0)
    }

    pub fn has_flag(self, flag: Flag) -> bool {
        self.specialised().is_some_and(|node| node.flags & flag.bit != 0)
    }

    /// The word for its tag. Empty if it has none that the verifier knows.
    pub fn tag(self) -> &'static str {
        let number = self.specialised().map(|node| node.tag);
        TAGS.iter().find(|tag| Some(tag.number) == number).map_or("", |tag| tag.word)
    }

    pub fn is_definition(self) -> bool {
        self.specialised().is_some_and(|node| node.is_definition)
    }

    /// Reads a field from the text, which is slow.
    pub fn field(self, name: &str) -> Option<Field<'a>> {
        self.specialised()?.field(self.home.text, name)
    }

    /// The same for a number that is 0 if it is not written.
    pub fn number_in(self, field: &str) -> Option<i128> {
        if self.has(field) { self.field(field)?.value.number() } else { Some(0) }
    }

    #[inline]
    fn written_links(self) -> impl Iterator<Item = (&'static str, Link)> + use<'a> {
        let node = self.specialised().zip(debug_info::of_kind(self.kind()));
        let (links, fields) = node.map_or((&[][..], &[][..]), |(node, info)| {
            (&self.home.tables.links[node.first_link as usize..][..node.link_count.into()], info.fields)
        });
        links.iter().map(move |&link| (fields[usize::from(link.field)].name, link))
    }

    #[inline]
    fn target(self, link: Link) -> Node<'a> {
        if link.is_numbered {
            return self.home.numbered(link.target);
        }
        self.home.follow(&self.home.tables.inline_fields[link.target as usize])
    }
}
