//! Whole statements with holes in them, which completion offers as snippets.

use super::Part;

#[derive(Clone, Copy, Debug)]
pub struct Template {
    /// What the user types to find it.
    pub prefix: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
    /// Each hole is written `‹text›`. Holes of equal text are filled together, and `‹›` is where the cursor
    /// ends. Lines after the first have the indentation that the formatter gives them.
    pub body: &'static str,
}

impl Template {
    pub fn parts(&self) -> Vec<Part> {
        // The cursor's last place is hole 0.
        let mut holes = vec![""];
        let mut parts = Vec::new();
        for (index, piece) in self.body.split(['‹', '›']).enumerate() {
            let is_hole = index % 2 == 1;
            if !is_hole {
                parts.push(Part::Text(piece.to_owned()));
                continue;
            }
            let number = holes.iter().position(|hole| *hole == piece).unwrap_or(holes.len());
            if number == holes.len() {
                holes.push(piece);
            }
            parts.push(Part::Hole(number, piece.to_owned()));
        }
        parts
    }
}
