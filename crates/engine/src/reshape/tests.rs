//! `|` is the caret, and `/` a line break.

use super::Reshape::*;
use super::*;

fn edited(picture: &str, edit: impl Fn(&str, usize) -> (String, usize)) -> String {
    let offset = picture.split('|').next().unwrap().encode_utf16().count();
    let (text, offset) = edit(&picture.replace('|', "").replace('/', "\n"), offset);
    let mut units: Vec<u16> = text.encode_utf16().collect();
    units.insert(offset, b'|'.into());
    String::from_utf16(&units).unwrap().replace('\n', "/")
}

#[test]
fn offsets_count_code_units_and_carets_count_cells() {
    let text = "a😀b\n\nc";
    let caret = |(row, column)| Caret { row, column };
    let carets = [(0, 0), (0, 1), (0, 1), (0, 2), (0, 3), (1, 0), (2, 0), (2, 1), (2, 1)].map(caret);
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7, usize::MAX].map(|offset| Caret::at(text, offset)), carets);
    assert_eq!(carets.map(|caret| caret.offset(text)), [0, 1, 1, 3, 4, 5, 6, 7, 7]);
    assert_eq!([(0, 9), (1, 9), (9, 0)].map(caret).map(|caret| caret.offset(text)), [4, 5, 7]);
}

#[test]
fn rows_and_columns_come_and_go() {
    for (reshape, before, after) in [
        (InsertRow, "a😀c/d|e", "a😀c/ |  /de"),
        (InsertRow, "|ab/", "|  /ab/"),
        (InsertRow, "ab/|", "ab/|  /"),
        (InsertRow, "|", "|/"),
        (DeleteRow, "ab/cd|e/f", "ab/f|"),
        (DeleteRow, "ab/c|d/", "a|b/"),
        (DeleteRow, "ab/cd/|", "|ab/"),
        (DeleteRow, "a//|b", "a/| "),
        (DeleteRow, "a|b/", "|"),
        (InsertColumn, "😀b|c/d/ef/", "😀b| c/d/ef /"),
        (InsertColumn, "|a/b/", "| a/ b/"),
        (InsertColumn, "|", "| "),
        (DeleteColumn, "a|😀c/d/ef/", "a|c/d/e/"),
        (DeleteColumn, "abc|/de", "ab|/de"),
        (DeleteColumn, "abc/d|", "ac/d|"),
        (DeleteColumn, "|ab/c", "|b/ "),
        (DeleteColumn, "|", "|"),
    ] {
        let edit = |text: &str, offset| {
            let (text, caret) = reshape.apply(text, Caret::at(text, offset));
            let offset = caret.offset(&text);
            assert_eq!(Caret::at(&text, offset), caret, "{reshape:?} on {before}");
            (text, offset)
        };
        assert_eq!(edited(before, edit), after, "{reshape:?} on {before}");
    }
}

#[test]
fn overwriting_never_eats_a_line_break() {
    for (before, typed, after) in [
        ("a|bc", "x", "ax|c"),
        ("|😀bc", "x😀", "x😀|c"),
        ("a|b/cd", "xyz", "axyz|/cd"),
        ("a|b/cd", "\n", "ab/|cd"),
        ("|ab/cd", "x\r\ny", "xb/y|d"),
        ("a|b", "\n", "ab/|"),
        ("a|b/", "\n", "ab/|"),
        ("a|b", "", "a|b"),
    ] {
        assert_eq!(edited(before, |text, offset| overwrite(text, offset, typed)), after, "{typed:?} on {before}");
    }
}

#[test]
fn backspace_and_delete_leave_a_space() {
    for (before, backspaced, deleted) in [
        ("a😀|😀b", "a| 😀b", "a😀| b"),
        ("ab/|cd", "ab|/cd", "ab/| d"),
        ("ab|/cd", "a| /cd", "ab|/cd"),
        ("|", "|", "|"),
    ] {
        assert_eq!([edited(before, blank_before), edited(before, blank_after)], [backspaced, deleted]);
    }
}

#[test]
fn a_caret_out_of_range_or_inside_a_character_does_no_harm() {
    assert_eq!([1, usize::MAX].map(|offset| overwrite("😀", offset, "x")), [("x".into(), 1), ("😀x".into(), 3)]);
    assert_eq!([1, 9].map(|offset| blank_before("😀", offset)), [("😀".into(), 0), (" ".into(), 0)]);
    assert_eq!([1, 9].map(|offset| blank_after("😀", offset)), [(" ".into(), 0), ("😀".into(), 2)]);
    let far = Caret { row: usize::MAX, column: usize::MAX };
    let texts = [InsertRow, DeleteRow, InsertColumn, DeleteColumn].map(|reshape| reshape.apply("ab\ncd", far).0);
    assert_eq!(texts, ["ab\ncd\n  ", "ab", "ab\ncd", "a\nc"]);
}
