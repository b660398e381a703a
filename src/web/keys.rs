//! The keys that work anywhere in the app: Undo and Redo, Insert, and hangman's letters.

use web_sys::{Element, KeyboardEvent};
use yew::TargetCast;

use crate::state::{Action, State};
use formats::content::View;

/// What the key does, if anything. The browser is then kept from acting on it too.
pub fn action(event: &KeyboardEvent, state: &State) -> Option<Action> {
    let target: Element = event.target_unchecked_into();
    let is_in = |selector| target.matches(selector) == Ok(true);
    let action = match undo_or_redo(event) {
        // A small field keeps the browser's own history.
        Some(action) if !is_in("input:not([type]), [type=search], .side *") => action,
        None if event.key() == "Insert" && is_plain(event) && is_in("#block:read-write") => Action::ToggleOverwriting,
        None if state.view == View::Hangman && !is_in("textarea, select") => Action::Guess(typed_letter(event)?),
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}

fn undo_or_redo(event: &KeyboardEvent) -> Option<Action> {
    // Windows reports AltGr as Ctrl and Alt.
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || event.is_composing() {
        return None;
    }
    // On a layout without Latin letters, such as Cyrillic, shortcuts go by the key's place.
    let key = if event.key().is_ascii() { event.key() } else { event.code().replace("Key", "") };
    match (key.as_str(), event.shift_key()) {
        ("z" | "Z", false) => Some(Action::Undo),
        ("z" | "Z", true) => Some(Action::Redo),
        ("y" | "Y", false) if event.ctrl_key() => Some(Action::Redo),
        _ => None,
    }
}

/// With Shift or Ctrl, Insert pastes or copies.
fn is_plain(event: &KeyboardEvent) -> bool {
    !(event.shift_key() || event.ctrl_key() || event.meta_key() || event.alt_key())
}

/// The letter that a key types, unless the key is part of a shortcut or is being held down.
pub fn typed_letter(event: &KeyboardEvent) -> Option<char> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
    event.key().parse().ok().filter(|letter: &char| is_plain && letter.is_alphanumeric())
}
