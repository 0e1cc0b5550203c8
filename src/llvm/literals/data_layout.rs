//! Reads the string of `target datalayout`, and tells from which release on each flaw is one.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::llvm::tables::restrictions::{BYTE_ALIGNMENT, EXACT_LAYOUTS, INDEX_WIDTHS, Restriction};

/// The parts of a data layout on which the validity of a module, or the size of a type, depends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DataLayout {
    /// Where functions live: `addrspace("P")`.
    pub program_address_space: u32,
    /// Where `alloca` allocates: `addrspace("A")`.
    pub alloca_address_space: u32,
    /// Where LLVM puts the globals that it makes itself: `addrspace("G")`.
    pub globals_address_space: u32,
    pointer_widths: BTreeMap<u32, u32>,
    index_widths: BTreeMap<u32, u32>,
    names: BTreeMap<String, u32>,
    /// In bits. Only those that are stated.
    alignments: BTreeMap<Aligned, u32>,
}

/// What a data layout gives an alignment to. Each number is a width in bits, but a pointer's is its address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aligned {
    Integer(u32),
    Float(u32),
    Vector(u32),
    Pointer(u32),
    Aggregate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayoutError {
    pub message: String,
    /// The bytes of the offending specification, or of the dash beside an empty one.
    pub range: Range<usize>,
}

/// A layout that some release accepts.
#[derive(Debug, Default)]
pub struct Reading {
    pub layout: DataLayout,
    /// The flaw that the most releases reject, if there is one.
    pub flaw: Option<(Restriction, LayoutError)>,
    /// The first pointer specification with a flag or a name.
    pub pointer_property: Option<Range<usize>>,
}

impl DataLayout {
    /// Reads the string's contents, without quotes and with escapes already decoded.
    pub fn parse(text: &str) -> Result<Reading, LayoutError> {
        let mut reading = Reading::default();
        if text.is_empty() {
            return Ok(reading);
        }
        let mut start = 0;
        for spec in text.split('-') {
            let end = start + spec.len();
            if let Err(message) = reading.layout.read(spec) {
                let dash = start.saturating_sub(1);
                let error = LayoutError { message, range: if spec.is_empty() { dash..dash + 1 } else { start..end } };
                let Some((restriction, _)) = older_reading(spec).filter(|(_, it)| reading.layout.read(it).is_ok())
                else {
                    return Err(error);
                };
                let flaws = reading.flaw.take().into_iter().chain([(restriction, error)]);
                reading.flaw = flaws.min_by_key(|(restriction, _)| restriction.0);
            } else if spec.starts_with('p') && spec.contains(['u', 'e', '(']) {
                reading.pointer_property.get_or_insert(start..end);
            }
            start = end + 1;
        }
        Ok(reading)
    }

    pub fn pointer_bits(&self, address_space: u32) -> u32 {
        self.pointer_widths.get(&address_space).or(self.pointer_widths.get(&0)).copied().unwrap_or(64)
    }

    /// The width of offsets and addresses, which `ptrtoaddr` must produce.
    pub fn index_bits(&self, address_space: u32) -> u32 {
        // An address space that is not described is laid out like address space 0.
        self.index_widths.get(&address_space).or(self.index_widths.get(&0)).copied().unwrap_or(64)
    }

    /// The alignment that a type must have, in bytes.
    pub fn alignment(&self, of: Aligned) -> u64 {
        let stated = |of: Aligned| self.alignments.get(&of).copied();
        let bits = stated(of).unwrap_or_else(|| match of {
            Aligned::Integer(bits) => self.integer_alignment(bits),
            Aligned::Float(bits) | Aligned::Vector(bits) => bits.checked_next_power_of_two().unwrap_or(bits),
            Aligned::Pointer(_) => stated(Aligned::Pointer(0)).unwrap_or(64),
            Aligned::Aggregate => 8,
        });
        u64::from(bits.div_ceil(8).max(1))
    }

    /// An integer is aligned as the next wider one that has an alignment, or else as the widest.
    fn integer_alignment(&self, bits: u32) -> u32 {
        const UNSTATED: [(u32, u32); 4] = [(8, 8), (16, 16), (32, 32), (64, 32)];
        let stated = |range| self.alignments.range(range).map(|(of, bits)| (*of, *bits));
        let wider = stated(Aligned::Integer(bits)..Aligned::Float(0)).take(1);
        let widest = stated(Aligned::Integer(64)..Aligned::Float(0)).next_back();
        let usual = UNSTATED.into_iter().filter(|(width, _)| *width >= bits);
        let usual = usual.map(|(width, bits)| (Aligned::Integer(width), bits));
        wider.chain(usual).min_by_key(|(of, _)| *of).or(widest).map_or(32, |(_, bits)| bits)
    }

