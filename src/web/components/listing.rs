//! All programs as one plain text, as the challenges' own snippets print them.

use yew::prelude::*;

use super::controls::{disclosure, option_switch};
use super::copy_button::copy_button;
use super::tetrominoes::shown_part;
use crate::challenge::{Challenge, directions, tetrominoes};
use crate::grid::Grid;
use crate::web::store::Store;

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

fn opened(store: &Store) -> Html {
    let (challenge, with_names) = (store.entry().challenge, store.options.show_directions);
    let listing = move |grid: &Grid| match challenge {
        Challenge::Directions => directions::listing(grid, with_names),
        Challenge::Tetrominoes => tetrominoes::listing(grid),
    };
    let block = store.editor.filled_block().cloned().unwrap_or_default();
    let shown = shown_part(block.grid());
    let is_cut = shown.area() < block.grid().area();
    html! {
        <>
            if challenge == Challenge::Directions {
                { option_switch(store, "Show directions", false, |options| &mut options.show_directions) }
            }
            { copy_button("Copy plain text", None, move || Ok(listing(block.grid()))) }
            if is_cut {
                <p class="note preview">
                    { format!("Preview, made from the first {} × {} cells. Copy gives all.", shown.width(), shown.height()) }
                </p>
            }
            <pre class="code" tabindex="0" translate="no" data-listing="">{ listing(&shown) }</pre>
        </>
    }
}
