//! The escapes of C and Python, which in LLVM's strings stand for a backslash and a letter.

/// The inside of a string in LLVM's spelling, and how many bytes that stands for.
pub struct Respelt {
    pub text: String,
    pub length: u64,
    /// The first escape that LLVM lacks.
    pub foreign: Option<String>,
}

impl Respelt {
    /// `inside` is without its quotes. What LLVM reads as an escape stays one, unless the string is plainly C's.
    pub fn new(inside: &str) -> Respelt {
        let respelt = Respelt::read(inside, false);
        if respelt.foreign.is_some() { Respelt::of_c(inside) } else { respelt }
    }

    /// `\033` is octal, unless another escape shows that the author knows LLVM's hex.
    pub fn of_c(inside: &str) -> Respelt {
        let is_hex = |escape: &str| match *escape.as_bytes() {
            [b'0'..=b'3', b'0'..=b'7', b'0'..=b'7', ..] | [b'0', b'0'] => false,
            [high, low, ..] => hex(high, low).is_some(),
            _ => false,
        };
        Respelt::read(inside, !inside.split("\\\\").flat_map(|part| part.split('\\').skip(1)).any(is_hex))
    }

    fn read(inside: &str, has_octal: bool) -> Respelt {
        let mut respelt = Respelt { text: String::new(), length: 0, foreign: None };
        let mut rest = inside;
        while let Some(first) = rest.chars().next() {
            let (written, byte) = match *rest.as_bytes() {
                [b'\\', b'\\', ..] => (2, None),
                [b'\\', high @ b'0'..=b'3', middle @ b'0'..=b'7', low @ b'0'..=b'7', ..] if has_octal => {
                    (4, Some((high - b'0') << 6 | (middle - b'0') << 3 | (low - b'0')))
                }
                [b'\\', high, low, ..] if hex(high, low).is_some() => (3, None),
                [b'\\', b'x', high, low, ..] if let Some(byte) = hex(high, low) => (4, Some(byte)),
                [b'\\', letter, ..] if let Some(byte) = escaped(letter) => (2, Some(byte)),
                [b'"', ..] => (1, Some(b'"')),
                _ => (first.len_utf8(), None),
            };
            let (piece, after) = rest.split_at(written);
            match byte {
                Some(byte) => respelt.text += &format!("\\{byte:02X}"),
                None => respelt.text += piece,
            }
            if byte.is_some() && first == '\\' {
                respelt.foreign.get_or_insert_with(|| piece.to_owned());
            }
            respelt.length += first.len_utf8() as u64;
            rest = after;
        }
        respelt
    }

    pub fn is_terminated(&self) -> bool {
        self.text.ends_with("\\00")
    }

    /// With the NUL that C adds by itself.
    pub fn terminated(mut self) -> Respelt {
        if !self.is_terminated() {
            self.text += "\\00";
            self.length += 1;
        }
        self
    }

    /// Whether an array of `length` bytes has room for just this and the NUL that it lacks.
    pub fn lacks_only_nul(&self, length: u64) -> bool {
        self.length + 1 == length && !self.is_terminated()
    }

    pub fn constant(&self) -> String {
        format!("c\"{}\"", self.text)
    }
}

fn hex(high: u8, low: u8) -> Option<u8> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    Some((digit(high)? << 4 | digit(low)?) as u8)
}

fn escaped(letter: u8) -> Option<u8> {
    Some(match letter {
        b'0' => 0,
        b'a' => 7,
        b'b' => 8,
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => 11,
        b'f' => 12,
        b'r' => b'\r',
        b'e' => 27,
        b'"' | b'\'' => letter,
        _ => return None,
    })
}
