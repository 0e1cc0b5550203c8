//! Reads the constraint string of an inline `asm`, such as `=r,r,~{memory}`, as LLVM 22 does.
//!
//! What a code such as `r` or `{eax}` means is the back end's business, and is not judged.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `=r`
    Output,
    /// `r`
    Input,
    /// `~{memory}`
    Clobber,
    /// `!i`: an indirect destination of a `callbr`.
    Label,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    pub kind: Kind,
    /// Marked `*`: the operand is a pointer to the value, and must carry `elementtype`.
    pub indirect: bool,
    /// Its bytes in the constraint string.
    pub range: Range<usize>,
}

impl Constraint {
    /// Whether the call returns this operand.
    pub fn is_result(&self) -> bool {
        self.kind == Kind::Output && !self.indirect
    }

    /// Whether the call passes this operand. An indirect output is passed, as an address.
    pub fn is_argument(&self) -> bool {
        self.kind == Kind::Input || (self.kind == Kind::Output && self.indirect)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constraints {
    pub list: Vec<Constraint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConstraintError {
    pub message: String,
    /// The bytes of the offending constraint, or of the comma beside an empty one.
    pub range: Range<usize>,
}

impl Constraints {
    /// Reads the string's contents, without quotes and with escapes already decoded.
    pub fn parse(text: &str) -> Result<Self, ConstraintError> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        let mut reader = Reader::default();
        let mut start = 0;
        for piece in text.split(',') {
            let end = start + piece.len();
            reader.read(piece.as_bytes(), start..end).map_err(|message| {
                let comma = start.saturating_sub(1);
                let range = if piece.is_empty() { comma..comma + 1 } else { start..end };
                ConstraintError { message: message.to_owned(), range }
            })?;
            start = end + 1;
        }
        Ok(Self { list: reader.list })
    }

    /// With none the call returns `void`, with one a type that is no struct, and with more a
    /// struct of that many fields.
    pub fn result_count(&self) -> usize {
        self.list.iter().filter(|it| it.is_result()).count()
    }

    /// The constraint of each of the call's arguments, in order.
    pub fn arguments(&self) -> impl Iterator<Item = &Constraint> {
        self.list.iter().filter(|it| it.is_argument())
    }

    pub fn argument_count(&self) -> usize {
        self.arguments().count()
    }

    /// A `callbr` has this many indirect destinations. Any other call must have no labels.
    pub fn label_count(&self) -> usize {
        self.list.iter().filter(|it| it.kind == Kind::Label).count()
    }
}

type Outcome<T = ()> = Result<T, &'static str>;

#[derive(Default)]
struct Reader {
    list: Vec<Constraint>,
    /// How many `|`-separated alternatives each constraint so far has.
    alternatives: Vec<usize>,
    /// The input that is tied to each output. An input with alternatives ties each one apart.
    ties: rustc_hash::FxHashMap<(usize, Option<usize>), usize>,
    past_outputs: bool,
    past_inputs: bool,
}

impl Reader {
    fn read(&mut self, text: &[u8], range: Range<usize>) -> Outcome {
        let (kind, rest) = match text {
            [] => return Err("this comma needs a constraint on both sides"),
            [b'~', b'{', ..] => (Kind::Clobber, &text[1..]),
            [b'~', ..] => return Err("a clobber is written in braces, as in `~{memory}`"),
            [b'=', rest @ ..] => (Kind::Output, rest),
            [b'!', rest @ ..] => (Kind::Label, rest),
            _ => (Kind::Input, text),
        };
        let direct = rest.strip_prefix(b"*");
        let codes = skip_modifiers(kind, direct.unwrap_or(rest))?;
        let alternatives = 1 + text.iter().filter(|&&byte| byte == b'|').count();
        self.read_codes(kind, codes, alternatives > 1)?;
        let constraint = Constraint { kind, indirect: direct.is_some(), range };
        self.check_order(kind)?;
        self.alternatives.push(alternatives);
        self.list.push(constraint);
        Ok(())
    }

    fn read_codes(&mut self, kind: Kind, mut codes: &[u8], has_alternatives: bool) -> Outcome {
        let mut alternative = 0;
        while let Some(first) = codes.first() {
            let length = match first {
                b'{' => {
                    let close = codes.iter().position(|&byte| byte == b'}');
                    1 + close.ok_or("this register name lacks its closing `}`")?
                }
                b'0'..=b'9' => {
                    let length = codes.iter().take_while(|byte| byte.is_ascii_digit()).count();
                    let output = codes[..length].iter().fold(0_usize, |number, digit| {
                        number.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
                    });
                    self.tie(kind, output, has_alternatives.then_some(alternative))?;
                    length
                }
                b'|' => {
                    alternative += 1;
                    1
                }
                // `^` starts a code of two letters, and `@3` one of three.
                b'^' => 3,
                b'@' => match codes.get(1) {
                    Some(digit @ b'0'..=b'9') => 2 + usize::from(digit - b'0'),
                    // LLVM has no rule for this and reads out of bounds: its verdict is luck.
                    _ => codes.len(),
                },
                _ => 1,
            };
            codes = codes.get(length..).unwrap_or_default();
        }
        Ok(())
    }

    /// Records that the constraint being read shares its place with an earlier output.
    fn tie(&mut self, kind: Kind, output: usize, alternative: Option<usize>) -> Outcome {
        if kind != Kind::Input {
            return Err("only an input can be tied to an output by its number");
        }
        if self.list.get(output).is_none_or(|it| it.kind != Kind::Output) {
            return Err("a number must be the position of an earlier output, counted from 0");
        }
        let available = self.alternatives[output];
        if alternative.is_some_and(|index| available == 1 || index >= available) {
            return Err("this input has more `|` alternatives than the output that it is tied to");
        }
        let input = self.list.len();
        match self.ties.insert((output, alternative), input) {
            Some(earlier) if earlier != input || alternative.is_some() => {
                Err("that output is already tied to an input")
            }
            _ => Ok(()),
        }
    }

    /// Outputs come first and clobbers last. Inputs and labels mix freely between them.
    fn check_order(&mut self, kind: Kind) -> Outcome {
        match kind {
            Kind::Output if self.past_outputs => Err("outputs must come before inputs, labels and clobbers"),
            Kind::Input if self.past_inputs => Err("inputs must come before clobbers"),
            Kind::Label if self.past_inputs => Err("labels must come before clobbers"),
            _ => {
                self.past_outputs |= kind != Kind::Output;
                self.past_inputs |= kind == Kind::Clobber;
                Ok(())
            }
        }
    }
}

/// Passes over `&` (written before the inputs are read) and `%` (commutes with the next operand).
fn skip_modifiers(kind: Kind, text: &[u8]) -> Outcome<&[u8]> {
    let count = text.iter().take_while(|byte| b"&%".contains(byte)).count();
    let (modifiers, codes) = text.split_at(count);
    if kind != Kind::Output && modifiers.contains(&b'&') {
        return Err("only an output can be marked `&`");
    }
    if !matches!(modifiers, b"" | b"&" | b"%" | b"&%" | b"%&") {
        return Err("`&` and `%` may each be given once");
    }
    match codes.first() {
        None => Err("this constraint lacks a code, such as `r` or `{eax}`"),
        Some(b'*') => Err("`*` may stand only once, before any `&` or `%`"),
        Some(b'#') => Err("LLVM does not support GCC's `#` modifier"),
        Some(_) => Ok(codes),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(text: &str) -> (usize, usize, usize) {
        let it = Constraints::parse(text).unwrap();
        (it.result_count(), it.argument_count(), it.label_count())
    }

    #[test]
    fn counts_results_arguments_and_labels() {
        assert_eq!(counts(""), (0, 0, 0));
        assert_eq!(counts("=&r,=*m,={ax},0,*m,!i,r,~{memory}"), (2, 4, 1));
        assert_eq!(counts("=r|m,0|0"), (1, 1, 0));
        assert_eq!(counts("=@3cc0,^Y0"), (1, 1, 0));
    }

    #[test]
    fn points_at_the_offending_constraint() {
        for (text, culprit) in [
            ("r,=r", "=r"),
            ("~{memory},r", "r"),
            ("~memory", "~memory"),
            ("=r,1", "1"),
            ("=r,0,r0", "r0"),
            ("=r,0|m", "0|m"),
            ("&r", "&r"),
            ("=&*m", "=&*m"),
            ("{eax", "{eax"),
            ("=", "="),
            ("r,", ","),
        ] {
            assert_eq!(&text[Constraints::parse(text).unwrap_err().range], culprit, "{text}");
        }
    }
}
