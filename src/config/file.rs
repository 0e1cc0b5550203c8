//! Reads the text of a `phiscope.toml`.

use std::ops::Range;
use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Config, ConfigError};
use crate::api::{Column, Denial, Level, LineIndex, parse_code, parse_release};
use crate::rules::near_names::nearest_or_longer;
use crate::text::{printable, sniff, with_stand_ins};

const KEYS: [&str; 6] = ["llvm-version", "fragment", "ssa", "allow", "deny", "exclude"];

type Value<'a> = Spanned<DeValue<'a>>;

struct Mistake {
    span: Range<usize>,
    message: String,
}

fn mistake(span: Range<usize>, message: impl Into<String>) -> Mistake {
    Mistake { span, message: message.into() }
}

pub fn parse(path: &Path, bytes: &[u8]) -> Result<Config, ConfigError> {
    read(path.parent().unwrap_or(path), bytes).map_err(|Mistake { span, message }| ConfigError {
        path: path.to_owned(),
        position: LineIndex::new(bytes).position(bytes, span.start.min(bytes.len()) as u32, Column::Characters),
        message: printable(message.as_bytes()),
    })
}

fn read(folder: &Path, bytes: &[u8]) -> Result<Config, Mistake> {
    if let Some(why) = sniff(bytes) {
        return Err(mistake(0..0, why.to_string()));
    }
    let text = with_stand_ins(bytes);
    let table = DeTable::parse(&text).map_err(|error| mistake(error.span().unwrap_or(0..0), error.message()))?;
    let mut entries: Vec<_> = table.get_ref().iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);

    let mut config = Config::default();
    for (key, value) in entries {
        match key.get_ref().as_ref() {
            "llvm-version" => config.options.release = Some(release(value)?),
            name @ "fragment" => config.options.fragment = switch(name, value)?,
            name @ "ssa" => config.options.ssa = switch(name, value)?,
            name @ "exclude" => config.exclude = Some(patterns(folder, name, value)?),
            name @ "allow" => for_each_string(name, value, |code| set(&mut config, code, Level::Allow))?,
            name @ "deny" => for_each_string(name, value, |code| match code.parse()? {
                Denial::Code(_) => set(&mut config, code, Level::Deny),
                all @ Denial::Warnings => {
                    all.apply(&mut config.levels);
                    Ok(())
                }
            })?,
            unknown => return Err(mistake(key.span(), unknown_key(unknown))),
        }
    }
    Ok(config)
}

fn unknown_key(key: &str) -> String {
    match nearest_or_longer(key, KEYS) {
        Some(near) => format!("unknown key `{key}`; did you mean `{near}`?"),
        None => format!("unknown key `{key}`; the keys are `{}`", KEYS.join("`, `")),
    }
}

fn release(value: &Value<'_>) -> Result<u8, Mistake> {
    let written = match value.get_ref() {
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::String(text) => text.to_string(),
        other => other.type_str().to_owned(),
    };
    parse_release(&written).map_err(|why| mistake(value.span(), format!("`llvm-version` is `{written}`; {why}")))
}

fn switch(key: &str, value: &Value<'_>) -> Result<bool, Mistake> {
    value.get_ref().as_bool().ok_or_else(|| mistake(value.span(), format!("`{key}` must be `true` or `false`")))
}

fn set(config: &mut Config, name: &str, level: Level) -> Result<(), String> {
    match config.levels.codes.insert(parse_code(name)?, level) {
        Some(earlier) if earlier != level => Err(format!("`{name}` is in both `allow` and `deny`")),
        _ => Ok(()),
    }
}

fn patterns(folder: &Path, key: &str, value: &Value<'_>) -> Result<Gitignore, Mistake> {
    let mut builder = GitignoreBuilder::new(folder);
    builder.allow_unclosed_class(false);
    for_each_string(key, value, |pattern| {
        // Git gives `./name` no meaning, but whoever writes it means the one in this folder.
        let pattern = pattern.strip_prefix('.').filter(|rest| rest.starts_with('/')).unwrap_or(pattern);
        builder.add_line(None, pattern).map(drop).map_err(|error| error.to_string())
    })?;
    builder.build().map_err(|error| mistake(value.span(), error.to_string()))
}

fn for_each_string(
    key: &str,
    value: &Value<'_>,
    mut take: impl FnMut(&str) -> Result<(), String>,
) -> Result<(), Mistake> {
    let wrong = |span| mistake(span, format!("`{key}` must be a list of strings, as in `{key} = [\"…\"]`"));
    for item in value.get_ref().as_array().ok_or_else(|| wrong(value.span()))?.iter() {
        let text = item.get_ref().as_str().ok_or_else(|| wrong(item.span()))?;
        take(text).map_err(|message| mistake(item.span(), message))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::{Code, Options};

    fn refusal(text: &str) -> String {
        parse(Path::new("p.toml"), text.as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn every_key_is_read_from_a_file_saved_on_windows() {
        let text = "\u{FEFF}llvm-version = 17\r\nfragment = true\r\nssa = true\r\nallow = ['numbering']\r\n\
                    deny = ['warnings', 'phi-order']\r\nexclude = ['./out', '*.tmp.ll']\r\n";
        let root = super::super::absolute(Path::new("project"));
        let config = parse(&root.join("phiscope.toml"), text.as_bytes()).unwrap();
        assert_eq!(config.options, Options { release: Some(17), fragment: true, ssa: true, ..Options::default() });
        assert_eq!(config.levels.codes, [(Code::Numbering, Level::Allow), (Code::PhiOrder, Level::Deny)].into());
        assert!(config.levels.deny_warnings);
        let excluded = ["out", "a/out", "a/b.tmp.ll", "a/b.ll"].map(|path| config.excludes(&root.join(path), false));
        assert_eq!(excluded, [true, false, true, false]);
    }

    #[test]
    fn a_mistake_is_named_at_its_place() {
        for (text, expected) in [
            ("\nllvm_version = 17", "p.toml:2:1: unknown key `llvm_version`; did you mean `llvm-version`?"),
            ("[levels]", "p.toml:1:2: unknown key `levels`; the keys are `llvm-version`, "),
            ("llvm-version = 9", "p.toml:1:16: `llvm-version` is `9`; expected the major number"),
            ("ssa = 'yes'", "p.toml:1:7: `ssa` must be `true` or `false`"),
            ("allow = 'syntax'", "p.toml:1:9: `allow` must be a list of strings"),
            ("allow = ['numbring']", "p.toml:1:10: unknown code `numbring`; did you mean `numbering`?"),
            ("deny = ['warning']", "p.toml:1:9: unknown code `warning`; did you mean `warnings`?"),
            ("deny = ['limit']\nallow = ['limit']", "p.toml:2:10: `limit` is in both `allow` and `deny`"),
            ("exclude = ['a[']", "p.toml:1:12: error parsing glob 'a['"),
            ("\"\\u001B\" = 1", "p.toml:1:1: unknown key `\\1B`"),
            ("ssa = ", "p.toml:1:7: "),
        ] {
            assert!(refusal(text).starts_with(expected), "{}", refusal(text));
        }
    }
}
