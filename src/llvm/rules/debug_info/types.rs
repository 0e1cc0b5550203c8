//! What the tags and flags of types ask of their other fields.

use super::flaw::Flaws;
use super::wording::{kind_of, what_it_is};
use super::{links, repairs};
use crate::llvm::model::Node;
use crate::llvm::tables::debug_info;
use crate::llvm::tables::debug_links::{self, Wanted};
use crate::llvm::tables::dwarf_meanings::*;
use crate::llvm::tables::node_kinds::{Kind, Kinds};
use crate::llvm::tables::releases::OLDEST;

/// The fields that only one tag may have.
const FOR_ONE_TAG: [(&str, &str); 5] = [
    ("discriminator", "DW_TAG_variant_part"),
    ("dataLocation", "DW_TAG_array_type"),
    ("associated", "DW_TAG_array_type"),
    ("allocated", "DW_TAG_array_type"),
    ("rank", "DW_TAG_array_type"),
];

pub fn check(node: Node<'_>, flaws: &mut Flaws) {
    if node.has("tag") && node.kind() != Kind::Generic && !check_tag(node, flaws) {
        return;
    }
    match node.kind() {
        Kind::DerivedType => check_derived(node, flaws),
        Kind::CompositeType => check_composite(node, flaws),
        Kind::SubroutineType => check_passing(node, flaws),
        Kind::FixedPointType => check_fixed_point(node, flaws),
        Kind::Subrange | Kind::GenericSubrange => check_bounds(node, flaws),
        _ => {}
    }
}

/// Whether any release allows the tag.
fn check_tag(node: Node<'_>, flaws: &mut Flaws) -> bool {
    let word = node.tag();
    let tag = TAGS.iter().find(|tag| tag.word == word);
    let Some(tag) = tag.filter(|tag| tag.kinds.contains(&node.kind())) else {
        let home = tag.and_then(|tag| debug_info::of_kind(tag.kinds[0]));
        let hint = home.map_or_else(String::new, |info| format!(", which is for a `!{}`", info.name));
        flaws.at_field(node, "tag", format!("{} cannot have this tag{hint}", kind_of(node)));
        return false;
    };
    if tag.since > OLDEST {
        let message = format!("{} may have the tag `{word}` only from LLVM {} on", kind_of(node), tag.since);
        flaws.at_field(node, "tag", message).until(tag.since - 1);
    }
    true
}

fn check_derived(node: Node<'_>, flaws: &mut Flaws) {
    let tag = node.tag();
    if tag == "DW_TAG_variable" && !node.has_flag(STATIC_MEMBER) {
        flaws.at_field(node, "tag", "a member with the tag `DW_TAG_variable` needs `DIFlagStaticMember`");
    }
    if tag == "DW_TAG_set_type" && !is_countable(node.link("baseType")) {
        flaws.at_field(node, "baseType", "the members of a set must be integers, booleans or an enumeration");
    }
    let is_pointer = matches!(tag, "DW_TAG_pointer_type" | "DW_TAG_reference_type" | "DW_TAG_rvalue_reference_type");
    let space = "dwarfAddressSpace";
    if !is_pointer && node.has(space) && node.number_in(space) != Some(u32::MAX.into()) {
        let flaw = flaws.at_field(node, space, "only a pointer or a reference has an address space");
        flaw.offer(repairs::remove_field(node, space));
    }
    if node.has("extraData") {
        check_extra_data(node, flaws);
    }
}

fn check_extra_data(node: Node<'_>, flaws: &mut Flaws) {
    let data = node.link("extraData");
    let wanted = match node.tag() {
        "DW_TAG_ptr_to_member_type" => debug_links::TYPE,
        "DW_TAG_template_alias" => Wanted { since: 22, ..debug_links::one("a list", &[Kind::Tuple]) },
        _ if matches!(data.parts(), [_])
            && data.entries().all(|it| matches!(it.kind(), Kind::Value | Kind::Unknown)) =>
        {
            return;
        }
        "DW_TAG_member" | "DW_TAG_inheritance" | "DW_TAG_variable" => {
            let kinds = [Kind::Value, Kind::Text, Kind::ObjCProperty];
            Wanted { since: 22, ..debug_links::one("a constant, a string or a property", &kinds) }
        }
        _ => return,
    };
    if !wanted.kinds.contains(data.kind()) {
        let message = format!("`extraData:` of a `{}` must be {}, but {}", node.tag(), wanted.noun, what_it_is(data));
        links::wrong_field(node, "extraData", wanted, message, flaws);
    }
}

