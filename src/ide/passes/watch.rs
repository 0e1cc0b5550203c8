//! Knows who has run on each part of a module since it was last in sight, and holds each dump against that.

use std::cell::LazyCell;
use std::mem::take;

use rustc_hash::{FxHashMap, FxHashSet};

use super::contents::{Contents, Item};
use super::interval::{Interval, Suspects, charge};
use super::ledger::{Ledger, Verdict};
use super::numbered::is_number;
use super::pass::Change;
use super::recast::Recast;
use super::sighting::{Actor, MOST_SUSPECTS, Outcome, Print, Prints, Sighting, note};
use super::top_level::TopLevel;
use super::track::Track;
use crate::ir::{Dump, Form, Moment, RegionKind, Scope};
use crate::text::{Span, next_line_start};

pub struct Watch<'a> {
    prints: Prints<'a>,
    functions: FxHashMap<String, Followed<'a>>,
    machine_code: FxHashMap<String, Track<'a>>,
    /// Those that ran on the whole module.
    everywhere: Vec<Actor>,
    /// Those of which the log does not say what they ran on. The next dump is taken to show it.
    somewhere: Vec<Actor>,
    top_level: Option<TopLevel<'a>>,
    interval: Interval,
    recast: Recast<'a>,
}

#[derive(Default)]
struct Followed<'a> {
    track: Track<'a>,
    /// How many of [`Watch::everywhere`] it has been told of.
    told: usize,
}

