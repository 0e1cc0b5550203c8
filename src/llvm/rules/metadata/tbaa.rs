//! The access tags of type-based alias analysis.

use super::nodes::{Judged, Nodes, Stop, Tuple, differ, integer, is_node, text};
use crate::llvm::model::MetadataOperand;

/// Types that nest deeper than this are taken to form a cycle.
const DEEPEST: usize = 1000;
const TAG: &str = "a `!tbaa` tag holds a base type, an access type, an offset and perhaps 0 or 1";
const SIZED_TAG: &str = "a `!tbaa` tag whose types have sizes holds two types, an offset, a size and perhaps 0 or 1";
const SCALAR: &str = "a scalar type of `!tbaa` holds a name, a parent that leads to a root, and perhaps `i64 0`";
const STRUCT: &str = "a struct type of `!tbaa` holds a name, then a type and a rising offset for each field";
const SIZED_STRUCT: &str = "a `!tbaa` type with a size holds a parent, a size and a name, then a type, a rising offset and a size for each field";
const OFFSET: &str = "the offset of a `!tbaa` tag must be that of a field";
const WIDTH: &str = "all offsets in a `!tbaa` tag and its types must have one integer type";

/// The oldest form of attachment is a scalar type alone, which LLVM makes into a tag as it reads.
pub fn check_attached<'a>(nodes: Nodes<'a>, tag: Tuple<'a>) -> Judged {
    match tag.parts {
        [base, _, _, ..] if is_node(base) => check(nodes, tag),
        // The last part says whether it is constant.
        [name, parent, _] => tag.require(text(name).is_some() && is_node(parent), SCALAR),
        _ => check_scalar(nodes, tag),
    }
}

pub fn check<'a>(nodes: Nodes<'a>, tag: Tuple<'a>) -> Judged {
    let [base, access, offset, rest @ ..] = tag.parts else { return tag.require(false, TAG) };
    let access_type = nodes.child(tag, access, TAG)?;
    let has_sizes = matches!(access_type.parts, [parent, _, _, ..] if is_node(parent));
    let shape = if has_sizes { SIZED_TAG } else { TAG };
    let is_whole = match (has_sizes, rest) {
        (false, []) => true,
        (false, [constant]) => matches!(integer(constant)?, Some((_, 0 | 1))),
        (true, [size]) => integer(size)?.is_some(),
        (true, [size, constant]) => integer(size)?.is_some() && matches!(integer(constant)?, Some((_, 0 | 1))),
        _ => false,
    };
    tag.require(is_whole && is_node(base), shape)?;
    if !has_sizes {
        check_scalar(nodes, access_type)?;
    }
    let (width, offset) = integer(offset)?.ok_or(Stop::Flaw(shape, tag.number))?;
    Path { nodes, tag, access, has_sizes, width }.check(base, offset)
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

/// From a tag's base type, the fields at its offset must lead to its access type.
struct Path<'a> {
    nodes: Nodes<'a>,
    tag: Tuple<'a>,
    access: &'a MetadataOperand,
    has_sizes: bool,
    /// That of the tag's offset.
    width: u32,
}

impl<'a> Path<'a> {
    fn check(&self, mut part: &'a MetadataOperand, mut offset: u128) -> Judged {
        for _ in 0..DEEPEST {
            let ty = self.nodes.child(self.tag, part, TAG)?;
            if ty.parts.len() < 2 {
                break;
            }
            let field = self.field_at(ty, offset)?;
            if !differ(self.nodes, part, self.access)? {
                return self.tag.require(offset == 0, OFFSET);
            }
            let (inner, start) = field.ok_or(Stop::Flaw(OFFSET, self.tag.number))?;
            part = inner;
            offset -= start;
        }
        self.tag.require(false, "the base type of a `!tbaa` tag must hold its access type at its offset")
    }

    /// The last field that starts at or before an offset, and its start. A scalar type's only field is its parent.
    fn field_at(&self, ty: Tuple<'a>, offset: u128) -> Judged<Option<(&'a MetadataOperand, u128)>> {
        let (shape, head, stride) = if self.has_sizes { (SIZED_STRUCT, 3, 3) } else { (STRUCT, 1, 2) };
        let is_headed = match ty.parts {
            [_, parent] => return check_scalar(self.nodes, ty).map(|()| (offset == 0).then_some((parent, 0))),
            [_, size, _, ..] if self.has_sizes => integer(size)?.is_some(),
            [name, ..] => text(name).is_some(),
            [] => false,
        };
        ty.require(is_headed && (ty.parts.len() - head).is_multiple_of(stride), shape)?;
        if self.has_sizes && ty.parts.len() == head {
            // LLVM goes on to the parent, with the size taken off the offset.
            return Ok(integer(&ty.parts[1])?
                .map(|(_, size)| (&ty.parts[0], size))
                .filter(|&(_, size)| size <= offset));
        }
        let mut found = None;
        let mut previous = 0;
        for field in ty.parts[head..].chunks(stride) {
            let [part, start, size @ ..] = field else { continue };
            let (width, start) = integer(start)?.ok_or(Stop::Flaw(shape, ty.number))?;
            let is_sized = size.first().map(integer).transpose()?.is_none_or(|size| size.is_some());
            ty.require(is_node(part) && previous <= start && is_sized, shape)?;
            ty.require(width == self.width, WIDTH)?;
            found = if start <= offset { Some((part, start)) } else { found };
            previous = start;
        }
        Ok(found)
    }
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