fn is_countable(ty: Node<'_>) -> bool {
    match ty.kind() {
        Kind::CompositeType => ty.tag() == "DW_TAG_enumeration_type",
        Kind::BasicType => ty.field("encoding").is_some_and(|it| it.value.is_among(COUNTABLE_ENCODINGS)),
        kind => Kinds::of(&[Kind::SubrangeType, Kind::Null]).contains(kind),
    }
}

fn check_composite(node: Node<'_>, flaws: &mut Flaws) {
    check_passing(node, flaws);
    let tag = node.tag();
    for (field, home) in FOR_ONE_TAG.into_iter().filter(|&(field, home)| tag != home && node.has(field)) {
        flaws
            .at_field(node, field, format!("only a `{home}` has `{field}:`"))
            .offer(repairs::remove_field(node, field));
    }
    if tag == "DW_TAG_array_type" && !node.has("baseType") {
        flaws.at_field(node, "baseType", "an array needs the type of its elements as `baseType:`").since(18);
    }
    if node.has_flag(RESERVED) {
        flaws.at_field(node, "flags", format!("`{}` is no longer in use", RESERVED.word));
    }
    let elements = node.link("elements");
    let is_range = |it: Node<'_>| Kinds::of(&[Kind::Subrange, Kind::SubrangeType, Kind::Generic]).contains(it.kind());
    let is_one_range = matches!(elements.parts(), [_]) && elements.entries().all(is_range);
    if node.has_flag(VECTOR) && !is_one_range && elements.kind() != Kind::Unknown {
        flaws.at_field(node, "elements", "`elements:` of a vector must list exactly one `!DISubrange`");
    } else if !links::is_judged(elements, "no null", flaws)
        && let Some(position) = elements.parts().iter().position(|it| it.metadata.is_null())
    {
        let message = "`elements:` cannot list `null`".to_owned();
        links::wrong_entry(node, "elements", position, message, flaws).since(20);
    }
}

/// The flags that say how a value is passed exclude each other.
pub fn check_passing(node: Node<'_>, flaws: &mut Flaws) {
    for [one, other] in [REFERENCES, PASSING] {
        if node.has_flag(one) && node.has_flag(other) {
            flaws.at_field(node, "flags", format!("`{}` and `{}` exclude each other", one.word, other.word));
        }
    }
}

fn check_fixed_point(node: Node<'_>, flaws: &mut Flaws) {
    let holds = |field, words| node.field(field).is_some_and(|it| it.value.is_among(words));
    if !holds("encoding", FIXED_POINT_ENCODINGS) {
        let message = "a fixed-point type is `DW_ATE_signed_fixed` or `DW_ATE_unsigned_fixed`";
        flaws.at_field(node, "encoding", message);
    }
    let (unused, kinds): (&[&str], _) = if holds("kind", RATIONAL) {
        (&["factor"], "`Binary` or `Decimal`")
    } else {
        (&["numerator", "denominator"], "`Rational`")
    };
    if let Some(field) = unused.iter().find(|field| node.number_in(field) != Some(0)) {
        let flaw = flaws.at_field(node, field, format!("only the kind {kinds} has `{field}:`"));
        flaw.offer(repairs::remove_field(node, field));
    }
}

fn check_bounds(range: Node<'_>, flaws: &mut Flaws) {
    if range.has("count") && range.has("upperBound") {
        let flaw = flaws.at_field(range, "upperBound", "a range has `count:` or `upperBound:`, but not both");
        flaw.offer(repairs::remove_field(range, "upperBound"));
    }
    if !range.has("count") && !range.has("upperBound") && (range.kind() == Kind::GenericSubrange || !is_fortran(range))
    {
        flaws.at_field(range, "count", "a range needs `count:` or `upperBound:`").until(18);
    }
    let count = range.link("count").value().and_then(|it| it.value.integer());
    if count.is_some_and(|count| count < -1) {
        flaws.at_field(range, "count", "a count is -1 if it is unknown, and never less");
    }
    if range.kind() == Kind::GenericSubrange
        && let Some(field) = ["lowerBound", "stride"].into_iter().find(|field| !range.has(field))
    {
        flaws.at_field(range, field, format!("a `!DIGenericSubrange` needs `{field}:`"));
    }
}

/// Whether the module may be in Fortran, whose arrays need no size.
fn is_fortran(node: Node<'_>) -> bool {
    let mut lists = node.home.graph.named("llvm.dbg.cu").flatten().map(|list| node.home.graph.list(list));
    let Some(units) = lists.next() else { return false };
    let language = units.entries().next().and_then(|unit| unit.field("language")).map(|it| it.value);
    units.parts().len() > 1
        || language.is_none_or(|it| it.number().is_some() || it.text.starts_with(b"DW_LANG_Fortran"))
}
