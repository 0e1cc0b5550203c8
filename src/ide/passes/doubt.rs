//! Says whose work a change may be, where the log cannot tell.

use super::pass::Pass;

/// No more passes are named.
const MOST_NAMED: usize = 6;

/// `pass` is one of `passes`. `None` if what it shows is certainly its own work.
pub fn doubt(passes: &[Pass], pass: &Pass) -> Option<String> {
    let others = pass.suspects.iter().map(|&suspect| &passes[suspect]).filter(|other| other.banner != pass.banner);
    let mut names: Vec<String> = Vec::new();
    for other in others {
        let name = if other.name == pass.name { format!("another run of {}", other.name) } else { other.name.clone() };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.len() > MOST_NAMED {
        names.splice(..names.len() - MOST_NAMED, ["earlier passes".to_owned()]);
        names.rotate_left(1);
    }
    names.extend(pass.follows_unprinted.then(|| "passes that the log leaves out".to_owned()));
    let (last, first) = names.split_last()?;
    let names = if first.is_empty() { last.clone() } else { format!("{} or {last}", first.join(", ")) };
    let how_much = if pass.changed == Some(true) { "some of it may be" } else { "it may be" };
    Some(format!("{how_much} the work of {names}"))
}
