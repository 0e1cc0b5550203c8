//! Names the pass that brought a fault in, or those between which the log cannot decide.

use crate::ide::finding::Finding;
use crate::ir::{Dump, Form, Moment, RegionKind};

/// No more passes are named in a message.
const MOST_NAMED: usize = 6;

/// What the log has shown of one function.
#[derive(Default)]
pub struct Past<'a> {
    /// The last dump of all its blocks.
    whole: Option<&'a Dump>,
    /// Those since then that showed only a loop, or nothing.
    last: Option<&'a Dump>,
    /// The dumps of the passes since `whole` that may have changed it, one for each pass's name.
    unseen: Vec<&'a Dump>,
}

impl<'a> Past<'a> {
    pub fn note(&mut self, log: &[u8], dump: &'a Dump) {
        if dump.kind != RegionKind::Foreign && dump.form != Form::Loop {
            *self = Past { whole: Some(dump), ..Past::default() };
            return;
        }
        let is_repeat = self.last.is_some_and(|last| dump.form == Form::Loop && last.body.of(log) == dump.body.of(log));
        let is_idle = is_repeat && dump.moment() == Some(Moment::After);
        self.last = Some(dump);
        if !is_idle && self.unseen.len() <= MOST_NAMED && self.unseen.iter().all(|it| it.pass() != dump.pass()) {
            self.unseen.push(dump);
        }
    }
}

/// Adds to a new finding's message where it came from, and gives the dump under whose pass it is listed.
pub fn blame<'a>(finding: &mut Finding, dump: &'a Dump, past: &Past<'a>) -> &'a Dump {
    let Some(moment) = dump.moment() else { return dump };
    let previous = past.last.or(past.whole);
    let (culprit, mut source) = match (moment, previous) {
        (Moment::Start, _) => (dump, "already in the input".to_owned()),
        (Moment::Before, Some(previous)) if previous.moment() == Some(Moment::Before) => {
            (previous, format!("first seen after {}", previous.pass()))
        }
        (Moment::Before, _) => (dump, format!("already there before {}", dump.pass())),
        (_, None) => (dump, format!("already in the first dump, after {}", dump.pass())),
        (_, Some(_)) => (dump, format!("first seen after {}", dump.pass())),
    };
    // What is wrong within a line would have shown in an earlier dump of the same loop.
    let is_in_sight =
        dump.form == Form::Loop && past.last.is_none_or(|last| last.form == Form::Loop && last.unit() == dump.unit());
    let before_only =
        past.whole.filter(|whole| whole.moment() == Some(Moment::Before) && culprit.section != dump.section);
    let others = before_only.iter().chain(&past.unseen).filter(|it| !is_in_sight && it.pass() != culprit.pass());
    let mut others: Vec<&str> = others.map(|it| it.pass()).collect();
    if others.len() > MOST_NAMED {
        others.splice(MOST_NAMED.., ["others"]);
    }
    if !others.is_empty() {
        source += &format!("; it may come from {}, of whose work the log shows at most a loop", others.join(" or "));
    }
    finding.diagnostic.message += &format!(" ({source})");
    culprit
}
