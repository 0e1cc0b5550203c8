//! What the page may ask. Its offsets count UTF-16 units.

use phiscope::graph::View;
use phiscope::{Language, Options};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Request {
    /// Also replaces a document of that number.
    Open {
        document: u32,
        text: String,
        settings: Settings,
    },
    Edit {
        document: u32,
        edits: Vec<Replacement>,
    },
    Configure {
        document: u32,
        settings: Settings,
    },
    /// Gives a document the settings that its text suggests.
    Recognise {
        document: u32,
        extension: Option<String>,
    },
    Close {
        document: u32,
    },
    Ask {
        document: u32,
        question: Question,
    },
    /// Why a file that begins with these bytes cannot be read.
    Sniff {
        head: Vec<u8>,
    },
    Explain {
        query: String,
    },
    Releases,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Question {
    Check,
    Fixes { problem: usize },
    FixAll,
    Actions { from: u32, to: u32 },
    Reduce { at: u32, title: String },
    Colours { from: u32, to: u32 },
    Hover { at: u32 },
    Complete { at: u32, asked: bool },
    Definitions { at: u32 },
    References { at: u32 },
    Renameable { at: u32 },
    Rename { at: u32, name: String },
    Format,
    AfterEnter { at: u32 },
    AfterCloser { at: u32 },
    Graph { at: u32, view: View, most: usize },
    Passes,
    PassDiff { id: usize, function: Option<String> },
}

#[derive(Deserialize, Serialize)]
pub struct Replacement {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}

#[derive(Deserialize, Serialize)]
pub struct Settings {
    pub dialect: String,
    pub release: Option<u8>,
    pub fragment: bool,
    pub ssa: bool,
}

impl Settings {
    pub fn of(language: Language, Options { release, fragment, ssa, .. }: Options) -> Settings {
        Settings { dialect: language.name().to_owned(), release, fragment, ssa }
    }

    pub fn language(&self) -> Language {
        Language::named(&self.dialect).expect("the page offers only the library's dialects")
    }

    pub fn options(&self) -> Options {
        Options { release: self.release, fragment: self.fragment, ssa: self.ssa, ..Options::default() }
    }
}
