//! The editor's settings, and how they combine with a project's `phiscope.toml`.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::api::editor::HintKinds;
use crate::api::{Denial, Level, Levels, Options, parse_code, parse_release};
use crate::config::{Config, ConfigError};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    options: Options,
    levels: Levels,
    pub hints: HintKinds,
    /// The program that gives a second opinion on save.
    pub llvm_as: Option<String>,
}

/// How one document is checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checks {
    pub options: Options,
    pub levels: Levels,
}

impl Settings {
    /// Reads the `phiscope` section. A setting that is wrong keeps its default, and is complained of.
    pub fn read(section: &Value) -> (Settings, Vec<String>) {
        let mut settings = Settings::default();
        let mut complaints = Vec::new();
        for (key, value) in section.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
            complaints.extend(settings.set(key, value).err().map(|why| format!("The setting `phiscope.{key}`: {why}")));
        }
        (settings, complaints)
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match key {
            "llvmVersion" => {
                let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                self.options.release = Some(parse_release(&written)?);
            }
            "fragment" => self.options.fragment = typed(value)?,
            "ssa" => self.options.ssa = typed(value)?,
            "inlayHints" if !is_empty_table(value) => self.hints = typed(value)?,
            "llvmAs" => self.llvm_as = program(typed(value)?)?,
            "rules" if !is_empty_table(value) => {
                let rules = value.as_object().ok_or("expected an object from codes to levels")?;
                // Collected first, so that one wrong rule does not cost those after it.
                let outcomes: Vec<_> = rules.iter().map(|(code, level)| self.set_level(code, level)).collect();
                outcomes.into_iter().collect::<Result<(), String>>()?;
            }
            // Editors keep settings of their own in the same section.
            _ => {}
        }
        Ok(())
    }

    fn set_level(&mut self, code: &str, level: &Value) -> Result<(), String> {
        match level.as_str() {
            Some("allow") => _ = self.levels.codes.insert(parse_code(code)?, Level::Allow),
            Some("deny") => code.parse::<Denial>()?.apply(&mut self.levels),
            _ => return Err(format!("the level of `{}` must be \"allow\" or \"deny\"", code.escape_debug())),
        }
        Ok(())
    }

    /// These settings over those of the project in which `file` lies. Editors send their defaults as
    /// if they had been chosen, so a switch that is off leaves the project's choice alone.
    pub fn checks_for(&self, file: Option<&Path>) -> (Checks, Option<ConfigError>) {
        let (project, mistake) = match file.and_then(Path::parent).map(Config::for_folder).transpose() {
            Ok(project) => (project.unwrap_or_default(), None),
            Err(mistake) => (Config::default(), Some(mistake)),
        };
        let options = Options {
            release: self.options.release.or(project.options.release),
            fragment: self.options.fragment || project.options.fragment,
            ssa: self.options.ssa || project.options.ssa,
            ..project.options
        };
        let mut levels = project.levels;
        levels.codes.extend(&self.levels.codes);
        levels.deny_warnings |= self.levels.deny_warnings;
        (Checks { options, levels }, mistake)
    }
}

fn typed<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, String> {
    T::deserialize(value).map_err(|error| error.to_string())
}

/// Lua cannot tell an empty object from an empty list.
fn is_empty_table(value: &Value) -> bool {
    value.as_array().is_some_and(Vec::is_empty)
}

/// A relative path would run whatever the workspace holds under that name.
fn program(path: String) -> Result<Option<String>, String> {
    if Path::new(&path).is_relative() && path.contains(std::path::is_separator) {
        return Err("expected an absolute path, or the name of a program on PATH".to_owned());
    }
    Ok(Some(path).filter(|path| !path.is_empty()))
}
