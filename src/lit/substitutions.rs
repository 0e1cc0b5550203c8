//! Expands what a test defines itself: `%{name}`, and `%if`.

use rustc_hash::FxHashMap;

/// Definitions may name each other so deep.
const MOST_ROUNDS: usize = 8;
/// No command grows past this many bytes. What is left unexpanded counts as unknown.
const LONGEST: usize = 16 << 10;

#[derive(Default)]
pub struct Definitions(FxHashMap<String, String>);

impl Definitions {
    /// Takes in what follows `DEFINE:`.
    pub fn define(&mut self, line: &str) {
        if let Some((name, value)) = line.split_once('=') {
            self.0.insert(name.trim().to_owned(), value.trim().to_owned());
        }
    }

    pub fn expand(&self, line: &str) -> String {
        let mut line = line.to_owned();
        for _ in 0..MOST_ROUNDS {
            let expanded = self.expand_once(&line);
            if expanded == line {
                break;
            }
            line = expanded;
        }
        line
    }

    fn expand_once(&self, line: &str) -> String {
        let mut expanded = String::new();
        for piece in line.split_inclusive('}') {
            let (plain, name) = piece.split_at(piece.rfind("%{").unwrap_or(piece.len()));
            expanded += plain;
            let value = self.0.get(name).filter(|value| expanded.len() + value.len() <= LONGEST);
            expanded += value.map_or(name, String::as_str);
        }
        expanded
    }
}

/// The line as it reads where every condition holds, and where none does.
pub fn alternatives(line: &str) -> Vec<String> {
    if !line.contains("%if ") {
        return vec![line.to_owned()];
    }
    vec![choose(line, true), choose(line, false)]
}

/// Resolves `%if condition %{ ... %} %else %{ ... %}`.
fn choose(line: &str, holds: bool) -> String {
    let mut pieces = line.split('%');
    let mut chosen = pieces.next().unwrap_or_default().to_owned();
    // For each open branch, whether it and all those around it are taken.
    let mut branches: Vec<bool> = Vec::new();
    // Whether the branch that is about to open is taken.
    let mut next: Option<bool> = None;
    for piece in pieces {
        let is_taken = branches.last() != Some(&false);
        let (sign, text) = match (piece.split_at_checked(1), next.take()) {
            _ if piece.starts_with("if ") || piece.trim_end() == "else" => {
                next = Some(piece.starts_with("if ") == holds);
                continue;
            }
            (Some(("{", text)), Some(opened)) => {
                branches.push(is_taken && opened);
                ("", text)
            }
            (Some(("}", text)), _) if !branches.is_empty() => {
                branches.pop();
                ("", text)
            }
            _ => ("%", piece),
        };
        if branches.last() != Some(&false) {
            chosen.extend([sign, text]);
        }
    }
    chosen
}