impl<'a> Watch<'a> {
    pub fn new(prints: Prints<'a>) -> Watch<'a> {
        Watch {
            prints,
            functions: FxHashMap::default(),
            machine_code: FxHashMap::default(),
            everywhere: Vec::new(),
            somewhere: Vec::new(),
            top_level: None,
            interval: Interval::default(),
            recast: Recast::default(),
        }
    }

    /// One log may hold several runs of a compiler.
    pub fn forget_other_module(&mut self, dump: &Dump) {
        let is_other =
            |known: &TopLevel<'_>| dump.kind == RegionKind::Module && !known.is_of_module(self.prints.log, dump.body);
        if dump.moment() == Some(Moment::Start) || self.top_level.as_ref().is_some_and(is_other) {
            *self = Watch::new(self.prints);
        }
    }

    /// The last whole dump of a function, if nothing has changed it since.
    pub fn current(&self, function: &str) -> Option<Print> {
        let track = self.machine_code.get(function).or(self.functions.get(function).map(|it| &it.track))?;
        track.whole.filter(|_| track.actors.is_empty() && track.earlier.is_empty())
    }

    /// Notes that a pass has run on what a dump shows, or else on what its banner names.
    pub fn ran(&mut self, actor: Actor, dump: &Dump, contents: &Contents) {
        self.interval.note(actor, &dump.scope);
        if dump.kind == RegionKind::Module || dump.scope == Scope::Module && !dump.has_items() {
            return self.everywhere.push(actor);
        }
        let shown: Vec<String> = contents.functions().map(|item| self.name_of(item)).collect();
        let functions = if dump.has_items() { &shown } else { dump.scope.functions() };
        if functions.is_empty() && matches!(dump.moment(), Some(Moment::Deleted | Moment::Unprinted)) {
            note(&mut self.somewhere, actor);
        }
        for function in functions {
            let is_compiled =
                dump.form == Form::MachineCode || !dump.has_items() && self.machine_code.contains_key(function);
            let track =
                if is_compiled { self.machine_code.entry(function.clone()).or_default() } else { self.track(function) };
            note(&mut track.actors, actor);
        }
    }

    /// `own` is the pass after which the dump was made.
    pub fn see(&mut self, dump: &Dump, contents: &Contents, own: Option<Actor>, ledger: &mut Ledger<'_>) {
        let prints = self.prints;
        match (dump.form, dump.scope.functions()) {
            (Form::Loop, [function]) => {
                let was_on_loop = |actor| matches!(ledger.scope(actor), Scope::Loop(_));
                let sighting = self.track_in_sight(function).see_loop(prints, function, dump.body, own, was_on_loop);
                ledger.enter(sighting);
            }
            (Form::MachineCode, [function]) => ledger.enter(self.see_machine_code(function, dump.body)),
            (Form::Dump, _) if dump.kind == RegionKind::Module => self.see_module(dump, contents, own, ledger),
            (Form::Dump, _) => {
                for item in contents.functions() {
                    let mut sighting = self.see_function(item, Print::alone(item.lines, Form::Dump));
                    // Its number may have been another's until a function above it was removed.
                    if sighting.outcome == Outcome::Differs
                        && self.interval.may_have_removed()
                        && is_number(&self.name_of(item))
                    {
                        sighting.outcome = Outcome::Unclear;
                    }
                    if own.is_none() && sighting.outcome == Outcome::Same {
                        sighting.actors.retain(|&actor| *ledger.scope(actor) != Scope::Module);
                    }
                    ledger.enter(sighting);
                }
            }
            _ => {}
        }
        self.recast.note(prints.log, dump, contents, own.unwrap_or(Actor::Unprinted));
    }

    fn see_machine_code(&mut self, function: &str, dump: Span) -> Sighting {
        let prints = self.prints;
        let track = self.machine_code.entry(function.to_owned()).or_default();
        let before = track.whole;
        let mut sighting = track.see_whole(prints, function, Print::alone(dump, Form::MachineCode));
        // The first line lists properties, some of which are set by analyses. Those print nothing.
        let code =
            |dump: Span| Print::alone(Span::new(next_line_start(prints.log, dump.start), dump.end), Form::MachineCode);
        if sighting.outcome == Outcome::Differs
            && before.is_some_and(|it| prints.change(None, code(it.lines), code(dump)).is_none())
        {
            sighting.outcome = Outcome::Unclear;
            sighting.earlier.push(Actor::Unprinted);
        }
        sighting
    }

    fn see_module(&mut self, dump: &Dump, contents: &Contents, own: Option<Actor>, ledger: &mut Ledger<'_>) {
        let prints = self.prints;
        let mut before = self.top_level.take();
        let now = TopLevel::of(prints, dump.body, contents, before.as_ref());
        if let Some(before) = &mut before {
            before.renumber(prints.log, &now);
            self.renumber(&now);
        }
        let Suspects { all, adding, removing } = self.interval.close(&dump.scope, ledger);
        let mut sightings = Vec::new();
        if let Some(before) = &before {
            let named = LazyCell::new(|| self.named_globals());
            let came = now.came(prints, before, |name| all.len() > 1 && named.contains(name));
            sightings.extend(came.into_iter().map(|change| charge(change, &all)));
            sightings.extend(now.went(prints, before).into_iter().map(|change| charge(change, &removing)));
        }
        let mut present = FxHashSet::default();
        for item in contents.functions() {
            let function = self.name_of(item);
            let is_new = self.functions.get(&function).is_none_or(|known| known.track.whole.is_none());
            let sighting = self.see_function(item, now.print(item));
            if is_new && before.is_some() {
                let print = now.print(item);
                sightings.extend(prints.change(Some(&function), print.absent(), print).map(|it| charge(it, &adding)));
            } else {
                sightings.push(sighting);
            }
            present.insert(function);
        }
        sightings.extend(self.drop_absent(&present).into_iter().map(|change| charge(change, &removing)));
        // Whatever changes a function may change these too, so they say nothing unless one pass has done it all.
        let is_clear = all.len() == 1 && sightings.iter().all(|sighting| sighting.outcome != Outcome::Unclear);
        if let Some(before) = before.as_ref().filter(|_| is_clear) {
            let is_all = sightings.iter().all(|sighting| sighting.change.is_none());
            sightings.extend(now.other_lines(prints, before, is_all).map(|change| charge(change, &all)));
        }

        let verdict = if before.is_some() { Verdict::Unchanged } else { Verdict::Unclear };
        if let Some(actor) = own.or(all.last().copied()) {
            ledger.judge(actor, verdict);
        }
        sightings.into_iter().for_each(|sighting| ledger.enter(sighting));
        self.top_level = Some(now);
    }

    /// Follows the functions that have only a number to their new one.
    fn renumber(&mut self, now: &TopLevel<'_>) {
        let mut renamed = Vec::new();
        for (old, new) in &now.renumbering {
            let old = self.name_of(old);
            let new = new.as_ref().map_or_else(|| format!("{old}.old"), |new| self.name_of(new));
            renamed.extend(self.functions.remove(&old).map(|followed| (new, followed)));
        }
        self.functions.extend(renamed);
    }

    /// Forgets the functions that a module no longer has.
    fn drop_absent(&mut self, present: &FxHashSet<String>) -> Vec<Change> {
        let gone = self.functions.extract_if(|function, _| !present.contains(function));
        let mut gone: Vec<(String, Print)> =
            gone.filter_map(|(function, it)| Some((function, it.track.whole?))).collect();
        gone.sort_by_key(|(_, print)| print.lines);
        gone.into_iter()
            .filter_map(|(function, print)| self.prints.change(Some(&function), print, print.absent()))
            .collect()
    }

    fn see_function(&mut self, item: &Item, now: Print) -> Sighting {
        let prints = self.prints;
        let function = self.name_of(item);
        let whole = self.functions.get(&function).and_then(|known| known.track.whole);
        let mut sighting = self.track_in_sight(&function).see_whole(prints, &function, now);
        if let Some(whole) = whole.filter(|_| sighting.outcome == Outcome::Differs) {
            let recasting = self.recast.actors(prints, whole.lines);
            if !recasting.is_empty() && !self.recast.lost_a_call(prints, whole.lines, now.lines) {
                sighting.outcome = Outcome::Unclear;
            }
            recasting.into_iter().for_each(|actor| note(&mut sighting.earlier, actor));
        }
        sighting
    }

    /// Those that the functions named when they were last in sight.
    fn named_globals(&self) -> FxHashSet<&'a [u8]> {
        let wholes = self.functions.values().filter_map(|known| known.track.whole);
        wholes.flat_map(|whole| self.prints.printer.globals_in(whole.lines.of(self.prints.log))).collect()
    }

    fn name_of(&self, item: &Item) -> String {
        self.prints.printer.plain_name(item.name.of(self.prints.log))
    }

    fn track(&mut self, function: &str) -> &mut Track<'a> {
        let known = self.functions.entry(function.to_owned()).or_default();
        let untold = &self.everywhere[known.told..];
        for &actor in &untold[untold.len().saturating_sub(MOST_SUSPECTS)..] {
            note(&mut known.track.actors, actor);
        }
        known.told = self.everywhere.len();
        &mut known.track
    }

    fn track_in_sight(&mut self, function: &str) -> &mut Track<'a> {
        let somewhere = take(&mut self.somewhere);
        let track = self.track(function);
        track.actors.splice(..0, somewhere);
        track
    }
}
