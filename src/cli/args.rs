//! The commands and their flags. The comments here are the text of `--help`.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, ColorChoice, Parser, Subcommand, ValueEnum};

use super::output::Format;
use crate::api::{Code, Denial, Language, Level, parse_code, parse_release};
use crate::config::Config;

const EXAMPLES: &str = "\
Examples:
  phiscope check                      check every .ll and .bril file below this folder
  phiscope check --fix out.ll         repair what has only one sensible repair
  phiscope explain use-not-dominated  what a code means, with an example
  phiscope passes opt.log             find the pass that broke a function
  phiscope cfg out.ll | dot -Tsvg     draw a function

Exit status: 0 if no error remains, 1 if one does, 2 if the command could not do its job.";

const CHECK_EXAMPLES: &str = "\
Examples:
  phiscope check src/ out.ll                   a folder and a file
  clang -S -emit-llvm -o - a.c | phiscope check -
  phiscope check --fragment pasted.ll          a function without its module
  phiscope check --diff --unsafe-fixes out.ll  see every repair before you take it
  phiscope check --deny warnings --format github

The nearest phiscope.toml above a file gives its settings, and flags override them.";

const EXPLAIN_EXAMPLES: &str = "\
Examples:
  phiscope explain                                list the codes
  phiscope explain phi-missing-incoming
  phiscope explain 'does not dominate all uses'   look up a message of LLVM's";

const CFG_EXAMPLES: &str = "\
Examples:
  phiscope cfg out.ll --function main | dot -Tsvg > main.svg
  phiscope cfg out.ll --view dominators --format mermaid
  phiscope cfg opt.log --line 5200     the function of one dump in a log";

const SSA_EXAMPLES: &str = "\
Examples:
  phiscope ssa to --form phi loop.bril
  phiscope ssa to loop.bril | phiscope check --ssa -
  phiscope ssa to loop.bril | phiscope ssa from -";

const PASSES_EXAMPLES: &str = "\
Examples:
  opt -O2 -print-after-all in.ll -disable-output 2> opt.log
  phiscope passes opt.log
  phiscope passes --diff opt.log | less";