    /// What `addrspace("name")` means: `P`, `A`, `G`, or a name given as in `p1(name):64:64`.
    pub fn named_address_space(&self, name: &str) -> Option<u32> {
        match name {
            "P" => Some(self.program_address_space),
            "A" => Some(self.alloca_address_space),
            "G" => Some(self.globals_address_space),
            _ => self.names.get(name).copied(),
        }
    }

    fn read(&mut self, spec: &str) -> Result<(), String> {
        let mut chars = spec.chars();
        let letter = chars.next().ok_or("this `-` needs a specification on both sides")?;
        let rest = chars.as_str();
        let parts: Vec<&str> = rest.split(':').collect();
        match (letter, parts.as_slice()) {
            // `s` is obsolete, and ignored whatever follows it.
            ('s', _) | ('e' | 'E', [""]) => {}
            ('e' | 'E', _) => return Err(expected(&letter.to_string())),
            ('P', _) => self.program_address_space = address_space(rest)?,
            ('A', _) => self.alloca_address_space = address_space(rest)?,
            ('G', _) => self.globals_address_space = address_space(rest)?,
            ('S', _) => _ = alignment(rest)?,
            ('F', _) => {
                let bits = rest.strip_prefix(['i', 'n']);
                alignment(bits.ok_or("expected `Fi<alignment>` or `Fn<alignment>`")?)?;
            }
            ('m', ["", "a" | "e" | "l" | "m" | "o" | "w" | "x"]) => {}
            ('m', _) => return Err("expected `m:` and one of the mangling styles a, e, l, m, o, w, x".into()),
            ('n', ["i", spaces @ ..]) if !spaces.is_empty() => {
                for space in spaces {
                    if address_space(space)? == 0 {
                        return Err("pointers in address space 0 are always integral".into());
                    }
                }
            }
            ('n', _) if rest.starts_with('i') => return Err(expected("ni:<address space>...")),
            ('n', widths) => widths.iter().try_for_each(|width| size(width).map(drop))?,
            ('i' | 'f' | 'v', [bits, abi, preferred @ ..]) if preferred.len() <= 1 => {
                let bits = size(bits)?;
                let abi = alignment(abi)?;
                if letter == 'i' && bits == 8 && abi != 8 {
                    return Err("`i8` is the byte, so its alignment must be 8".into());
                }
                check_preferred(abi, preferred.first())?;
                let of = match letter {
                    'i' => Aligned::Integer(bits),
                    'f' => Aligned::Float(bits),
                    _ => Aligned::Vector(bits),
                };
                self.alignments.insert(of, abi);
            }
            ('i' | 'f' | 'v', _) => return Err(expected(&format!("{letter}<size>:<alignment>[:<preferred>]"))),
            ('a', [bits, abi, preferred @ ..]) if preferred.len() <= 1 => {
                if !bits.is_empty() && number(bits) != Some(0) {
                    return Err("`a` describes all aggregates, so it takes no size".into());
                }
                let abi = if number(abi) == Some(0) { 8 } else { alignment(abi)? };
                check_preferred(abi, preferred.first())?;
                self.alignments.insert(Aligned::Aggregate, abi);
            }
            ('a', _) => return Err(expected("a:<alignment>[:<preferred>]")),
            ('p', [head, bits, abi, optional @ ..]) if optional.len() <= 2 => {
                let space = self.read_pointer_head(head)?;
                let bits = size(bits)?;
                let abi = alignment(abi)?;
                check_preferred(abi, optional.first())?;
                let index_bits = optional.get(1).map_or(Ok(bits), |text| size(text))?;
                if index_bits > bits {
                    return Err(format!("an index of {index_bits} bits does not fit in a pointer of {bits}"));
                }
                self.alignments.insert(Aligned::Pointer(space), abi);
                self.pointer_widths.insert(space, bits);
                self.index_widths.insert(space, index_bits);
            }
            ('p', _) => return Err(expected("p[<address space>]:<size>:<alignment>[:<preferred>[:<index size>]]")),
            _ => return Err(format!("no data layout specification starts with `{letter}`")),
        }
        Ok(())
    }

    /// Reads the `u1(name)` of `pu1(name):64:64`: gives the address space.
    fn read_pointer_head(&mut self, head: &str) -> Result<u32, String> {
        let unflagged = head.trim_start_matches(['u', 'e']);
        let flagged = unflagged.len() < head.len();
        let (digits, name) = match unflagged.split_once('(') {
            Some((digits, name)) => (digits, Some(name)),
            None => (unflagged, None),
        };
        let space = if digits.is_empty() { 0 } else { address_space(digits)? };
        if flagged && space == 0 {
            return Err("pointers in address space 0 take neither the `u` nor the `e` flag".into());
        }
        if let Some(name) = name {
            let name = name.strip_suffix(')').filter(|name| !name.is_empty());
            let name = name.ok_or("expected the address space's name between `(` and `)`")?;
            if self.named_address_space(name).is_some() {
                return Err(format!("`{name}` already names an address space"));
            }
            self.names.insert(name.to_owned(), space);
        }
        Ok(space)
    }
}

