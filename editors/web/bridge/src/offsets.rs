//! Between the analysis, which counts bytes, and the page, which counts UTF-16 units.

/// One place in both counts.
#[derive(Clone, Copy, Default)]
struct Place {
    byte: u32,
    unit: u32,
}

/// The start of the text, and the end of each character that is not ASCII. From each to the next, both counts keep step.
pub struct Offsets(Vec<Place>);

impl Offsets {
    pub fn of(text: &[u8]) -> Offsets {
        let mut places = vec![Place::default()];
        if !text.is_ascii() {
            let mut end = Place::default();
            for character in String::from_utf8_lossy(text).chars() {
                end.byte += character.len_utf8() as u32;
                end.unit += character.len_utf16() as u32;
                if !character.is_ascii() {
                    places.push(end);
                }
            }
        }
        Offsets(places)
    }

    pub fn unit(&self, byte: u32) -> u32 {
        let known = self.0[self.0.partition_point(|place| place.byte <= byte) - 1];
        known.unit + (byte - known.byte)
    }

    pub fn byte(&self, unit: u32) -> u32 {
        let known = self.0[self.0.partition_point(|place| place.unit <= unit) - 1];
        known.byte + (unit - known.unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_boundary_of_a_character_converts_both_ways() {
        let text = "aé€𝜑\r\nb𝜑";
        let offsets = Offsets::of(text.as_bytes());
        for byte in (0..=text.len()).filter(|&byte| text.is_char_boundary(byte)) {
            let unit = text[..byte].encode_utf16().count() as u32;
            assert_eq!((offsets.unit(byte as u32), offsets.byte(unit)), (unit, byte as u32));
        }
    }
}
