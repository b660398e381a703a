//! The verdict on the block.

use yew::prelude::*;

use super::controls::button;
use crate::state::{Action, State};
use crate::web::store::Store;

#[component]
pub fn VerdictBar(store: &Store) -> Html {
    let (class, (standing, details)) = words(store);
    let is_fixed = store.frame.readonly || store.frame.compact;
    let fault = store.verdict().and_then(|verdict| verdict.first_fault()).filter(|_| !store.frame.compact);
    html! {
        <div class={classes!("verdict", class)} part="verdict" hidden={is_fixed && store.options().language.is_none()}>
            <p {class} role="status" data-verdict="" aria-busy={(class == "open").then_some("true")}>
                <strong>{ standing }</strong>
                { details }
            </p>
            if store.is_worth_judging_again() {
                { button("Try again", store.on(|_| Action::Retry)) }
            } else if let Some(run) = fault {
                { button("Show why", store.on(move |_| Action::Inspect(run))) }
            }
        </div>
    }
}

/// The verdict's class, its standing and the rest of its words.
fn words(state: &State) -> (&'static str, (String, String)) {
    let plainly = |class, text: &str| (class, (String::new(), text.to_owned()));
    let verdict = match (state.judging(), state.trial(), state.editor.programs()) {
        (Some(Ok(verdict)), ..) => verdict,
        (Some(Err(message)), ..) | (_, Some(Err(message)), _) => return plainly("invalid", message),
        _ if state.options().language.is_none() => return plainly("idle", "Pick a language to run the programs."),
        (_, _, Some(Err(message))) if state.editor.block().is_ok() => return plainly("invalid", message),
        (_, Some(Ok(_)), _) | (_, _, None) => return plainly("open", "Running…"),
        _ => return plainly("idle", "There is nothing to run."),
    };
    let class = match verdict {
        _ if verdict.is_valid() => "valid",
        _ if verdict.pending() > 0 => "open",
        _ if !verdict.has_goal() => "idle",
        _ if verdict.may_yet_be_valid() => "undecided",
        _ => "invalid",
    };
    (class, verdict.headline())
}
