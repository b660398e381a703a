//! Undo and Redo. They stay in place, and keep the focus, when there is nothing left for them to do.

use yew::prelude::*;

use crate::state::Action;
use crate::web::store::{Handle, Store};

pub fn history_buttons(store: &Store) -> Html {
    html! {
        if !store.frame.readonly {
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
    let step = |label: &'static str, is_possible: bool, action: Action| {
        let onclick = handle.on(move |_| is_possible.then(|| action.clone()));
        // The textarea keeps its caret, and a phone its keyboard.
        let onmousedown = |event: MouseEvent| event.prevent_default();
        html! { <button aria-disabled={(!is_possible).to_string()} {onclick} {onmousedown}>{ label }</button> }
    };
    html! { <div class="history">{ step("Undo", can_undo, Action::Undo) }{ step("Redo", can_redo, Action::Redo) }</div> }
}
