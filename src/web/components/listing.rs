//! All programs as one plain text, as the challenges' own snippets print them.

use yew::prelude::*;

use super::cells::shown_part;
use super::controls::{disclosure, option_switch};
use super::copy_button::copy_button;
use crate::state::State;
use crate::web::store::Store;
use engine::challenge::{ChallengeId, directions, tetrominoes};
use engine::grid::Grid;

#[component]
pub fn Listing(store: &Store) -> Html {
    let open = use_state(|| false);
    let toggle = {
        let open = open.clone();
        Callback::from(move |_| open.set(!*open))
    };
    html! {
        <div class="bar listing">
            { disclosure("Plain text", *open, toggle) }
            if *open {
                { opened(store) }
            }
        </div>
    }
}

fn listing(state: &State, grid: &Grid) -> String {
    match state.entry().challenge {
        ChallengeId::Directions => directions::listing(grid, state.options().show_directions),
        _ => tetrominoes::listing(grid),
    }
}

fn opened(store: &Store) -> Html {
    let shown = shown_part(store.editor.grid());
    let is_cut = shown.area() < store.editor.grid().area();
    html! {
        <>
            if store.entry().challenge == ChallengeId::Directions {
                { option_switch(store, "Show directions", false, |options| &mut options.show_directions) }
            }
            { copy_button(&store.handle, "Copy plain text", None, |state, _| Ok(listing(state, state.editor.grid()))) }
            if is_cut {
                <p class="note preview">
                    { format!("Preview, made from the first {} × {} cells. Copy gives all.", shown.width(), shown.height()) }
                </p>
            }
            <pre class="code" tabindex="0" translate="no" data-listing="">{ listing(store, &shown) }</pre>
        </>
    }
}
