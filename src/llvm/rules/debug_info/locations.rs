//! A function's subprogram, and the locations of its instructions, which must lie in it.

use std::collections::BTreeMap;

use super::flaw::{Judge, diagnostic, with_fixes};
use super::scopes::End;
use super::wording::{blaming, key, named, pointing_to, shown, what_it_is};
use super::{ownership, repairs};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Described, Global, Node};
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::tables::debug_links::LOCATION;
use crate::llvm::tables::node_kinds::Kind;
use crate::llvm::tables::releases::Releases;
use crate::llvm::tables::restrictions::CALLS_AS_RECORDS;
use crate::text::Span;

/// What is known to be right in a function.
#[derive(Default)]
pub struct Located<'a> {
    pub subprogram: Option<Node<'a>>,
    /// Where each numbered location that lies in it is used, and its number. In the order of the text.
    sound: Vec<(u32, u32)>,
}

impl Located<'_> {
    /// A location for what stands at `span`: that of the code before it, or else after it.
    pub fn near(&self, span: Span) -> Option<String> {
        let after = self.sound.partition_point(|&(start, _)| start < span.start);
        let neighbour = self.sound.get(after.saturating_sub(1)).map(|(_, number)| format!("!{number}"));
        neighbour.or_else(|| Some(format!("!DILocation(line: 0, scope: !{})", self.subprogram?.number?)))
    }
}

/// The uses of locations, by the subprogram in which they lie.
type Uses<'a> = BTreeMap<u32, Vec<(Span, Node<'a>)>>;

pub fn check<'a>(judge: Judge<'a>, body: &'a Body<'a>) -> Located<'a> {
    let attachments = body.header.map(|header| ownership::attachments(judge, header)).unwrap_or_default();
    let mut uses = Uses::new();
    let mut strays = Vec::new();
    for site in body.sites() {
        gather(judge, site, !attachments.is_empty(), &mut uses, &mut strays);
    }
    let mut located = Located::default();
    if let Some((header, attachment)) = body.header.zip(attachments.first()) {
        let subprogram = judge.home.follow(&attachment.node.metadata);
        let objection = ownership::objection(judge, header, attachment, subprogram);
        let meant = sole_subprogram(judge, &uses).filter(|it| it.number != subprogram.number);
        let span = attachment.node.span;
        if let Some(objection) = objection.or_else(|| contradicted(header, span, subprogram, meant?, &uses)) {
            let fix = meant.and_then(|it| repairs::refer_to(span, it));
            judge.warn(with_fixes(
                objection,
                fix.or_else(|| uses.is_empty().then(|| repairs::remove_attachment(judge.home.text, attachment))),
            ));
        } else if let Some(own) = subprogram.number.filter(|_| subprogram.kind() == Kind::Subprogram) {
            let sound = uses.remove(&own).unwrap_or_default();
            check_keys(judge, subprogram, &sound);
            located.sound = sound.iter().filter_map(|(span, it)| Some((span.start, it.number?))).collect();
            located.subprogram = Some(subprogram);
            uses.iter()
                .for_each(|(&other, uses)| foreign(judge, &located, subprogram, judge.home.numbered(other), uses));
        }
    }
    for extra in attachments.iter().skip(1) {
        let fix = repairs::remove_attachment(judge.home.text, extra);
        judge.warn(diagnostic(extra.span(), "a function has only one `!dbg`").with_fix(fix));
    }
    strays.into_iter().for_each(|stray| no_location(judge, &located, stray));
    located
}

fn gather<'a>(
    judge: Judge<'a>,
    site: Site<'a>,
    has_subprogram: bool,
    uses: &mut Uses<'a>,
    strays: &mut Vec<Described<'a>>,
) {
    let text = judge.home.text;
    let mut add = |span: Span, location: Node<'a>| match judge.scopes.end(location) {
        End::Subprogram(number) => uses.entry(number).or_default().push((span, location)),
        End::Cycle(number) if has_subprogram => judge.checker.note(cycle(span, number)),
        End::Cycle(_) | End::Unknown => {}
    };
    if let Some(attachment) = site.instruction.location(text) {
        let location = judge.home.follow(&attachment.node.metadata);
        let is_record = site.instruction.describes().is_some() && judge.release() >= CALLS_AS_RECORDS.0;
        match location.kind() {
            Kind::Location if is_record => {}
            Kind::Location => add(attachment.node.span, location),
            Kind::Unknown => {}
            _ => strays.push((&attachment.node).into()),
        }
    }
    for attachment in site.instruction.attachments.iter().filter(|it| it.kind_span.of(text) == b"!llvm.loop") {
        let properties = judge.home.follow(&attachment.node.metadata).entries().skip(1).take(16);
        properties.filter(|it| it.kind() == Kind::Location).for_each(|location| add(attachment.kind_span, location));
    }
}

fn cycle(span: Span, number: u32) -> Diagnostic {
    let message =
        format!("the scopes around this location come back to `!{number}`, so LLVM never finishes reading it");
    Diagnostic::new(Code::InvalidMetadata, span, message)
        .related_symbol(key(number), "this lies within itself")
        .once_for(key(number))
}

