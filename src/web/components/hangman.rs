//! The hangman board and its keys, for playing and for drawing a position.

use web_sys::Element;
use yew::prelude::*;

use super::copy_button::copy_button;
use super::history_buttons::history_buttons;
use super::share::Share;
use super::text_field::{self, text_field};
use crate::state::Action;
use crate::web::browser::{focus, random_seed, today};
use crate::web::keys::typed_letter;
use crate::web::store::Store;
use engine::hangman::board;
use engine::hangman::game::{Game, Status};
use formats::content::{Kind, Mode};

/// A space in the word, with the space on either side that parts all cells.
const WORD_GAP: &str = "   ";

#[component]
pub fn HangmanView(store: &Store) -> Html {
    let (table, position) = (use_node_ref(), use_node_ref());
    let game = store.hangman.game();
    // Whoever is typing letters may well type Enter or Space too, which must not press "New game".
    let onkeydown = {
        let table = table.clone();
        move |event: KeyboardEvent| {
            if typed_letter(&event).is_some() && event.target_unchecked_into::<Element>().id() == "new-game" {
                focus(&table);
            }
        }
    };
    html! {
        // It takes focus on a click, so that an embedded game then hears the keyboard.
        <div ref={&table} class="hangman" tabindex="-1" {onkeydown}>
            <div class="stage">
                { match &game {
                    Ok(game) => stage(store, game),
                    Err(message) => html! { <p class="problem" role="alert">{ message }</p> },
                } }
            </div>
            <div class="console">
                if !store.frame.readonly {
                    { mode_switch(store) }
                }
                if store.hangman.mode == Mode::Draw {
                    { position_field(store, position) }
                }
                <div class="keys" part="keys" role="group" aria-label="Letters">
                    { for ('A'..='Z').map(|letter| key(store, game.as_ref().ok(), letter)) }
                </div>
                if store.hangman.mode == Mode::Play && !store.frame.readonly {
                    { play_bar(store, game.as_ref().ok(), table.clone()) }
                    { kind_switch(store) }
                }
                <Share ..store.clone() />
            </div>
        </div>
    }
}

fn stage(store: &Store, game: &Game) -> Html {
    let (picture, spoken) = (board::draw(game), board::speak(game));
    let standing = match game.status() {
        Status::Playing => "standing",
        Status::Won => "standing won",
        Status::Lost => "standing lost",
    };
    html! {
        <>
            <pre class="code board" part="board" data-board="" role="img" aria-label={spoken.clone()} translate="no">
                { wrappable(&picture, &board::word_line(game)) }
            </pre>
            <div role="status" aria-atomic="true">
                <span class="unseen">{ spoken + " " }</span>
                <p class={standing}>{ board::standing(game) + " " }</p>
                <p class="note remark">{ store.hangman.remark(game) }</p>
            </div>
            <div class="bar">
                { copy_button(&store.handle, "Copy board", None, |state, _| Ok(board::draw(&state.hangman.game()?))) }
                if store.hangman.daily_result().is_some() {
                    { copy_button(&store.handle, "Copy result", None, |state, _| Ok(state.hangman.daily_result().unwrap_or_default())) }
                }
            </div>
        </>
    }
}

/// The board's exact text, with each word of a phrase in a box of its own, so that a long one wraps between words.
fn wrappable(picture: &str, word_line: &str) -> Html {
    let start = picture.find("=\n").map_or(0, |ground| ground + 2);
    let (gallows, misses) = (&picture[..start], &picture[start + word_line.len()..]);
    let word = |word: &str| html! { <span>{ word }</span> };
    html! { <>{ gallows }{ for word_line.split_inclusive(WORD_GAP).map(word) }{ misses }</> }
}

fn mode_switch(store: &Store) -> Html {
    let choice = |(mode, label): (Mode, &'static str)| {
        let pressed = (store.hangman.mode == mode).to_string();
        html! { <button aria-pressed={pressed} onclick={store.on(move |_| Action::SetMode(mode))}>{ label }</button> }
    };
    html! {
        <div class="segments" role="group" aria-label="Mode">
            { for [(Mode::Play, "Play"), (Mode::Draw, "Draw a position")].map(choice) }
        </div>
    }
}

fn position_field(store: &Store, node: NodeRef) -> Html {
    let (id, described_by) = ("position", "position-help");
    let field =
        text_field(text_field::Props { store: store.clone(), node, id, described_by, placeholder: None, rows: 2 });
    html! {
        <div class="editor">
            <label for={id}>{ "Word and guesses" }</label>
            { field }
            <div class="under">
                { history_buttons(store) }
                <p id={described_by} class="note">{ "The word goes on the first line, the guesses on the second." }</p>
            </div>
        </div>
    }
}

fn key(store: &Store, game: Option<&Game>, letter: char) -> Html {
    let result = game.and_then(|game| game.was_hit(letter)).map(|hit| if hit { "hit" } else { "miss" });
    html! {
        <button
            class={result}
            aria-label={result.map(|result| format!("{letter}, {result}"))}
            disabled={store.frame.readonly || game.is_none()}
            onclick={store.on(move |_| Action::Guess(letter))}
        >
            { letter }
        </button>
    }
}

/// Each kind keeps its unfinished game. The date is read on the click, since the page may have been open overnight.
fn kind_switch(store: &Store) -> Html {
    let choice = |label, about: &'static str, kind: Kind, action: fn() -> Action| {
        let is_chosen = store.hangman.round.kind == kind;
        html! { <button aria-pressed={is_chosen.to_string()} title={about} onclick={store.on(move |_| action())}>{ label }</button> }
    };
    html! {
        <div class="segments" role="group" aria-label="Kind of game">
            { choice("Classic", "A common word, picked at random", Kind::Classic, || play_random(false)) }
            { choice("Word of the day", "The same word for everyone today", Kind::Daily(today().date), || Action::PlayDay(today())) }
            { choice("Evil", "The word keeps changing to dodge your guesses", Kind::Evil, || play_random(true)) }
        </div>
    }
}

fn play_random(is_evil: bool) -> Action {
    Action::PlayRandom { seed: random_seed(), is_evil }
}

fn play_bar(store: &Store, game: Option<&Game>, table: NodeRef) -> Html {
    let is_over = game.is_none_or(|game| game.status() != Status::Playing);
    let start = store.on(move |_| {
        focus(&table);
        Action::NewGame { seed: random_seed() }
    });
    html! {
        <div class="bar">
            <p class="streak">{ "Win streak: " }<strong>{ store.hangman.streak() }</strong></p>
            <button aria-disabled={is_over.to_string()} onclick={store.on(|_| Action::Hint)}>{ "Hint" }</button>
            <button id="new-game" class={is_over.then_some("primary")} onclick={start}>{ "New game" }</button>
        </div>
    }
}
