//! A challenge's view: the source and its verdict, beside the programs.

use engine::challenge::ChallengeId;
use yew::prelude::*;

use super::brief::{Brief, make_own_button};
use super::controls::{note, option_switch};
use super::directions::Directions;
use super::editor::Editor;
use super::gallery::Gallery;
use super::search::Search;
use super::setup::SetupPanel;
use super::share::Share;
use super::tetrominoes::Tetrominoes;
use super::verdict::VerdictBar;
use crate::web::store::Store;

#[component]
pub fn Workbench(store: &Store) -> Html {
    let (id, textarea) = (store.entry().challenge, use_node_ref());
    // A field that is being emptied must not vanish under the caret.
    let has_had_setup = use_mut_ref(|| None);
    if !store.entry().is_bare() {
        has_had_setup.replace(Some(id));
    }
    html! {
        <>
            if !id.is_classic() {
                <Brief key={id.to_string()} ..store.clone() />
            }
            <div class="workbench">
                <div class="desk">
                    <Editor store={store.clone()} textarea={textarea.clone()} />
                    <VerdictBar ..store.clone() />
                    // Not `for`: a change in the number of children would have Yew make the editor anew.
                    if let Some(example) = store.example() {
                        { note(&example.about) }
                    }
                    if !id.is_classic() || *has_had_setup.borrow() == Some(id) {
                        <SetupPanel ..store.clone() />
                    }
                    if !store.frame.readonly {
                        <Search store={store.clone()} {textarea} />
                    }
                    <Share ..store.clone() />
                </div>
                <Programs ..store.clone() />
            </div>
        </>
    }
}

#[component]
fn Programs(store: &Store) -> Html {
    let id = store.entry().challenge;
    // While a script is at work its last programs stay, or the list would blink on each key.
    let last = use_mut_ref(|| None);
    if let Some(programs) = store.editor.programs() {
        last.replace(Some((id, programs.cloned().map_err(String::clone))));
    }
    let empty = |text: &str| html! { <p class="empty">{ text }</p> };
    let list = match last.borrow().as_ref().filter(|(of, _)| *of == id).map(|(_, programs)| programs) {
        _ if store.editor.block().is_err() => empty("Make the block smaller to see its programs."),
        _ if store.editor.filled_block().is_none() => empty("Type a block, and its programs appear here."),
        Some(Err(reason)) => empty(reason),
        Some(Ok(_)) if id == ChallengeId::Directions => html! { <Directions ..store.clone() /> },
        Some(Ok(_)) if id == ChallengeId::Tetrominoes => html! { <Tetrominoes ..store.clone() /> },
        Some(Ok(programs)) if programs.count() > 0 => {
            html! { <Gallery key={id.to_string()} store={store.clone()} programs={programs.clone()} /> }
        }
        _ => empty("Laying out…"),
    };
    let task = match store.editor.programs() {
        _ if id.is_classic() => store.editor.challenge().rule.clone(),
        Some(Ok(programs)) => engine::prose::counted(programs.count(), "program", "programs"),
        _ => String::new(),
    };
    html! {
        <div class="programs" part="programs">
            <div class="bar">
                <p class="task">{ task }</p>
                if id == ChallengeId::Tetrominoes {
                    { option_switch(store, "Final newline", store.frame.readonly, |options| &mut options.final_newline) }
                }
                { option_switch(store, "Show white space", false, |options| &mut options.show_white_space) }
            </div>
            { list }
            if id.is_classic() {
                { make_own_button(store) }
            }
        </div>
    }
}