fn sole_subprogram<'a>(judge: Judge<'a>, uses: &Uses<'a>) -> Option<Node<'a>> {
    uses.keys().next().filter(|_| uses.len() == 1).map(|&number| judge.home.numbered(number))
}

/// The objection to a function's subprogram that all its locations raise, unless they are more likely wrong.
fn contradicted(
    function: &Global,
    span: Span,
    attached: Node<'_>,
    meant: Node<'_>,
    uses: &Uses<'_>,
) -> Option<Diagnostic> {
    let has_its_name = |it| ownership::namesake(it).is_some_and(|key| key.name == function.name);
    let is_likely = has_its_name(meant) || uses.values().any(|uses| uses.len() > 1);
    (attached.kind() == Kind::Subprogram && !has_its_name(attached) && is_likely).then(|| {
        let message =
            format!("this function's subprogram is {}, but its locations lie in {}", named(attached), named(meant));
        pointing_to(diagnostic(span, message), meant, "they lie in this one")
    })
}

/// One warning for all the locations that lie in `other`.
fn foreign(judge: Judge<'_>, located: &Located<'_>, own: Node<'_>, other: Node<'_>, uses: &[(Span, Node<'_>)]) {
    let (span, location) = uses[0];
    let how = if location.has("inlinedAt") { "was inlined into" } else { "lies in" };
    let message = format!("{} {how} {}, but this function is {}", shown(location), named(other), named(own));
    let mut warning = pointing_to(diagnostic(span, message), location, "its scope is given here");
    let culprit = outermost_block(location).unwrap_or(location);
    if culprit.number != location.number {
        warning = pointing_to(warning, culprit, "that leads to this block");
    }
    for &(span, _) in uses.iter().skip(1).take(5) {
        warning = warning.related(span, "this location lies there too");
    }
    let mut rewrite = Rewrite::default();
    // A loop's locations stand in its node, which is not edited here.
    for &(span, _) in uses.iter().filter(|(span, _)| span.of(judge.home.text) != b"!llvm.loop") {
        located.near(span).into_iter().for_each(|near| rewrite.replace(span, near));
    }
    let title = if located.sound.is_empty() { "Use a location in this function" } else { "Use the location beside it" };
    let replaced = (rewrite != Rewrite::default()).then(|| Fix::new(title, rewrite));
    let misplaced = |node: Node<'_>| misscoped(node, own, other).zip(node.number);
    let moved = misplaced(culprit).or_else(|| misplaced(location)).zip(own.number);
    judge.warn(warning.fixed_by(move |_, module| {
        let moved = moved.and_then(|((scope, node), own)| {
            let mut rewrite = Rewrite::default();
            rewrite.elsewhere.push((module.lookup(&key(node))?.chunk as usize, scope, format!("!{own}")));
            Some(Fix::new(format!("Change the scope of `!{node}` to `!{own}`"), rewrite))
        });
        moved.into_iter().chain(replaced.clone()).collect()
    }));
}

/// The block around a location that lies directly in a subprogram.
fn outermost_block(location: Node<'_>) -> Option<Node<'_>> {
    const DEEPEST: usize = 64;
    let outward = std::iter::successors(Some(location.link("scope")), |scope| Some(scope.link("scope")));
    let mut blocks = outward.take(DEEPEST).take_while(|scope| scope.kind() == Kind::LexicalBlock);
    blocks.find(|block| block.link("scope").kind() == Kind::Subprogram && !location.has("inlinedAt"))
}

/// Where a location or a block names its scope, if its line says that it was meant for `own`.
fn misscoped(node: Node<'_>, own: Node<'_>, other: Node<'_>) -> Option<Span> {
    let [line, own, other] = [node, own, other].map(|it| it.number_in("line"));
    let is_ours = own? <= line? && !(own?..=line?).contains(&other?);
    Some(node.field("scope").filter(|_| is_ours && !node.has("inlinedAt"))?.value.span)
}

/// A location has an `atomGroup` only in a subprogram that has `keyInstructions`.
fn check_keys(judge: Judge<'_>, own: Node<'_>, uses: &[(Span, Node<'_>)]) {
    for &(span, location) in
        uses.iter().filter(|(span, it)| it.has("atomGroup") && span.of(judge.home.text) != b"!llvm.loop")
    {
        let subprogram = judge.scopes.owner(location).map_or(own, |number| judge.home.numbered(number));
        if !subprogram.has("keyInstructions") && location.number_in("atomGroup") != Some(0) {
            let message = format!(
                "{} has an `atomGroup:`, but {} lacks `keyInstructions: true`",
                shown(location),
                named(subprogram)
            );
            judge.warn_in(Releases::since(21), blaming(diagnostic(span, message), subprogram, "keys"));
        }
    }
}

/// Reports what stands for a location and is none.
pub fn no_location(judge: Judge<'_>, located: &Located<'_>, written: Described<'_>) {
    let node = judge.home.follow(written.metadata);
    let message = format!("the location of an instruction must be {}, but {}", LOCATION.noun, what_it_is(node));
    let fix = located.near(written.span).map(|near| repairs::replace(written.span, near));
    judge.warn(with_fixes(blaming(diagnostic(written.span, message), node, "location"), fix));
}
