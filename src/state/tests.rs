use super::*;
use crate::hangman::game::Status;

fn after(actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::new(0);
    actions.into_iter().for_each(|action| state.apply(action));
    state
}

fn typed(text: &str) -> Action {
    Action::Type(text.to_owned(), 0)
}

fn attribute(name: &str, value: &str) -> Action {
    Action::SetAttribute { name: name.to_owned(), value: Some(value.to_owned()), seed: 1 }
}

fn link_to(text: &str) -> Action {
    Action::OpenFragment(link::encode(&after([typed(text)]).content()).unwrap())
}

fn text(state: &State) -> &str {
    state.editor.text()
}

#[test]
fn a_file_with_a_bom_and_crlf_is_the_clean_file() {
    assert_eq!(text(&after([Action::OpenFile(b"\xEF\xBB\xBFAB\r\nCD\r\n".to_vec())])), "AB\nCD\n");
}

#[test]
fn a_file_that_is_not_utf8_changes_nothing() {
    let state = after([typed("mine"), Action::OpenFile(b"caf\xE9".to_vec())]);
    assert_eq!(text(&state), "mine");
    assert!(state.notice.unwrap().contains("not UTF-8"));
}

#[test]
fn a_replacement_is_undone_once_the_typing_after_it_is() {
    let mut state = after([typed("mine"), Action::OpenFile(b"file".to_vec()), typed("file!")]);
    assert!(!state.can_undo());
    state.apply(typed("file"));
    assert!(state.can_undo());
    state.apply(Action::Undo);
    assert_eq!(text(&state), "mine");
    state.apply(Action::Redo);
    assert_eq!(text(&state), "file");
}

#[test]
fn the_caret_counts_utf16_units() {
    let editor = after([typed("😀a\nb\n")]).editor;
    let cells = [0, 2, 3, 4, 5, 6].map(|caret| editor.cell_at(caret));
    assert_eq!(cells, [Some((0, 0)), Some((1, 0)), Some((1, 0)), Some((0, 1)), Some((1, 1)), None]);
}

#[test]
fn no_series_of_links_loses_work() {
    let mut state = after([typed("first"), link_to("a"), typed("second"), link_to("b")]);
    for expected in ["second", "first"] {
        state.apply(Action::RestoreShelved);
        assert_eq!(text(&state), expected);
    }
    assert!(after([link_to("a")]).shelf.is_empty(), "the sample is nobody's work");
}

#[test]
fn a_streak_counts_wins_and_ends_with_a_loss_or_a_walk_out() {
    let win = || [attribute("word", "ox"), Action::Guess('o'), Action::Guess('x'), Action::Guess('x')];
    let mut state = after(win().into_iter().chain([Action::NewGame { seed: 2, is_evil: false }]).chain(win()));
    assert_eq!((state.hangman.streak, state.hangman.game().unwrap().status()), (2, Status::Won));

    let mut walked_out = state.clone();
    for action in [attribute("word", "ox"), Action::Guess('q'), Action::NewGame { seed: 2, is_evil: false }] {
        walked_out.apply(action);
    }
    assert_eq!(walked_out.hangman.streak, 0);

    state.apply(attribute("word", "ox"));
    "abcdef".chars().for_each(|letter| state.apply(Action::Guess(letter)));
    assert_eq!(state.hangman.streak, 0);
}

#[test]
fn a_drawn_position_says_which_guesses_did_nothing() {
    let state = after([Action::SetMode(Mode::Draw), Action::TypePosition("ox\nq q ox\n".into()), Action::Guess('Z')]);
    assert_eq!(&*state.hangman.position, "ox\nq q oxZ");
    assert_eq!(
        state.hangman.remark(&state.hangman.game().unwrap()),
        "Already guessed Q: a repeat changes nothing. The game is over, so Z changed nothing."
    );
}

#[test]
fn hangman_attributes_work_in_any_order() {
    let all = [("mode", "draw"), ("word", "BOAT"), ("guesses", "AT")];
    for first in 0..3 {
        let state = after((0..3).map(|i| all[(first + i) % 3]).map(|(name, value)| attribute(name, value)));
        assert_eq!(&*state.hangman.position, "BOAT\nAT");
    }
}

#[test]
fn a_bad_attribute_is_named_until_it_is_mended() {
    let mut state = after([attribute("language", "fish"), attribute("language", "cobol")]);
    assert_eq!(state.options.language, None);
    assert!(state.frame.complaints[0].1.starts_with("There is no language “cobol”. Use javascript, fish"));
    state.apply(attribute("language", "fish"));
    assert!(state.frame.complaints.is_empty());
}

#[test]
fn a_draft_brings_everything_back() {
    let state = after([typed("mine"), link_to("a"), Action::Guess('e'), Action::Show(View::Hangman)]);
    let draft = Draft::from_json(&state.draft().to_json()).unwrap();
    assert_eq!(after([Action::Resume(draft.into())]).draft(), state.draft());
    assert_eq!(Draft::from_json("{\"version\":1}"), None);
}

#[test]
fn a_stored_draft_opens_whole() {
    let stored = include_str!("../../tests/fixtures/draft-v1.json").trim();
    let mut state = State::first_visit(0);
    state.apply(Action::Resume(Draft::from_json(stored).unwrap().into()));
    assert_eq!(state.draft().to_json(), stored);
}

#[test]
fn the_opening_example_follows_the_view_until_it_is_touched() {
    let mut state = State::first_visit(0);
    state.apply(Action::Show(View::Tetrominoes));
    assert_eq!(state.example().map(|example| example.challenge), Some(Challenge::Tetrominoes));
    state.apply(Action::Type("mine".into(), 0));
    state.apply(Action::Show(View::Directions));
    assert_eq!(&**state.editor.text(), "mine");
}
