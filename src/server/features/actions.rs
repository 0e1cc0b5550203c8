//! Quick fixes, refactorings and fix-all.

use std::time::{Duration, Instant};

use serde_json::json;
use similar::{Algorithm, DiffTag};
use tower_lsp::lsp_types::*;

use super::diagnostics::diagnostic;
use super::reductions;
use crate::api::editor::refactorings;
use crate::api::{self, Boldness, Change, Edit, Finding, Severity, Span, fixes};
use crate::server::view::View;

pub const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.phiscope");
/// The command that carries an edit, for a client that knows only commands.
pub const APPLY: &str = "phiscope.applyEdit";

/// Selecting a whole file must not work out the fixes of all its errors.
const MOST_FINDINGS: usize = 16;

pub fn actions(view: &View, range: Range, context: &CodeActionContext) -> CodeActionResponse {
    let is_wanted = |kind: &CodeActionKind| {
        let is_within = |outer: &CodeActionKind| {
            kind.as_str().strip_prefix(outer.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        context.only.as_ref().is_none_or(|only| only.iter().any(is_within))
    };
    let selection = view.span(range);
    let mut actions = Vec::new();
    if is_wanted(&CodeActionKind::QUICKFIX) {
        actions.extend(findings_at(view, selection, context).into_iter().flat_map(|it| quick_fixes(view, it)));
    }
    if is_wanted(&CodeActionKind::REFACTOR_REWRITE) {
        let offered = refactorings(&view.snapshot, selection).into_iter();
        actions.extend(offered.map(|change| action(view, change, CodeActionKind::REFACTOR_REWRITE)));
    }
    if is_wanted(&FIX_ALL) {
        actions.extend(fix_all_action(view, context.only.is_some()));
    }
    // Several diagnostics may have one fix, which may be a refactoring too.
    let mut distinct: Vec<CodeAction> = Vec::new();
    for action in actions {
        match distinct.iter_mut().find(|it| it.title == action.title && it.edit == action.edit) {
            Some(first) => {
                first.diagnostics.iter_mut().for_each(|all| all.extend(action.diagnostics.iter().flatten().cloned()))
            }
            None => distinct.push(action),
        }
    }
    if is_wanted(&CodeActionKind::REFACTOR_REWRITE) {
        let place = distinct.iter().take_while(|it| it.kind != Some(FIX_ALL)).count();
        distinct.splice(place..place, reductions::actions(view, selection.start));
    }
    distinct
        .into_iter()
        .map(|action| if view.client.action_literals { action.into() } else { command(action) })
        .collect()
}

/// The findings that the client names, and then those that the selection touches; the gravest first.
fn findings_at<'a>(view: &'a View, selection: Span, context: &CodeActionContext) -> Vec<&'a Finding> {
    let named: Vec<Span> = context.diagnostics.iter().take(MOST_FINDINGS).map(|it| view.span(it.range)).collect();
    let mut found: Vec<&Finding> =
        view.findings().iter().filter(|it| it.span.meets(selection) || named.contains(&it.span)).collect();
    found.sort_by_key(|it| (!named.contains(&it.span), std::cmp::Reverse(it.severity), !it.span.meets(selection)));
    found.truncate(MOST_FINDINGS);
    found
}

fn quick_fixes(view: &View, finding: &Finding) -> Vec<CodeAction> {
    view.snapshot.check_cancelled();
    let fix = |(rank, change): (usize, Change)| CodeAction {
        diagnostics: Some(vec![diagnostic(view, finding)]),
        is_preferred: view.client.preferred_actions.then_some(rank == 0),
        ..action(view, change, CodeActionKind::QUICKFIX)
    };
    fixes(&view.snapshot, finding).into_iter().enumerate().map(fix).collect()
}

fn action(view: &View, change: Change, kind: CodeActionKind) -> CodeAction {
    let edit = Some(view.workspace_edit(&change.edits));
    CodeAction { title: change.title, kind: Some(kind), edit, ..CodeAction::default() }
}

/// Its edit checks the whole document anew, so it waits to be asked for by kind, or to be resolved.
fn fix_all_action(view: &View, is_asked_for: bool) -> Option<CodeAction> {
    let action = CodeAction { title: "Apply all safe fixes".to_owned(), kind: Some(FIX_ALL), ..CodeAction::default() };
    // Among many findings there is probably a safe fix, and looking would take too long.
    let may_have_work = || {
        let findings = view.findings().iter().filter(|finding| finding.severity > Severity::Hint);
        let has_safe_fix = |finding: &Finding| fixes(&view.snapshot, finding).iter().any(|change| change.safe);
        findings.clone().take(MOST_FINDINGS).any(has_safe_fix) || findings.count() > MOST_FINDINGS
    };
    if is_asked_for {
        Some(CodeAction { edit: Some(fix_all(view)?), ..action })
    } else {
        (view.client.resolves_actions && may_have_work()).then(|| CodeAction { data: Some(json!(view.uri)), ..action })
    }
}

pub fn document_to_fix(unresolved: &CodeAction) -> Option<Url> {
    unresolved.data.as_ref()?.as_str()?.parse().ok()
}

pub fn fix_all(view: &View) -> Option<WorkspaceEdit> {
    view.findings().first()?;
    let fixed = api::fix_all(&view.snapshot, &view.state.checks.levels, Boldness::Safe)?;
    Some(view.workspace_edit(&changed_lines(view.snapshot.text(), &fixed.text)))
}

/// Replacing only the lines that differ keeps the editor's cursor, folds and marks in place.
fn changed_lines(old: &[u8], new: &[u8]) -> Vec<Edit> {
    let [old, new] = [old, new].map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    // After the deadline the edits are coarser, and still right.
    let deadline = Instant::now() + Duration::from_secs(1);
    let mut edits = Vec::new();
    let mut offset = 0;
    for step in similar::capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(deadline)) {
        let (tag, removed, inserted) = step.as_tag_tuple();
        let end = offset + old[removed].iter().map(|line| line.len()).sum::<usize>();
        if tag != DiffTag::Equal {
            edits.push(Edit::new(Span::from(offset..end), new[inserted].concat()));
        }
        offset = end;
    }
    edits
}

fn command(action: CodeAction) -> CodeActionOrCommand {
    let apply = || Command::new(action.title, APPLY.to_owned(), Some(vec![json!(action.edit)]));
    action.command.unwrap_or_else(apply).into()
}

pub fn edit_to_apply(mut command: ExecuteCommandParams) -> Option<WorkspaceEdit> {
    serde_json::from_value(command.arguments.pop().filter(|_| command.command == APPLY)?).ok()
}
