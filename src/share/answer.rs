//! A block as a Stack Exchange answer.

use crate::grid::Grid;

/// Markdown with a heading, the block and its link. `language` is the heading's first words, if there are any.
pub fn markdown(grid: &Grid, language: Option<&str>, link: &str) -> String {
    let block = grid.to_string();
    let longest_run = block.split(|cell| cell != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let language = language.map(|name| format!("{}, ", name.replace('<', "&lt;"))).unwrap_or_default();
    let (width, height, area) = (grid.width(), grid.height(), grid.area());
    format!("# {language}{width} × {height} = {area}\n\n{fence}\n{block}\n{fence}\n\n[Try it in Gridgolf]({link})\n")
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Parser, Tag};

    use super::*;
    use crate::Block;

    #[test]
    fn a_commonmark_renderer_gives_the_exact_block_back() {
        for text in ["```\n`` ", "</pre>", "&amp;", "   \nabc", "\t~~~\n    ", "    ```\n```````"] {
            let answer = markdown(Block::parse(text).unwrap().grid(), None, "https://example.org/#a");
            let mut events = Parser::new(&answer).skip_while(|event| !matches!(event, Event::Start(Tag::CodeBlock(_))));
            events.next();
            let code: String = events
                .map_while(|event| if let Event::Text(text) = event { Some(text.to_string()) } else { None })
                .collect();
            assert_eq!(code, format!("{text}\n"));
        }
    }

    #[test]
    fn the_heading_has_the_language_and_the_score() {
        let answer = markdown(Block::parse("abc\nd").unwrap().grid(), Some("><>"), "link");
        assert!(answer.starts_with("# >&lt;>, 3 × 2 = 6\n"));
    }
}
