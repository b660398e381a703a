//! The syntax errors that QuickJS may be alone in throwing.
//!
//! Its messages do not tell those from real ones. The source is searched without parsing it, so as to err towards
//! "unsupported".

use crate::Stop;

const CALL_AS_TARGET: Stop = Stop::Unsupported("what may be an assignment to a call, which other engines compile");
const DEEP_BRACKETS: Stop = Stop::Unsupported("a syntax error among brackets nested 256 deep");

/// QuickJS says these of `1=2` and of `f()=2` alike. V8 throws for the second only when it gets there.
const BAD_TARGET_MESSAGES: [&str; 3] =
    ["invalid assignment left-hand side", "invalid increment/decrement operand", "invalid for in/of left hand-side"];
/// What can follow a target, and the comments that can stand in between.
const AFTER_TARGET: [&str; 20] = [
    "=", "+=", "-=", "*=", "/=", "%=", "**=", "<<=", ">>=", ">>>=", "&=", "|=", "^=", "++", "--", "in", "of", "/*",
    "//", "<!--",
];
/// `js_parse_skip_parens_token` looks ahead for `=>`, `=` or `;` through this many brackets, and then gives up.
const MAX_LOOKAHEAD_DEPTH: usize = 255;

/// For an error in the program's own source.
pub fn doubt_in_source(message: &str, source: &str) -> Option<Stop> {
    if bracket_depth(source) > MAX_LOOKAHEAD_DEPTH {
        return Some(DEEP_BRACKETS);
    }
    doubt_in_unseen_code(message).filter(|_| may_assign_to_call(source))
}

/// For an error in what `eval` or `Function` was given, which QuickJS does not show us.
pub fn doubt_in_unseen_code(message: &str) -> Option<Stop> {
    BAD_TARGET_MESSAGES.contains(&message).then_some(CALL_AS_TARGET)
}

fn may_assign_to_call(source: &str) -> bool {
    let may_increment_call = |operator| source.split_once(operator).is_some_and(|(_, after)| after.contains('('));
    source.split(')').skip(1).any(may_follow_target) || may_increment_call("++") || may_increment_call("--")
}

fn may_follow_target(text: &str) -> bool {
    let text = text.trim_start_matches(|character: char| character.is_whitespace() || character == '\u{FEFF}');
    !text.starts_with("=>") && !text.starts_with("==") && AFTER_TARGET.iter().any(|start| text.starts_with(start))
}

fn bracket_depth(source: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for byte in source.bytes() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
