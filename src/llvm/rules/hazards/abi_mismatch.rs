//! `abi-mismatch`: a call passes its arguments in another way than its callee takes them.

use super::author::Author;
use super::scene::Scene;
use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Source};
use crate::llvm::edit::globals::Home;
use crate::llvm::model::{Call, GlobalSummary, PlacedAttribute, of_parameter};
use crate::llvm::rules::attributes::OfCall;
use crate::llvm::rules::body::Site;
use crate::text::Span;

/// The attributes that say where an argument is. Both sides must have them.
const PLACING: [&str; 3] = ["byval", "sret", "inreg"];
/// The attributes by which a callee relies on its caller. A caller may do more than that.
const EXTENDING: [&str; 2] = ["signext", "zeroext"];

pub fn check<'a>(scene: &'a Scene<'a>, site: Site<'a>) {
    let Some(call) = site.instruction.call() else { return };
    let Some((key, callee)) = scene.callee(site) else { return };
    let called = Called { site, call, key, callee };
    // An optimiser's own calls of the C library, and a compiler's of its runtime, leave registers to the declaration.
    let is_generated = || scene.author == Author::Optimiser || key.name.text().is_some_and(|it| it.starts_with("__"));
    let is_excused = |it: &Disagreement| callee.is_declaration && is_generated() && it.is_only_of_registers();
    let convention = called.other_convention();
    let mut arguments = called.other_attributes();
    arguments.retain(|it| !is_excused(it));
    if let Some(warning) = called.warning(convention, arguments) {
        scene.warn(site, warning);
    }
}

#[derive(Clone, Copy)]
struct Called<'a> {
    site: Site<'a>,
    call: &'a Call,
    key: &'a Key,
    callee: &'a GlobalSummary,
}

/// An argument whose attributes are not its parameter's.
struct Disagreement {
    index: usize,
    span: Span,
    ty_end: u32,
    lacking: Vec<&'static str>,
    has_alignment: bool,
    /// Each with its place.
    extra: Vec<(&'static str, Span)>,
}

impl Called<'_> {
    /// The call's own, if that is not the callee's.
    fn other_convention(self) -> Option<&'static str> {
        let own = self.call.convention.map_or("ccc", |convention| convention.name);
        let both = [own, self.callee.convention];
        // On ARM, C's convention is one of those with a name of their own.
        let are_both_c = both.iter().all(|name| *name == "ccc" || name.starts_with("arm_a"));
        (own != self.callee.convention && !are_both_c && !both.contains(&"cc")).then_some(own)
    }

    fn other_attributes(self) -> Vec<Disagreement> {
        let counts = |name: &&str| PLACING.contains(name) || EXTENDING.contains(name);
        let declared = self.callee.attributes.of_parameters();
        let mut declared = declared.filter_map(|(index, it)| Some((index, it.keyword().filter(counts)?))).peekable();
        let is_placing = |it: &PlacedAttribute| it.attribute.keyword().is_some_and(|name| PLACING.contains(&name));
        if declared.peek().is_none() && !self.call.attributes.iter().any(is_placing) {
            return Vec::new();
        }
        let fixed = self.site.result_and_fixed_count().map_or(0, |(_, fixed)| fixed);
        let mut found = Vec::new();
        for (index, argument) in self.site.instruction.arguments().iter().enumerate().take(fixed) {
            let wanted: Vec<&str> = std::iter::from_fn(|| Some(declared.next_if(|it| it.0 == index)?.1)).collect();
            let own = of_parameter(&self.call.attributes, index);
            let written = own.iter().filter_map(|it| Some((it.attribute.keyword().filter(counts)?, it.span)));
            let lacking: Vec<&str> =
                wanted.iter().copied().filter(|name| written.clone().all(|it| it.0 != *name)).collect();
            let lacks_extension = lacking.iter().any(|name| EXTENDING.contains(name));
            let is_extra = |name: &str| !wanted.contains(&name) && (PLACING.contains(&name) || lacks_extension);
            let extra: Vec<(&str, Span)> = written.filter(|it| is_extra(it.0)).collect();
            if !lacking.is_empty() || !extra.is_empty() {
                let span = argument.whole_span();
                let ty_end = argument.ty_span.end;
                let has_alignment = own.iter().any(|it| it.attribute.keyword() == Some("align"));
                found.push(Disagreement { index, span, ty_end, lacking, has_alignment, extra });
            }
        }
        // A call of another type is another mistake, and its arguments are not these parameters.
        if OfCall::new(self.site).and_then(OfCall::direct_callee).is_some() { found } else { Vec::new() }
    }

    fn warning(self, convention: Option<&str>, arguments: Vec<Disagreement>) -> Option<Diagnostic> {
        let Called { key, callee, .. } = self;
        let (span, message) = match (convention, arguments.first()) {
            (Some(own), _) => {
                let outcome = match callee.is_declaration {
                    true => "its arguments may be passed in the wrong places",
                    false => "the optimiser turns it into `unreachable`",
                };
                let [own, wanted] = [own, callee.convention].map(described);
                let span = self.call.convention.map_or(self.call.callee.span, |it| it.span);
                (span, format!("`{key}` has {wanted}, but this call has {own}, so {outcome}"))
            }
            (None, Some(first)) => (first.span, first.message(key)?),
            (None, None) => return None,
        };
        let convention = convention.map(|_| self.convention_place());
        let key = key.clone();
        let warning = Diagnostic::new(Code::AbiMismatch, span, message).related_symbol(key.clone(), "declared here");
        Some(warning.fixed_by(move |source, module| {
            let Some(home) = Home::of(source, module, &key) else { return Vec::new() };
            let mut rewrite = Rewrite::default();
            if let Some(place) = convention {
                let wanted = home.global.convention.map(|it| [b" ", it.span.of(home.text)].concat());
                rewrite.replace(place, &wanted.unwrap_or_default()[..]);
            }
            arguments.iter().for_each(|argument| argument.mend(source, home, &mut rewrite));
            let what = if convention.is_some() { "calling convention" } else { "attributes" };
            vec![Fix::new(format!("Copy the {what} of `{key}`"), rewrite)]
        }))
    }

    /// From the end of the opcode and its flags, to that of the convention if one is written.
    fn convention_place(self) -> Span {
        let start = self.site.instruction.opcode_and_words().end;
        Span::new(start, self.call.convention.map_or(start, |it| it.span.end))
    }
}

