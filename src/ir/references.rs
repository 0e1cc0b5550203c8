//! A chunk's uses of module-level names.

use super::{Key, Name, Space, trim};
use crate::text::Span;

#[derive(Clone, Debug)]
pub struct Reference {
    pub key: Key,
    pub span: Span,
    /// It is implied, or stands in text that could not be parsed: good for navigation, but no error.
    pub doubtful: bool,
}

/// References in the order of the text. They are stored in 16 bytes each instead of 40, since a
/// module with debug information has one for every 40 bytes of its text, nearly all to a number.
#[derive(Default)]
pub struct References {
    rows: Vec<Row>,
    texts: Vec<Name>,
}

#[derive(Clone, Copy)]
struct Row {
    span: Span,
    /// The name's number, or else its position in `texts`.
    name: u32,
    is_number: bool,
    space: Space,
    doubtful: bool,
}

impl References {
    #[inline]
    pub fn push(&mut self, Reference { key, span, doubtful }: Reference) {
        let number = key.name.number();
        let name = number.unwrap_or_else(|| {
            self.texts.push(key.name);
            self.texts.len() as u32 - 1
        });
        self.rows.push(Row { span, name, is_number: number.is_some(), space: key.space, doubtful });
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Reference> + Clone + '_ {
        self.starting_at(0)
    }

    /// Those that start at or after `offset`.
    pub fn starting_at(&self, offset: u32) -> impl Iterator<Item = Reference> + Clone + '_ {
        self.rows[self.rows.partition_point(|row| row.span.start < offset)..].iter().map(|row| self.unpack(row))
    }

    pub fn in_space(&self, space: Space) -> impl Iterator<Item = Reference> + Clone + '_ {
        self.rows.iter().filter(move |row| row.space == space).map(|row| self.unpack(row))
    }

    pub fn trim(&mut self) {
        trim(&mut self.rows);
        trim(&mut self.texts);
    }

    fn unpack(&self, row: &Row) -> Reference {
        let name = if row.is_number { Name::Number(row.name) } else { self.texts[row.name as usize].clone() };
        Reference { key: Key { space: row.space, name }, span: row.span, doubtful: row.doubtful }
    }
}
