//! Keeps new lines inside a module that lies in YAML, where a line with less indentation would end it.

use crate::text::{Edit, Span, indentation, lines, starts_line};

pub fn keep(text: &[u8], module: Span, edits: &mut [Edit]) {
    let first = lines(text, module).find(|line| !line.of(text).trim_ascii().is_empty());
    let margin = first.map_or("", |line| indentation(text, line.start));
    for edit in edits {
        let mut indented = Vec::new();
        for line in lines(&edit.text, Span::from(0..edit.text.len())) {
            let is_whole = line.start > 0 || starts_line(text, edit.span.start as usize);
            if is_whole && !line.of(&edit.text).trim_ascii().is_empty() {
                let missing = margin.len().saturating_sub(indentation(&edit.text, line.start).len());
                indented.extend(margin[..missing].bytes());
            }
            indented.extend(line.of(&edit.text));
        }
        edit.text = indented;
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check_fix, edited};

    #[test]
    fn a_declaration_stays_inside_the_module() {
        let text = "--- |\n  define void @f() {\n    call void @missing()\n    ret void\n  }\n...\n";
        check_fix("Declare", text, &edited(text, &[("...", "\n  declare void @missing()\n...")]));
    }
}
