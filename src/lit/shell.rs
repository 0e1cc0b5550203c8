//! Cuts a command line into words and operators, as lit's shell does.

use std::iter::Peekable;
use std::str::Chars;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Without its quotes.
    Word(String),
    /// Such as `|`, `&&`, `<` or `2>&`.
    Operator(String),
}

const OPERATOR_SIGNS: [char; 5] = [';', '|', '&', '<', '>'];

pub fn tokens(line: &str) -> Vec<Token> {
    let mut rest = line.chars().peekable();
    let mut tokens = Vec::new();
    while let Some(&next) = rest.peek() {
        if next.is_whitespace() {
            rest.next();
        } else if OPERATOR_SIGNS.contains(&next) {
            tokens.push(Token::Operator(operator(&mut rest)));
        } else {
            let word = word(&mut rest);
            let is_stream = matches!(word.as_str(), "1" | "2") && rest.peek() == Some(&'>');
            tokens.push(if is_stream { Token::Operator(word + &operator(&mut rest)) } else { Token::Word(word) });
        }
    }
    tokens
}

fn operator(rest: &mut Peekable<Chars<'_>>) -> String {
    let first = rest.next();
    let seconds = match first {
        Some('|') => "|&",
        Some('&' | '>') => "&>",
        Some('<') => "&<",
        _ => "",
    };
    first.into_iter().chain(rest.next_if(|&next| seconds.contains(next))).collect()
}

fn word(rest: &mut Peekable<Chars<'_>>) -> String {
    let mut word = String::new();
    while let Some(next) = rest.next_if(|it| !it.is_whitespace() && !OPERATOR_SIGNS.contains(it)) {
        match next {
            '\\' => word.extend(rest.next()),
            '\'' => word.extend(rest.take_while(|&it| it != '\'')),
            '"' => push_quoted(rest, &mut word),
            _ => word.push(next),
        }
    }
    word
}

/// Reads on to the closing double quote.
fn push_quoted(rest: &mut Peekable<Chars<'_>>, word: &mut String) {
    while let Some(next) = rest.next().filter(|&it| it != '"') {
        let escaped = rest.next_if(|it| next == '\\' && matches!(it, '"' | '\\' | '$'));
        word.push(escaped.unwrap_or(next));
    }
}