impl Disagreement {
    fn is_only_of_registers(&self) -> bool {
        self.extra.is_empty() && self.lacking.iter().all(|name| *name == "inreg" || EXTENDING.contains(name))
    }

    fn message(&self, callee: &Key) -> Option<String> {
        let (name, difference) = match (self.lacking.first(), self.extra.first()) {
            (Some(name), _) => {
                (*name, format!("`{callee}` takes this argument as `{name}`, but the call does not say so"))
            }
            (None, Some((name, _))) => {
                (*name, format!("the call passes this argument as `{name}`, but `{callee}` does not say so"))
            }
            (None, None) => return None,
        };
        let outcome = match name {
            "byval" => "one side may mean a copy where the other means an address",
            "sret" | "inreg" => "it may be put in one place and read from another",
            _ => "the upper bits of its register may be garbage",
        };
        Some(format!("{difference}; {outcome}"))
    }

    fn mend(&self, source: Source<'_>, callee: Home<'_>, rewrite: &mut Rewrite) {
        for (_, span) in &self.extra {
            let blank = u32::from(source.text[..span.start as usize].ends_with(b" "));
            rewrite.remove(Span::new(span.start - blank, span.end));
        }
        // The alignment of a `byval` says where its copy is put.
        let needs_alignment = self.lacking.contains(&"byval") && !self.has_alignment;
        let is_needed = |name: &str| self.lacking.contains(&name) || (name == "align" && needs_alignment);
        let declared = of_parameter(&callee.global.attributes, self.index).iter();
        for placed in declared.filter(|it| it.attribute.keyword().is_some_and(is_needed)) {
            rewrite.insert(self.ty_end, &[b" ", placed.span.of(callee.text)].concat()[..]);
        }
    }
}

fn described(convention: &str) -> String {
    if convention == "ccc" { "C's convention".to_owned() } else { format!("`{convention}`") }
}
