//! Undo and Redo. They stay in place, and keep the focus, when there is nothing left for them to do.

use yew::prelude::*;

use super::controls::keep_caret;
use super::icons::{self, icon};
use crate::state::Action;
use crate::web::store::{Handle, Store};

pub fn history_buttons(store: &Store) -> Html {
    html! {
        if !store.hosting.readonly {
            <HistoryButtons handle={store.handle.clone()} can_undo={store.can_undo()} can_redo={store.can_redo()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    handle: Handle,
    can_undo: bool,
    can_redo: bool,
}

#[component]
fn HistoryButtons(&Props { ref handle, can_undo, can_redo }: &Props) -> Html {
    let step = |label: &'static str, picture, is_possible: bool, action: Action| {
        let onclick = handle.on(move |_| is_possible.then(|| action.clone()));
        html! {
            <button class="quiet" aria-label={label} title={label} aria-disabled={(!is_possible).to_string()} {onclick}>
                { icon(picture) }
            </button>
        }
    };
    html! {
        <div class="history" onmousedown={keep_caret}>
            { step("Undo", icons::UNDO, can_undo, Action::Undo) }
            { step("Redo", icons::REDO, can_redo, Action::Redo) }
        </div>
    }
}
