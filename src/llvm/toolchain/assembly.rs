//! Judges the mentions of a symbol in assembly, where it has no sigil to tell it from a mnemonic or a register.

use super::vocabulary::is_made_by_pass;
use crate::lit::follow::{Homonyms, Mention, Verdict, is_distinctive};

/// What assemblers and code generators put before the name of a symbol.
pub const DECORATIONS: [&str; 12] =
    ["", "_", ".", ".L", "L", "L_", "l_", "L..", "__imp_", "__imp__", ".refptr.", "__emutls_v."];

/// The instructions whose last operand is a symbol, and that do not begin with `call` or `jmp`.
const TAKE_SYMBOL: [&str; 13] =
    ["b", "bl", "blx", "j", "jal", "tail", "adr", "adrp", "la", "lla", "brasl", "larl", "return_call"];

pub fn judge(mention: &Mention<'_>, is_heading: bool, homonyms: Homonyms, is_used: bool) -> Verdict {
    let is_unmistakable = is_distinctive(mention.name) && !may_be_register(mention.name);
    let is_within_word = mention.tail.starts_with(char::is_alphanumeric)
        || (!mention.is_set_off() && !DECORATIONS.contains(&mention.head));
    let is_source_name = homonyms.is_text && is_from_debug_info(mention);
    if is_within_word
        || is_source_name
        || is_made_by_pass(mention)
        || mention.before.ends_with('%')
        || is_mnemonic(mention, is_heading)
    {
        // `fmadd` for `add`, `%eax`, `test edi, edi`
        Verdict::Stays
    } else if is_unmistakable {
        // `callq test_add`, `.text.test_add`
        Verdict::Follows
    } else if !is_decorated(mention) {
        // `_tls_index`, which is the linker's
        Verdict::unclear_if(mention.head.is_empty() && is_heading)
    } else if is_heading || is_in_place_of_symbol(mention) {
        Verdict::Follows
    } else {
        // `lsl` in `add x0, x1, lsl #2`, or `kill` in `# kill: def $eax`
        Verdict::unclear_if(is_used || (mention.opens_line() && mention.after.trim().is_empty()))
    }
}

fn is_mnemonic(mention: &Mention<'_>, is_heading: bool) -> bool {
    let has_operand = mention.after.starts_with([' ', '\t']) && !mention.after.trim().is_empty();
    mention.opens_line() && has_operand && !is_heading && !mention.after.trim_start().starts_with('=')
}

/// Assembly has the source's names in its strings, and in comments such as `# DEBUG_VALUE: f:x` and `# f.c:4:2`.
fn is_from_debug_info(mention: &Mention<'_>) -> bool {
    let is_in_comment = ["# ", "; ", "// ", "@ "].iter().any(|sign| mention.before.contains(sign));
    let heads_function = mention.before.ends_with('@') || mention.before.ends_with("function ");
    mention.is_in_string() || (is_in_comment && !heads_function) || mention.before.contains("DEBUG_")
}

/// `_f`, `.text.f`, `.Lend-f`, `f-4`, `f.cold` or `f_param_0`.
fn is_decorated(mention: &Mention<'_>) -> bool {
    let Mention { head, tail, .. } = *mention;
    let is_dotted = (head.starts_with('.') && head.ends_with('.')) || head.ends_with("switch.table.");
    (DECORATIONS.contains(&head) || is_dotted || (head.len() > 1 && head.ends_with('-')))
        && (tail.is_empty() || tail.starts_with(['.', '-']) || tail.starts_with("_param_"))
}

fn is_in_place_of_symbol(mention: &Mention<'_>) -> bool {
    let Mention { before, after, .. } = *mention;
    let first = before.split_whitespace().next().unwrap_or_default();
    let is_label = mention.opens_line() && after.starts_with(':');
    let is_in_longer_symbol =
        mention.tail.starts_with("_param_") || (before.ends_with('$') && !may_be_register(mention.name));
    let is_relocated = after.starts_with(['@', '+', '$']) || after.starts_with("(%rip") || before.ends_with(['@', ':']);
    let is_in_modifier =
        before.ends_with('(') && before.contains('%') && after.starts_with(')') && !before.contains("(%");
    let is_call = first.starts_with("call") || first.starts_with("jmp") || TAKE_SYMBOL.contains(&first);
    let is_last = !after.trim_start().starts_with(',') && !before.ends_with('*');
    is_label
        || is_in_longer_symbol
        || is_relocated
        || is_in_modifier
        || first.starts_with('.')
        || (is_call && is_last)
        || before.ends_with("function ")
}

fn may_be_register(name: &str) -> bool {
    const NAMED: [&str; 14] = ["sp", "lr", "pc", "fp", "ra", "gp", "zero", "eq", "ne", "lt", "gt", "lo", "hi", "off"];
    let letters = name.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_numbered = letters.len() < name.len() && matches!(letters.len(), 1 | 2);
    is_numbered || name.len() == 1 || NAMED.contains(&name)
}

/// Assembly has the names of blocks in its comments, as in `.LBB0_1: # %loop`.
pub fn is_block_comment(mention: &Mention<'_>) -> bool {
    let before = mention.before.strip_suffix('%').map(str::trim_end);
    before.is_some_and(|before| before.is_empty() || before.ends_with(['#', ';', '@', '/', '!', '}', '-', '*']))
}
