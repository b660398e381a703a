//! The block's textarea, with its buttons, its score and its notes.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::button;
use super::examples::ExampleMenu;
use super::history_buttons::history_buttons;
use super::text_field::{self, text_field};
use crate::state::State;
use crate::web::browser::focus;
use crate::web::files::open_file;
use crate::web::store::Store;
use engine::block::Block;
use engine::challenge::Score;
use engine::prose::{counted, grouped};

/// The field has one row to spare, within these bounds.
const MIN_FIELD_ROWS: usize = 4;
const MAX_FIELD_ROWS: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub textarea: NodeRef,
}

#[component]
pub fn Editor(Props { store, textarea }: &Props) -> Html {
    let picker = use_node_ref();
    let field = text_field(text_field::Props {
        store: store.clone(),
        node: textarea.clone(),
        id: "block",
        described_by: "facts",
        placeholder: Some("Type a block"),
        rows: (store.editor.rows() + 1).clamp(MIN_FIELD_ROWS, MAX_FIELD_ROWS),
    });

    let (handle, textarea) = (store.handle.clone(), textarea.clone());
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            open_file(file, handle.clone());
            focus(&textarea);
        }
        // Lets the same file be opened again.
        picker.set_value("");
    };
    let pick = {
        let picker = picker.clone();
        Callback::from(move |_| drop(picker.cast::<HtmlInputElement>().inspect(|picker| picker.click())))
    };
    html! {
        <div class="editor">
            <div class="bar">
                <label for="block">{ "Code block" }</label>
                if !store.frame.readonly {
                    <ExampleMenu handle={store.handle.clone()} catalogue={store.catalogue.clone()} shown={store.entry().challenge} is_alone={store.frame.single_view} />
                    { button("Open file", pick) }
                    <input ref={picker} type="file" hidden=true {onchange} />
                }
            </div>
            { field }
            <div class="under">
                { history_buttons(store) }
                <div id="facts">
                    { match store.editor.block() {
                        Ok(block) => facts(store, block),
                        Err(error) => html! { <p class="problem" role="alert">{ error }</p> },
                    } }
                </div>
            </div>
        </div>
    }
}

fn facts(state: &State, block: &Block) -> Html {
    let (grid, challenge) = (block.grid(), state.editor.challenge());
    let size = if challenge.is_on_grid() {
        let (width, height) = challenge.scored_size(block);
        format!("{} × {} ", grouped(width), grouped(height))
    } else if grid.area() == block.bytes() {
        String::new()
    } else {
        counted(grid.area(), "character ", "characters ")
    };
    let bytes = Score::Bytes.words(block.bytes());
    let (score, aside) = match (challenge.score, challenge.measure(block, state.editor.text())) {
        (Score::Bytes, _) | (_, None) => (bytes, String::new()),
        (Score::Typed, Some(amount)) => (Score::Typed.words(amount), " as typed".to_owned()),
        (score, Some(amount)) => (score.words(amount), format!(" {bytes}")),
    };
    html! {
        <>
            <p class="score">{ size }<strong>{ score }</strong>{ aside }</p>
            if let Some(reason) = block.forbidden() {
                <p class="problem">{ reason }</p>
            }
            <p class="note">{ block.notes().join("\n") }</p>
        </>
    }
}
