//! What LLVM's tools print under `-print-after-all` and its relatives.
//!
//! Every phrase of a banner, of a dump that is not IR and of a crash is known here alone. A banner is
//! read once, and its region carries what it says.

mod banner;
mod blocks;
mod crash;
mod dumps;
mod listing;
mod machine_code;
mod scopes;
mod signatures;

pub use banner::{BannerLine, banners};
pub use blocks::{blocks_at, is_loop};
pub use crash::crash_report;

use super::syntax::{SyntaxKind, patch};
use crate::ir::{Dump, Form, Listed, Printer, Region, Signature, Space, Unit};
use crate::text::{Span, line_start};

pub struct PassPrinter;

impl Printer for PassPrinter {
    fn dumps(&self, text: &[u8], regions: &[&Region]) -> Vec<Dump> {
        dumps::dumps(text, regions)
    }

    fn item_start(&self, text: &[u8], item: Span) -> u32 {
        let above = line_start(text, line_start(text, item.start).saturating_sub(2));
        if text[above as usize..].starts_with(listing::ATTRIBUTES) { above } else { item.start }
    }

    fn turn_of(&self, space: Space) -> Option<usize> {
        const ORDER: [Space; 5] = [Space::Type, Space::Comdat, Space::Global, Space::Attributes, Space::Metadata];
        ORDER.iter().position(|&it| it == space)
    }

    fn reports_crash(&self, line: &[u8]) -> bool {
        crash_report(line).is_some()
    }

    fn listing<'a>(&self, text: &'a [u8], form: Form, print: u32) -> Vec<Listed<'a>> {
        match form {
            Form::MachineCode | Form::MachinePatch => machine_code::listing(text, print),
            _ => listing::listing(text, form.is_headless(), print),
        }
    }

    fn sides(&self, patch: &[u8]) -> Vec<[Vec<u8>; 2]> {
        patch::sides(patch)
    }

    fn plain_name(&self, spelling: &[u8]) -> String {
        scopes::plain_name(spelling)
    }

    fn globals_in<'a>(&self, text: &'a [u8]) -> Vec<&'a [u8]> {
        listing::tokens(text).filter(|(kind, _)| *kind == SyntaxKind::Global).map(|(_, span)| span.of(text)).collect()
    }

    fn banner(&self, pass: &str, unit: &str) -> String {
        let on = if unit.is_empty() { "" } else { " on " };
        format!("; *** IR Dump After {pass}{on}{unit} ***")
    }

    fn opening(&self, first: &[u8]) -> Option<&'static str> {
        blocks::is_in_function(first).then_some(blocks::BLOCKS)
    }

    fn signatures(&self, unit: &Unit) -> Vec<Signature> {
        signatures::signatures(unit)
    }
}
