//! The floating-point types, and which literals each of them accepts.
//!
//! Up to LLVM 22 a literal has a type of its own (a decimal or `0x` literal is a `double`), and must
//! convert without loss. LLVM 23 rounds decimals, and adds spellings that suit any type.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Half,
    BFloat,
    Float,
    Double,
    X86Fp80,
    Fp128,
    PpcFp128,
}

impl Format {
    pub const ALL: [Self; 7] =
        [Self::Half, Self::BFloat, Self::Float, Self::Double, Self::X86Fp80, Self::Fp128, Self::PpcFp128];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::BFloat => "bfloat",
            Self::Float => "float",
            Self::Double => "double",
            Self::X86Fp80 => "x86_fp80",
            Self::Fp128 => "fp128",
            Self::PpcFp128 => "ppc_fp128",
        }
    }

    pub fn from_keyword(keyword: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.keyword() == keyword)
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::X86Fp80 => 80,
            Self::Fp128 | Self::PpcFp128 => 128,
        }
    }

    /// `None` for the wide formats, whose values a `double` cannot hold.
    fn layout(self) -> Option<Layout> {
        let (exponent, fraction) = match self {
            Self::Half => (5, 10),
            Self::BFloat => (8, 7),
            Self::Float => (8, 23),
            Self::Double => (11, 52),
            Self::X86Fp80 | Self::Fp128 | Self::PpcFp128 => return None,
        };
        Some(Layout { exponent, fraction })
    }
}

/// How a literal suits a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// LLVM 22 accepts it.
    Exact,
    /// A decimal that the type cannot hold, such as `float 0.1`: 22 rejects it and 23 rounds it.
    Inexact,
    /// Only LLVM 23 reads it.
    NewSyntax,
    /// No release accepts it for this type.
    Invalid,
}

pub fn judge(literal: &str, format: Format) -> Fit {
    let Some(literal) = Literal::parse(literal) else {
        return Fit::Invalid;
    };
    match (literal, format.layout()) {
        (Literal::Decimal(value), Some(layout)) if layout.holds(value.to_bits()) => Fit::Exact,
        (Literal::Decimal(_), Some(_)) => Fit::Inexact,
        // LLVM keeps an unspecified part of a literal that is too long.
        (Literal::DoubleBits(bits), Some(layout)) if bits.is_none_or(|bits| layout.holds(bits)) => Fit::Exact,
        (Literal::Lettered(own, digits), _) if own == format => {
            let overflows = format.bits() == 16 && digits.trim_start_matches('0').len() > 4;
            if overflows { Fit::Invalid } else { Fit::Exact }
        }
        (Literal::DoubleBits(_) | Literal::Lettered(..), _) => Fit::Invalid,
        (Literal::Bits(digits), _) if digits.len() != format.bits() as usize / 4 => Fit::Invalid,
        _ => Fit::NewSyntax,
    }
}

/// The constant's bits, as `bitcast` to an integer would give them.
///
/// `None` if the literal is invalid, and also where its value is not worked out: C hex floats,
/// hex literals of odd lengths, and anything but a bit pattern for a wide format.
pub fn bits_of(literal: &str, format: Format) -> Option<u128> {
    if judge(literal, format) == Fit::Invalid {
        return None;
    }
    let hex = |digits| u128::from_str_radix(digits, 16).ok();
    let narrow = match Literal::parse(literal)? {
        Literal::Bits(digits) => return hex(digits),
        Literal::Lettered(_, digits) => {
            return match (format.bits(), digits.len()) {
                (16, _) | (80, 20) => hex(digits),
                // `0xL` and `0xM` spell the low 64 bits first.
                (128, 32) => hex(digits).map(|bits| bits.rotate_left(64)),
                _ => None,
            };
        }
        // Going by way of a double would round twice.
        Literal::Decimal(_) if format == Format::Float && judge(literal, format) == Fit::Inexact => {
            literal.parse::<f32>().ok()?.to_bits().into()
        }
        Literal::Decimal(value) => format.layout()?.narrow(value.to_bits()),
        Literal::DoubleBits(bits) => format.layout()?.narrow(bits?),
        Literal::NotFinite { negative, quiet, payload } => {
            let layout = format.layout()?;
            let quiet_bit = 1 << (layout.fraction - 1);
            let payload = payload.filter(|&payload| payload < quiet_bit)?;
            layout.sign(negative) | layout.infinity() | if quiet { quiet_bit | payload } else { payload }
        }
        Literal::CHex => return None,
    };
    Some(narrow.into())
}

