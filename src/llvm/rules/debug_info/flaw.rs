//! A flaw in debug information, and how grave it is.

use rustc_hash::FxHashSet;

use super::fates::Fate;
use super::scopes::Scopes;
use crate::ir::{Code, Diagnostic, Fix, Module, Severity};
use crate::llvm::model::{Home, Node};
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::releases::{NEWEST, OLDEST, REFEREE, Releases};
use crate::llvm::tables::restrictions::Restriction;
use crate::text::Span;

pub struct Flaw {
    /// Its message does not yet say what LLVM does about it.
    pub diagnostic: Diagnostic,
    /// The numbered node in whose definition it is shown.
    pub holder: Option<u32>,
    /// The numbered node that must be in use for LLVM to come across it.
    pub user: Option<u32>,
    /// Those that mind it.
    pub releases: Releases,
    /// What a fragment leaves out could mend it.
    pub needs_whole_module: bool,
}

#[derive(Default)]
pub struct Flaws {
    pub found: Vec<Flaw>,
    /// The long lists that have been judged, and by which rule, so that many nodes may share one.
    pub judged: FxHashSet<(u32, &'static str)>,
}

pub fn diagnostic(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::DroppedDebugInfo, span, message)
}

impl Flaws {
    /// Adds a flaw at a span of `node`.
    pub fn add(&mut self, node: Node<'_>, span: Span, message: impl Into<String>) -> &mut Flaw {
        let owner = node.home.owner;
        self.found.push_mut(Flaw {
            diagnostic: diagnostic(span, message),
            holder: owner,
            user: owner,
            releases: Releases::ALL,
            needs_whole_module: false,
        })
    }

    /// Adds a flaw at a field, or at the node's name if that field is not written.
    pub fn at_field(&mut self, node: Node<'_>, field: &str, message: impl Into<String>) -> &mut Flaw {
        let head = || node.specialised().map(|it| it.head(node.home.text).span);
        self.add(node, node.field(field).map(|it| it.span).or_else(head).unwrap_or(Span::at(0)), message)
    }
}

impl Flaw {
    pub fn since(&mut self, first: u8) -> &mut Flaw {
        self.releases.first = first;
        self
    }

    pub fn until(&mut self, last: u8) -> &mut Flaw {
        self.releases.last = last;
        self
    }

    pub fn offer(&mut self, fixes: impl IntoIterator<Item = Fix>) -> &mut Flaw {
        self.amend(|diagnostic| with_fixes(diagnostic, fixes))
    }

    pub fn amend(&mut self, change: impl FnOnce(Diagnostic) -> Diagnostic) -> &mut Flaw {
        self.diagnostic = change(self.diagnostic.clone());
        self
    }
}

pub fn with_fixes(diagnostic: Diagnostic, fixes: impl IntoIterator<Item = Fix>) -> Diagnostic {
    let fixes = Vec::from_iter(fixes);
    diagnostic.fixed_by(move |_, _| fixes.clone())
}

/// What the rules for one chunk read, and where their flaws go.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub checker: Checker<'a>,
    pub module: &'a dyn Module,
    pub home: Home<'a>,
    pub scopes: &'a Scopes,
    /// False if LLVM drops the debug information unread, for lack of its version.
    pub is_read: bool,
    /// Another library may replace any function that is not `dso_local`.
    pub is_interposing: bool,
}

impl Judge<'_> {
    pub fn report(self, flaw: &Flaw, fate: Fate) {
        match fate {
            Fate::Kept if self.surely_minds(flaw.releases) => {
                let mut diagnostic = flaw.diagnostic.clone();
                diagnostic.code = Code::InvalidMetadata;
                let reason = "more than debug information uses this node, so LLVM cannot just drop it";
                self.checker.note(diagnostic.severity(Severity::Error).label(reason));
            }
            Fate::Kept | Fate::Dropped if self.is_read => self.warn_in(flaw.releases, flaw.diagnostic.clone()),
            _ => {}
        }
    }

    /// Reports a flaw for which every release drops the debug information.
    pub fn warn(self, diagnostic: Diagnostic) {
        self.warn_in(Releases::ALL, diagnostic);
    }

    pub fn warn_in(self, releases: Releases, mut diagnostic: Diagnostic) {
        let release = self.release();
        if releases.include(release) {
            let which = if releases == Releases::ALL { String::new() } else { format!(" {release}") };
            diagnostic.message += &format!("; LLVM{which} drops all debug information");
            self.checker.note(diagnostic);
        }
    }

    /// The release that is taken to read the module.
    pub fn release(self) -> u8 {
        let likely = self.checker.producer().map_or(REFEREE, |producer| producer.clamp(REFEREE, NEWEST));
        self.checker.source.options.release.unwrap_or(likely)
    }

    /// Whether every release that the module may be for is among these.
    fn surely_minds(self, releases: Releases) -> bool {
        match self.checker.source.options.release {
            Some(release) => releases.include(release),
            None => {
                releases.last == NEWEST
                    && (releases.first == OLDEST || self.checker.enforces(Restriction(releases.first)))
            }
        }
    }
}
