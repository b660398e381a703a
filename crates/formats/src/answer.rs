//! A block as a Stack Exchange answer, and what would go wrong in posting it.

use engine::grid::Grid;
use engine::prose::grouped;

/// Stack Exchange's usual limit on a post, in UTF-16 units.
const MAX_POST_LENGTH: usize = 30_000;

/// What a reader must know to run the programs as they were judged.
pub struct Setting<'a> {
    /// Empty if nobody has named one.
    pub language: &'a str,
    pub repl: bool,
    pub final_newline: bool,
}

/// Markdown with a heading, the block and its link.
pub fn markdown(grid: &Grid, setting: &Setting, link: &str) -> String {
    let block = grid.to_string();
    let longest_run = block.split(|cell| cell != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let mut heading = escape(setting.language.trim());
    if setting.repl {
        heading += " (REPL)";
    }
    if !heading.is_empty() {
        heading += ", ";
    }
    let (width, height, area) = (grid.width(), grid.height(), grid.area());
    let note = if setting.final_newline { "Each program ends with a final newline.\n\n" } else { "" };
    format!(
        "# {heading}{width} × {height} = {area}\n\n{fence}\n{block}\n{fence}\n\n{note}[Try it in Gridgolf]({link})\n"
    )
}

/// Sentences on what the site would change in this answer, or refuse.
pub fn warnings(markdown: &str) -> Vec<String> {
    let mut warnings = Vec::new();
    if markdown.contains('\t') {
        warnings.push("The site shows tabs as spaces, so send readers to the link for the exact block.".to_owned());
    }
    if markdown.chars().any(|cell| cell.is_control() && !matches!(cell, '\t' | '\n')) {
        warnings
            .push("The site may drop control characters, so send readers to the link for the exact block.".to_owned());
    }
    let length = markdown.encode_utf16().count();
    if length > MAX_POST_LENGTH {
        let (length, limit) = (grouped(length), grouped(MAX_POST_LENGTH));
        warnings
            .push(format!("At {length} characters it is too long to post: Stack Exchange’s usual limit is {limit}."));
    }
    warnings
}

fn escape(name: &str) -> String {
    let mut escaped = String::new();
    for character in name.chars() {
        match character {
            '<' => escaped += "&lt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '~' | '#' => escaped.extend(['\\', character]),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Parser, Tag};

    use super::*;
    use engine::Block;

    fn answer(block: &str, language: &str) -> String {
        let setting = Setting { language, repl: false, final_newline: false };
        markdown(Block::parse(block).unwrap().grid(), &setting, "https://example.org/#a")
    }

    /// The text at the start of the first element that `is_wanted`.
    fn rendered(markdown: &str, is_wanted: fn(&Tag) -> bool) -> String {
        let events = Parser::new(markdown).skip_while(|event| !matches!(event, Event::Start(tag) if is_wanted(tag)));
        events
            .skip(1)
            .map_while(|event| if let Event::Text(text) = event { Some(text.to_string()) } else { None })
            .collect()
    }

    #[test]
    fn a_commonmark_renderer_gives_the_exact_block_back() {
        for text in ["```\n`` ", "</pre>", "&amp;", "   \nabc", "\t~~~\n    ", "    ```\n```````"] {
            assert_eq!(rendered(&answer(text, ""), |tag| matches!(tag, Tag::CodeBlock(_))), format!("{text}\n"));
        }
    }

    #[test]
    fn any_language_name_stays_text_in_the_heading() {
        for name in ["><>", "*><>*", "C#", "# C", "///", "[a](b)", "`x`", "<b>&lt;", "__", "\\*"] {
            let heading = rendered(&answer("abc\nd", name), |tag| matches!(tag, Tag::Heading { .. }));
            assert_eq!(heading, format!("{name}, 3 × 2 = 6"));
        }
    }

    #[test]
    fn mentions_the_repl_and_the_final_newline() {
        let setting = Setting { language: "J", repl: true, final_newline: true };
        let answer = markdown(Block::parse("a").unwrap().grid(), &setting, "link");
        assert!(answer.starts_with("# J (REPL), 1 × 1 = 1\n") && answer.contains("final newline"));
    }

    #[test]
    fn warns_of_what_the_site_would_change_or_refuse() {
        assert!(warnings(&answer("é😀\nab", "C")).is_empty());
        for (block, cause) in [("a\tb", "tabs"), ("a\x07", "control characters"), (&"x".repeat(30_000), "too long")] {
            let warnings = warnings(&answer(block, "C"));
            assert!(matches!(&warnings[..], [warning] if warning.contains(cause)), "{warnings:?}");
        }
    }
}