/// What the releases before a restriction make of a specification that it forbids.
fn older_reading(spec: &str) -> Option<(Restriction, String)> {
    let (letter, rest) = spec.split_at_checked(1)?;
    let parts: Vec<&str> = rest.split(':').collect();
    let first = |count: usize| format!("{letter}{}", parts[..count].join(":"));
    let is_huge = |text: &&str| text.parse::<u32>().is_ok_and(|bits| bits > 32768 && bits.is_power_of_two());
    Some(match (letter, parts.as_slice()) {
        _ if spec.ends_with(':') => return None,
        ("i", ["8", abi, ..]) if *abi != "8" => (BYTE_ALIGNMENT, format!("i9{}", &rest[1..])),
        ("p", [_, bits, _, _, index]) if number(index) > number(bits) => (INDEX_WIDTHS, first(4)),
        ("e" | "E", _) | ("S", ["0"]) | ("F", ["i0" | "n0"]) => (EXACT_LAYOUTS, "e".to_owned()),
        ("P" | "A" | "G" | "S" | "F", [_, _, ..]) => (EXACT_LAYOUTS, first(1)),
        ("i" | "f" | "v", ["" | "0", _, ..]) => (EXACT_LAYOUTS, format!("f1:{}", parts[1..].join(":"))),
        ("i" | "f" | "v" | "a", [_, "0" | "8", "0"]) => (EXACT_LAYOUTS, first(2)),
        ("i" | "f" | "v" | "a", [_, _, _, _, ..]) => (EXACT_LAYOUTS, first(3)),
        ("p", [_, _, _, _, _, _, ..]) => (EXACT_LAYOUTS, first(5)),
        _ if parts.iter().any(is_huge) => (EXACT_LAYOUTS, "e".to_owned()),
        _ => return None,
    })
}

const MAX_NUMBER: u32 = (1 << 24) - 1;

fn expected(form: &str) -> String {
    format!("expected `{form}`")
}

fn wrong_number(text: &str, wanted: &str) -> String {
    match text {
        "" => format!("expected {wanted}"),
        _ => format!("expected {wanted}, not `{text}`"),
    }
}

/// Unlike Rust, LLVM allows no plus sign.
fn number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&value| value <= MAX_NUMBER && !text.starts_with('+'))
}

fn address_space(text: &str) -> Result<u32, String> {
    number(text).ok_or_else(|| wrong_number(text, "an address space from 0 to 16777215"))
}

fn size(text: &str) -> Result<u32, String> {
    number(text).filter(|&bits| bits > 0).ok_or_else(|| wrong_number(text, "a size from 1 to 16777215 bits"))
}

fn alignment(text: &str) -> Result<u32, String> {
    number(text)
        .filter(|bits| bits.is_power_of_two() && (8..=32768).contains(bits))
        .ok_or_else(|| wrong_number(text, "an alignment in bits (a power of two from 8 to 32768)"))
}

fn check_preferred(abi: u32, preferred: Option<&&str>) -> Result<(), String> {
    match preferred {
        Some(text) if alignment(text)? < abi => {
            Err(format!("the preferred alignment, {text}, is below the required one, {abi}"))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_checks_need() {
        let layout =
            DataLayout::parse("e-p:32:32-p7(fat):160:256:256:48-i64:64-n32:64-S32-A5-G1-ni:7:8").unwrap().layout;
        assert_eq!(layout.alloca_address_space, 5);
        assert_eq!(layout.named_address_space("G"), Some(1));
        assert_eq!(layout.named_address_space("fat"), Some(7));
        assert_eq!((layout.index_bits(7), layout.index_bits(3)), (48, 32));
        assert_eq!(DataLayout::parse("").unwrap().layout.index_bits(0), 64);
    }

    #[test]
    fn accepts_old_and_odd_forms() {
        for text in ["s0:64:64", "a0:0:64", "p:7:8", "i8:8:16", "pue1:64:64", "Fn8-m:a"] {
            assert!(DataLayout::parse(text).is_ok_and(|it| it.flaw.is_none()), "{text}");
        }
    }

    #[test]
    fn points_at_the_offending_specification() {
        for bad in ["i8:16", "i64:24", "i64:64:32", "p:32:32:32:64", "pu:8:8", "ni:0", "S0", "m:z", "P+1", "é"] {
            let error = DataLayout::parse(&format!("e-{bad}-n8")).map_or_else(|error| error, |it| it.flaw.unwrap().1);
            assert_eq!(error.range, 2..2 + bad.len(), "{bad}");
        }
        assert_eq!(DataLayout::parse("e-").unwrap_err().range, 1..2);
    }
}
