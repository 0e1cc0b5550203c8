//! What LLVM's tools print under `-print-after-all` and its relatives.
//!
//! Every phrase of a banner, of a dump that is not IR and of a crash is known here alone. A banner is
//! read once, and its region carries what it says.

mod banner;
mod crash;
mod dumps;
mod unread;

pub use banner::{BannerLine, banners};
pub use crash::crash_report;
pub use unread::is_loop;

use crate::ir::{Dump, Printer, Region, Space};
use crate::text::{Span, line_start};

pub struct PassPrinter;

impl Printer for PassPrinter {
    fn dumps(&self, text: &[u8], regions: &[&Region]) -> Vec<Dump> {
        dumps::dumps(text, regions)
    }

    fn item_start(&self, text: &[u8], item: Span) -> u32 {
        let above = line_start(text, line_start(text, item.start).saturating_sub(2));
        if text[above as usize..].starts_with(b"; Function Attrs:") { above } else { item.start }
    }

    fn turn_of(&self, space: Space) -> Option<usize> {
        const ORDER: [Space; 5] = [Space::Type, Space::Comdat, Space::Global, Space::Attributes, Space::Metadata];
        ORDER.iter().position(|&it| it == space)
    }

    fn reports_crash(&self, line: &[u8]) -> bool {
        crash_report(line).is_some()
    }

    fn differ(&self, before: &[u8], after: &[u8]) -> bool {
        before != after && !without_slots(before).eq(without_slots(after))
    }
}

/// Metadata and attribute groups are numbered anew for each dump, so their numbers mean nothing.
fn without_slots(text: &[u8]) -> impl Iterator<Item = u8> {
    let mut is_in_slot = false;
    text.iter().copied().filter(move |byte| {
        let is_dropped = is_in_slot && byte.is_ascii_digit();
        is_in_slot = is_dropped || matches!(byte, b'!' | b'#');
        !is_dropped
    })
}