/// The constant in the hex form that every release reads, such as `0x3FB99999A0000000` for
/// `float 0.1`. An inexact decimal is rounded to the nearest value.
pub fn exact_spelling(literal: &str, format: Format) -> Option<String> {
    let bits = bits_of(literal, format)?;
    Some(match format {
        Format::Half => format!("0xH{bits:04X}"),
        Format::BFloat => format!("0xR{bits:04X}"),
        Format::Float => format!("0x{:016X}", format.layout()?.widen(bits as u64)),
        Format::Double => format!("0x{bits:016X}"),
        Format::X86Fp80 => format!("0xK{bits:020X}"),
        Format::Fp128 => format!("0xL{:032X}", bits.rotate_left(64)),
        Format::PpcFp128 => format!("0xM{:032X}", bits.rotate_left(64)),
    })
}

#[derive(Clone, Copy)]
enum Literal<'a> {
    /// `1.5e3`, rounded to a double.
    Decimal(f64),
    /// `0x3FF0000000000000`; `None` if it has more than 64 bits.
    DoubleBits(Option<u64>),
    /// `0xH3C00`, whose letter names its format.
    Lettered(Format, &'a str),
    /// `f0x3C00`
    Bits(&'a str),
    /// `0x1.8p3`
    CHex,
    /// `+inf`, `-qnan`, `+nan(0x1)`, `+snan(0x1)`; the payload is `None` if it has more than 64 bits.
    NotFinite { negative: bool, quiet: bool, payload: Option<u64> },
}

impl<'a> Literal<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        if let Some(digits) = text.strip_prefix("f0x") {
            return is_hex(digits).then_some(Self::Bits(digits));
        }
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let signed = unsigned.len() < text.len();
        match unsigned.strip_prefix("0x") {
            Some(rest) if rest.contains(['p', 'P']) => Self::parse_c_hex(rest),
            Some(_) if signed => None,
            Some(rest) => Self::parse_hex(rest),
            None if unsigned.starts_with(|first: char| first.is_ascii_digit()) => {
                // Without a point it would be an integer to LLVM.
                text.parse().ok().filter(|_| text.contains('.')).map(Self::Decimal)
            }
            None if signed => Self::parse_not_finite(unsigned, text.starts_with('-')),
            None => None,
        }
    }

    fn parse_hex(text: &'a str) -> Option<Self> {
        let (letter, digits) = text.split_at_checked(1)?;
        let format = match letter {
            "H" => Format::Half,
            "R" => Format::BFloat,
            "K" => Format::X86Fp80,
            "L" => Format::Fp128,
            "M" => Format::PpcFp128,
            _ => return is_hex(text).then(|| Self::DoubleBits(u64::from_str_radix(text, 16).ok())),
        };
        is_hex(digits).then_some(Self::Lettered(format, digits))
    }

    fn parse_c_hex(text: &str) -> Option<Self> {
        let (significand, exponent) = text.split_once(['p', 'P'])?;
        let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
        let valid = is_hex(whole) && (fraction.is_empty() || is_hex(fraction)) && exponent.parse::<i128>().is_ok();
        valid.then_some(Self::CHex)
    }

    fn parse_not_finite(text: &str, negative: bool) -> Option<Self> {
        let (quiet, digits) = match text {
            "inf" => (false, "0"),
            "qnan" => (true, "0"),
            _ => match text.strip_suffix(')')?.split_once("(0x")? {
                ("nan", digits) => (true, digits),
                ("snan", digits) => (false, digits),
                _ => return None,
            },
        };
        let payload = u64::from_str_radix(digits, 16).ok();
        is_hex(digits).then_some(Self::NotFinite { negative, quiet, payload })
    }
}