/// Checks and repairs textual SSA: LLVM IR and Bril
#[derive(Parser)]
#[command(name = "phiscope", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// When to use colour; `auto` honours NO_COLOR and pipes
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
pub enum Command {
    /// Report every mistake in files, folders or standard input, and repair them
    #[command(after_help = CHECK_EXAMPLES)]
    Check(Check),
    /// Say what a code means, with a wrong example and a right one
    #[command(after_help = EXPLAIN_EXAMPLES)]
    Explain(Explain),
    /// Give files LLVM's own spacing and indentation; comments and blank lines stay
    #[command(after_help = "Examples:\n  phiscope fmt tests/\n  phiscope fmt --check .")]
    Fmt(Fmt),
    /// Print functions' control-flow graphs or dominator trees
    #[command(after_help = CFG_EXAMPLES)]
    Cfg(Cfg),
    /// Convert a Bril program to or from SSA form
    #[command(subcommand, after_help = SSA_EXAMPLES)]
    Ssa(Ssa),
    /// List the passes of a log, and find the first that broke the IR
    #[command(after_help = PASSES_EXAMPLES)]
    Passes(Passes),
    /// Serve an editor by the Language Server Protocol
    Lsp {
        /// Use standard input and output, which is the only transport
        #[arg(long)]
        stdio: bool,
        /// Leave when this process ends
        #[arg(long = "clientProcessId", value_name = "PID")]
        client_process: Option<i32>,
    },
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(phiscope completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[command(group(ArgGroup::new("repair").multiple(true)))]
pub struct Check {
    /// Files, folders (their .ll and .bril files, but for untracked ones that git ignores), or - for standard input
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    /// The form of the report
    #[arg(long, default_value = "human", default_value_if("diff", "true", "short"))]
    pub format: Format,
    /// Apply the safe fixes in place; with - the result goes to standard output
    #[arg(long, group = "repair")]
    pub fix: bool,
    /// Print what --fix would change, and change nothing
    #[arg(long, group = "repair")]
    pub diff: bool,
    /// With --fix or --diff: also each error's first fix that has to guess
    #[arg(long, requires = "repair")]
    pub unsafe_fixes: bool,
    /// What the report calls standard input
    #[arg(long, value_name = "NAME")]
    pub stdin_name: Option<PathBuf>,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct Explain {
    /// A code, or a message of LLVM's
    pub code: Vec<String>,
    /// Print every explanation, as one Markdown page
    #[arg(long, conflicts_with = "code")]
    pub all: bool,
}

#[derive(Args)]
pub struct Fmt {
    /// Files, folders, or - for standard input, whose result goes to standard output
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Print what would change, and change nothing
    #[arg(long)]
    pub check: bool,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub language: DialectFlag,
}

#[derive(Args)]
pub struct Cfg {
    /// A file, or - for standard input
    pub file: PathBuf,
    /// Only the function of this name [default: all]
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    /// Only the function at this line
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub line: Option<u32>,
    /// Which edges to draw
    #[arg(long, default_value = "cfg")]
    pub view: View,
    /// The language of the picture
    #[arg(long, default_value = "dot")]
    pub format: Notation,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum View {
    Cfg,
    Dominators,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Notation {
    Dot,
    Mermaid,
    Json,
}

#[derive(Subcommand)]
pub enum Ssa {
    /// Print the program in pruned SSA form
    To {
        /// How values are merged where paths meet
        #[arg(long, default_value = "set-get")]
        form: Form,
        /// A Bril file, or - for standard input
        file: PathBuf,
    },
    /// Print the program with copies in place of `phi`, `set` and `get`
    From {
        /// A Bril file, or - for standard input
        file: PathBuf,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Form {
    SetGet,
    Phi,
}

#[derive(Args)]
pub struct Passes {
    /// What -print-after-all, -print-before-all or -print-changed printed, or - for standard input
    pub log: PathBuf,
    /// Show what each pass changed
    #[arg(long)]
    pub diff: bool,
    /// Leave out the passes that changed nothing
    #[arg(long)]
    pub changed: bool,
    /// Only the passes that ran on this function or changed it; its name may be demangled
    #[arg(long, value_name = "NAME")]
    pub function: Vec<String>,
    /// Only the runs of this pass, such as LICMPass or licm
    #[arg(long, value_name = "NAME")]
    pub pass: Vec<String>,
    /// How to print the passes
    #[arg(long, value_enum, default_value = "human")]
    pub format: Listing,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Listing {
    Human,
    Json,
}

/// How far `phiscope.toml` counts for the paths on the command line.
#[derive(Args, Clone, Copy, Default)]
pub struct Selection {
    /// Skip what `exclude` in phiscope.toml names, even if it is named here
    #[arg(long)]
    pub force_exclude: bool,
    /// Read no phiscope.toml
    #[arg(long)]
    pub isolated: bool,
}

#[derive(Args)]
pub struct DialectFlag {
    /// The language of the input [default: by extension, else by content]
    #[arg(long, value_parser = PossibleValuesParser::new(Language::all().map(Language::name)))]
    dialect: Option<String>,
}

impl DialectFlag {
    pub fn chosen(&self) -> Option<Language> {
        Language::named(self.dialect.as_deref()?)
    }
}

/// The flags that override `phiscope.toml`.
#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    #[command(flatten)]
    pub language: DialectFlag,
    /// Report what this LLVM release, 14 to 23, cannot read
    #[arg(long, value_name = "N", value_parser = parse_release)]
    llvm_version: Option<u8>,
    /// Names that the text does not define (@g, %T, !0, #0) are no error
    #[arg(long)]
    fragment: bool,
    /// Bril: also demand single assignment and dominance
    #[arg(long)]
    ssa: bool,
    /// Do not report this code
    #[arg(long, value_name = "CODE", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = WithCodes(parse_code))]
    allow: Vec<Code>,
    /// Report this code, or all `warnings`, as errors
    #[arg(long, value_name = "CODE|warnings", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = WithCodes(str::parse::<Denial>))]
    deny: Vec<Denial>,
}

impl Settings {
    pub fn over(&self, mut config: Config) -> Config {
        config.options.release = self.llvm_version.or(config.options.release);
        config.options.fragment |= self.fragment;
        config.options.ssa |= self.ssa;
        config.levels.codes.extend(self.allow.iter().map(|&code| (code, Level::Allow)));
        self.deny.iter().for_each(|denial| denial.apply(&mut config.levels));
        config
    }
}

/// A parser with our own message for an unknown code, which still lets a shell complete the codes.
#[derive(Clone)]
struct WithCodes<T>(fn(&str) -> Result<T, String>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for WithCodes<T> {
    type Value = T;

    fn parse_ref(&self, command: &clap::Command, flag: Option<&clap::Arg>, value: &OsStr) -> Result<T, clap::Error> {
        self.0.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = Code::ALL.iter().map(|code| code.name()).chain(["warnings"]);
        Some(Box::new(names.filter(|name| self.0(name).is_ok()).map(PossibleValue::new)))
    }
}
