//! The hangman board and its keys, for playing and for drawing a position.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::controls::verbatim;
use super::copy_button::copy_button;
use super::share::Share;
use crate::hangman::board;
use crate::hangman::game::{Game, Status};
use crate::share::content::{Mode, Twist};
use crate::state::{Action, State};
use crate::web::browser::{random_seed, today, typed_letter};
use crate::web::store::Store;

#[component]
pub fn HangmanView(store: &Store) -> Html {
    let game = store.hangman.game();
    html! {
        // It takes focus on a click, so that an embedded game then hears the keyboard.
        <div class="hangman" tabindex="-1" onkeydown={store.on(|event| guess_by_key(&event))}>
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
                    { position_field(store) }
                }
                <div class="keys" part="keys" role="group" aria-label="Letters">
                    { for ('A'..='Z').map(|letter| key(store, game.as_ref().ok(), letter)) }
                </div>
                if store.hangman.mode == Mode::Play && !store.frame.readonly {
                    { play_bar(store, game.as_ref().ok()) }
                    { kind_switch(store) }
                }
                <Share ..store.clone() />
            </div>
        </div>
    }
}

/// A letter key is a guess, unless it is being typed into a field.
pub fn guess_by_key(event: &KeyboardEvent) -> Option<Action> {
    let target = event.target_dyn_into::<web_sys::Element>()?;
    let letter = typed_letter(event).filter(|_| !matches!(target.tag_name().as_str(), "TEXTAREA" | "SELECT"))?;
    // Firefox can be set to search the page as one types.
    event.prevent_default();
    Some(Action::Guess(letter))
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
            <pre class="code board" part="board" data-board="" role="img" aria-label={spoken.clone()} translate="no"
                tabindex={(game.word().len() > 10).then_some("0")}>
                { picture }
            </pre>
            <div role="status" aria-atomic="true">
                <span class="unseen">{ spoken + " " }</span>
                <p class={standing}>{ board::standing(game) + " " }</p>
                <p class="note remark">{ store.hangman.remark(game) }</p>
            </div>
            <div class="bar">
                { copy_button(&store.handle, "Copy board", None, |state, _| Ok(board::draw(&state.hangman.game()?))) }
                if daily_result(store).is_some() {
                    { copy_button(&store.handle, "Copy result", None, |state, _| Ok(daily_result(state).unwrap_or_default())) }
                }
            </div>
        </>
    }
}

fn daily_result(state: &State) -> Option<String> {
    let Twist::Daily(date) = state.hangman.shown_round().twist? else { return None };
    state.hangman.game().ok().filter(|game| game.status() != Status::Playing).map(|game| board::result(&game, &date))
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

fn position_field(store: &Store) -> Html {
    let oninput = store
        .on(|event: InputEvent| Action::TypePosition(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    let field = verbatim(html! {
        <textarea id="position" class="code" part="editor" rows="2" wrap="off" aria-describedby="position-help"
            readonly={store.frame.readonly} value={store.hangman.position.clone()} {oninput} />
    });
    html! {
        <div class="editor">
            <label for="position">{ "Word and guesses" }</label>
            { field }
            <p id="position-help" class="note">{ "The word goes on the first line, the guesses on the second." }</p>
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

/// Choosing a kind of game starts one.
fn kind_switch(store: &Store) -> Html {
    let twist = store.hangman.round.twist.as_ref();
    let choice = |label, about: &'static str, is_chosen: bool, action: fn() -> Action| {
        let onclick = store.on(move |_| (!is_chosen).then(action));
        html! { <button aria-pressed={is_chosen.to_string()} title={about} {onclick}>{ label }</button> }
    };
    let is_today = twist.is_some_and(|twist| *twist == Twist::Daily(today().date));
    html! {
        <div class="segments" role="group" aria-label="Kind of game">
            { choice("Classic", "A common word, picked at random", twist.is_none(), || new_game(false)) }
            { choice("Word of the day", "The same word for everyone today", is_today, || Action::PlayDay(today())) }
            { choice("Evil", "The word keeps changing to dodge your guesses", twist == Some(&Twist::Evil), || new_game(true)) }
        </div>
    }
}

fn new_game(is_evil: bool) -> Action {
    Action::NewGame { seed: random_seed(), is_evil }
}

fn play_bar(store: &Store, game: Option<&Game>) -> Html {
    let is_evil = store.hangman.round.twist == Some(Twist::Evil);
    let is_over = game.is_none_or(|game| game.status() != Status::Playing);
    html! {
        <div class="bar">
            <p class="streak">{ "Win streak: " }<strong>{ store.hangman.streak }</strong></p>
            <button aria-disabled={is_over.to_string()} onclick={store.on(|_| Action::Hint)}>{ "Hint" }</button>
            <button class={is_over.then_some("primary")} onclick={store.on(move |_| new_game(is_evil))}>
                { "New game" }
            </button>
        </div>
    }
}