fn is_hex(digits: &str) -> bool {
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The widths of the fields of an IEEE 754 format of at most 64 bits.
///
/// Conversions work on bits, because the processor's own would make a signalling NaN quiet.
#[derive(Clone, Copy)]
struct Layout {
    exponent: u32,
    fraction: u32,
}

const DOUBLE: Layout = Layout { exponent: 11, fraction: 52 };

impl Layout {
    fn holds(self, double: u64) -> bool {
        self.widen(self.narrow(double)) == double
    }

    fn narrow(self, double: u64) -> u64 {
        DOUBLE.convert(double, self)
    }

    fn widen(self, bits: u64) -> u64 {
        self.convert(bits, DOUBLE)
    }

    fn sign(self, negative: bool) -> u64 {
        u64::from(negative) << (self.exponent + self.fraction)
    }

    fn infinity(self) -> u64 {
        ((1 << self.exponent) - 1) << self.fraction
    }

    /// The power of two that the smallest subnormal number is.
    fn least_power(self) -> i32 {
        2 - (1 << (self.exponent - 1)) - self.fraction as i32
    }

    /// Rounds to the nearest value, and on a tie to the even one. A NaN keeps its leading bits.
    fn convert(self, bits: u64, to: Self) -> u64 {
        let sign = to.sign(bits & self.sign(true) != 0);
        let magnitude = bits & !self.sign(true);
        let fraction = magnitude & ((1 << self.fraction) - 1);
        if magnitude >= self.infinity() {
            return sign | to.infinity() | (fraction << (64 - self.fraction) >> (64 - to.fraction));
        }
        // The value is `significand` times two to the `power`.
        let (significand, power) = match (magnitude >> self.fraction) as i32 {
            0 if fraction == 0 => return sign,
            0 => (fraction, self.least_power()),
            biased => (fraction | (1 << self.fraction), self.least_power() + biased - 1),
        };
        let leading_power = power + significand.ilog2() as i32;
        let new_power = (leading_power - to.fraction as i32).max(to.least_power());
        let rounded = match new_power - power {
            shift @ ..=0 => significand << -shift,
            shift @ 1..=60 => {
                let is_odd = (significand >> shift) & 1;
                (significand + (1 << (shift - 1)) - 1 + is_odd) >> shift
            }
            _ => 0,
        };
        // Adding lets the leading bit, and any carry from rounding, step the exponent up.
        let exponent = (new_power - to.least_power()) as u64;
        sign | ((exponent << to.fraction) + rounded).min(to.infinity())
    }
}

#[cfg(test)]
mod tests {
    use super::Format::*;
    use super::*;

    #[test]
    fn judges_literals() {
        for (literal, format, fit) in [
            ("0.1", Double, Fit::Exact),
            ("65504.0", Half, Fit::Exact),
            ("1.0e400", Float, Fit::Exact),
            ("0x36A0000000000000", Float, Fit::Exact),
            ("0x7FF0000020000000", Float, Fit::Exact),
            ("0xL01", Fp128, Fit::Exact),
            ("0.1", Float, Fit::Inexact),
            ("1.0", X86Fp80, Fit::NewSyntax),
            ("+snan(0x1)", Float, Fit::NewSyntax),
            ("-0x1.8p3", Half, Fit::NewSyntax),
            ("f0x3F800000", Float, Fit::NewSyntax),
            ("f0x3F80", Float, Fit::Invalid),
            ("0x3FB999999999999A", Float, Fit::Invalid),
            ("0x7FF0000000000001", Float, Fit::Invalid),
            ("0xH3C00", Float, Fit::Invalid),
            ("1e5", Double, Fit::Invalid),
            ("0xé", Double, Fit::Invalid),
        ] {
            assert_eq!(judge(literal, format), fit, "{} {literal}", format.keyword());
        }
    }

    #[test]
    fn spellings_of_one_constant_agree() {
        for literal in ["1.0", "0x3FF0000000000000", "0xH3C00", "f0x3C00"] {
            assert_eq!(bits_of(literal, Half), Some(0x3C00));
        }
        assert_eq!(bits_of("+qnan", Float), bits_of("0x7FF8000000000000", Float));
        assert_ne!(bits_of("0.0", Double), bits_of("-0.0", Double));
        assert_eq!(bits_of("0xL00000000000000003FFF000000000000", Fp128), Some(0x3FFF << 112));
    }

    #[test]
    fn rounds_to_a_spelling_that_every_release_reads() {
        assert_eq!(exact_spelling("0.1", Float).unwrap(), "0x3FB99999A0000000");
        assert_eq!(exact_spelling("0.1", Half).unwrap(), "0xH2E66");
        assert_eq!(exact_spelling("2049.0", Half).unwrap(), "0xH6800");
        assert_eq!(exact_spelling("-inf", BFloat).unwrap(), "0xRFF80");
    }
}
