use super::*;
use crate::state::runtime::Readiness;

fn python_link() -> Action {
    let options = Options { language: Some(Language::Python), ..Options::default() };
    link_to(&Content::Block(Entry::new(ChallengeId::Directions, "12\n34".into(), options)))
}

#[test]
fn only_the_person_allows_a_download() {
    let attribute = Action::SetAttribute { name: "language".into(), value: Some("python".into()), seed: 0 };
    for state in [after([python_link()]), State::guest(0).then([attribute])] {
        assert_eq!((state.wanted_runtime(), state.may_download()), (Some(Language::Python), false));
        assert!(state.then([Action::AllowDownload(true)]).may_download());
    }
    assert!(after([language(Language::Python)]).may_download());
    assert!(!after([language(Language::Ruby), python_link()]).may_download());
    assert!(!after([language(Language::Python), Action::AllowDownload(false)]).may_download());
}

#[test]
fn a_switch_is_no_consent() {
    let state = after([python_link()]);
    let switch = Action::SetOptions(Options { show_white_space: false, ..state.options() });
    assert!(!state.then([switch]).may_download());
}

#[test]
fn a_download_goes_on_behind_hangman_but_none_starts_there() {
    let hangman = || Action::Show(View::Hangman);
    assert_eq!(after([language(Language::Python), hangman()]).wanted_runtime(), Some(Language::Python));
    assert_eq!(after([python_link(), hangman()]).wanted_runtime(), None);
}

#[test]
fn one_runtime_does_not_stand_for_another() {
    let state = after([language(Language::Python), Action::Readied(Language::Python, Readiness::Ready)]);
    assert!(state.can_run());
    assert!(!state.clone().then([language(Language::Ruby)]).can_run());
    assert!(state.then([language(Language::Fish)]).can_run());
}

#[test]
fn an_answer_does_not_wait_for_a_runtime_that_is_not_coming() {
    let state = after([python_link()]);
    assert!(state.may_yet_rely_on_repl());
    assert!(!state.then([Action::Readied(Language::Python, Readiness::Offered { bytes: 1 })]).may_yet_rely_on_repl());
}

#[test]
fn another_language_is_named_until_one_of_ours_is_chosen() {
    let state = after([Action::ChooseOtherLanguage]);
    assert_eq!((state.options().language, state.other_language()), (None, Some("")));
    let state = state.then([Action::NameLanguage("Perl".into())]);
    assert_eq!(after([link_to(&state.shown().content)]).other_language(), Some("Perl"));
    assert_eq!(state.clone().then([Action::NameLanguage("".into())]).other_language(), Some(""));
    assert_eq!(state.clone().then([Action::ChooseLanguage(None)]).other_language(), None);
    assert_eq!(state.then([language(Language::Fish)]).other_language(), None);
}
