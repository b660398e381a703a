//! Whether a site of QuickJS's can stand for an operation elsewhere.
//!
//! QuickJS keeps a site for each variable, call and binary operator, and at the start of an expression statement. An
//! error gets the last that was compiled before it, so in `a=1;if(null.x);` it gets that of `a`. A site is safe if,
//! up to the next variable, nothing can fail but the expressions that it is in.

/// Names that leave no site.
const KEYWORDS: &str = "async await break case catch class const continue debugger default delete do else eval export \
    extends false finally for function if import in instanceof let new null of return static super switch this throw \
    true try typeof var void while with yield";

/// For the site between these two parts of the source. Whatever takes a parser to understand counts as ambiguous.
pub fn is_ambiguous(before: &str, after: &str) -> bool {
    let (word, rest) = split_word(after);
    let starts_expression = !word.is_empty() && (!is_keyword(word) || matches!(word, "new" | "null" | "this"));
    !starts_expression || ends_in_loop_update(before) || may_fail_apart(rest)
}

/// The third part of a `for` is compiled after the body, and so before what follows the loop.
fn ends_in_loop_update(text: &str) -> bool {
    let Some((_, head)) = text.rsplit_once("for") else { return false };
    let mut depth = 0;
    for character in head.chars() {
        match character {
            '(' => depth += 1,
            ')' if depth == 1 => return false,
            ')' => depth -= 1,
            _ => {}
        }
    }
    depth > 0 && head.matches(';').count() >= 2
}

/// Goes through the tokens after the site's own, up to the next that has a site.
fn may_fail_apart(mut rest: &str) -> bool {
    // Whether what was last passed is the end of an expression that holds the site.
    let mut is_attached = true;
    // The first character of the last token.
    let mut previous = '_';
    while let Some(next) = rest.chars().next() {
        let (word, after_word) = split_word(rest);
        let after = &rest[next.len_utf8()..];
        rest = match next {
            ' ' | '\t' => {
                rest = after;
                continue;
            }
            '0'..='9' if word.ends_with('n') => return true,
            '0'..='9' => after_word,
            _ if !word.is_empty() && previous == '.' => after_word,
            _ if is_keyword(word) => return true,
            _ if !word.is_empty() && leaves_site(previous, after_word) => return false,
            _ if !word.is_empty() => after_word,
            '\'' | '"' => match after.split_once(next) {
                Some((string, after_string)) if !string.contains('\\') => after_string,
                _ => return true,
            },
            // After the head of `if` or `for`, these start another statement.
            '(' | '[' if previous == ')' => return true,
            '.' | '(' | '[' if !is_attached || after.starts_with('.') => return true,
            '=' if after.starts_with('>') => return true,
            '{' | '`' | '/' | '\\' | '#' => return true,
            _ => after,
        };
        is_attached = matches!(next, ')' | ']') || is_attached && (next == '.' || previous == '.');
        previous = next;
    }
    false
}

/// Otherwise the name may be a key, a label, a parameter, or a variable that is being declared.
fn leaves_site(previous: char, after_name: &str) -> bool {
    match after_name.trim_start().as_bytes() {
        [b':', ..] | [b'=', b'>', ..] => false,
        [b'=' | b',' | b';', ..] => previous != ',',
        _ => !(previous == ',' && after_name.starts_with(['\r', '\n'])),
    }
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// The name or number at the start, which may be empty, and the rest.
pub fn split_word(text: &str) -> (&str, &str) {
    let is_in_word = |it: char| it.is_ascii_alphanumeric() || matches!(it, '_' | '$') || !it.is_ascii();
    text.split_at(text.find(|it| !is_in_word(it)).unwrap_or(text.len()))
}
