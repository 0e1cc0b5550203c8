//! The access tags of type-based alias analysis.

use super::nodes::{Judged, Nodes, Stop, Tuple, integer, is_node, text};

/// Types that nest deeper than this are taken to form a cycle.
const DEEPEST: usize = 1000;
const TAG: &str = "a `!tbaa` tag holds a base type, an access type, an offset and perhaps 0 or 1";
const SCALAR: &str = "a scalar type of `!tbaa` holds a name, a parent that leads to a root, and perhaps `i64 0`";
const STRUCT: &str = "a struct type of `!tbaa` holds a name, then a type and a rising offset for each field";

pub fn check<'a>(nodes: Nodes<'a>, tag: Tuple<'a>) -> Judged {
    let (base, access, offset, rest) = match tag.parts {
        [base, access, offset, rest @ ..] if is_node(base) => (base, access, offset, rest),
        // The oldest form is a scalar type alone. With three parts, the last says whether it is constant.
        [name, parent, _] => {
            return tag.require(text(name).is_some() && is_node(parent), SCALAR);
        }
        _ => return check_scalar(nodes, tag),
    };
    let base = nodes.child(tag, base, TAG)?;
    let access = nodes.child(tag, access, TAG)?;
    if access.parts.len() >= 3 && is_node(&access.parts[0]) {
        // The form with sizes, which no compiler prints by default.
        return Ok(());
    }
    let (_, offset) = integer(offset)?.ok_or(Stop::Flaw(TAG, tag.number))?;
    let is_marked_well = match rest {
        [] => true,
        [constant] => matches!(integer(constant)?, Some((_, 0 | 1))),
        _ => false,
    };
    tag.require(is_marked_well, TAG)?;
    check_scalar(nodes, access)?;
    check_path(nodes, tag, base, access, offset)
}

fn check_scalar<'a>(nodes: Nodes<'a>, mut ty: Tuple<'a>) -> Judged {
    for _ in 0..DEEPEST {
        let parent = match ty.parts {
            [name, parent] if text(name).is_some() => parent,
            [name, parent, offset] if text(name).is_some() && matches!(integer(offset)?, Some((_, 0))) => parent,
            _ => break,
        };
        ty = nodes.child(ty, parent, SCALAR)?;
        if ty.parts.len() < 2 {
            return Ok(());
        }
    }
    ty.require(false, SCALAR)
}

/// From the base type, the fields at the offset must lead to the access type.
fn check_path<'a>(nodes: Nodes<'a>, tag: Tuple<'a>, mut ty: Tuple<'a>, access: Tuple<'a>, mut offset: u128) -> Judged {
    for _ in 0..DEEPEST {
        let Some((name, fields)) = ty.parts.split_first().filter(|(_, fields)| !fields.is_empty()) else { break };
        // Equal nodes are one node, whatever their numbers.
        if text(name) == text(&access.parts[0]) && fields.len() <= 2 {
            return tag.require(offset == 0, "the offset of a `!tbaa` tag must be that of a field");
        }
        let (pairs, rest) = fields.as_chunks();
        ty.require(text(name).is_some() && (rest.is_empty() || pairs.is_empty()), STRUCT)?;
        let mut field = (&fields[0], 0);
        let mut previous = 0;
        for [part, start] in pairs {
            let (_, start) = integer(start)?.ok_or(Stop::Flaw(STRUCT, ty.number))?;
            ty.require(is_node(part) && previous <= start, STRUCT)?;
            field = if start <= offset { (part, start) } else { field };
            previous = start;
        }
        ty = nodes.child(ty, field.0, STRUCT)?;
        offset -= field.1;
    }
    tag.require(false, "the base type of a `!tbaa` tag must hold its access type at its offset")
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_tag_leads_to_its_type_and_a_cycle_ends() {
        check(
            r#"
            define void @f(ptr %p) {
              store i8 0, ptr %p, !tbaa !{!3, !1, i64 4}
              store i8 0, ptr %p, !tbaa !1
              store i8 0, ptr %p, !tbaa !4
              ;                   ^^^^^^^^ error: invalid-metadata must hold its access type
              store i8 0, ptr %p, !tbaa !4
              store i8 0, ptr %p, !tbaa !5
              ;                   ^^^^^^^^ error: invalid-metadata leads to a root
              ret void
            }
            !0 = !{!"root"}
            !1 = !{!"int", !0, i64 0}
            !2 = !{!"float", !0, i64 0}
            !3 = !{!"pair", !2, i64 0, !1, i64 4}
            !4 = !{!3, !1, i64 0}
            !5 = !{!"loop", !5}"#,
        );
    }
}
