//! The frame around the three views.

use yew::prelude::*;

use super::controls::option_switch;
use super::directions::Directions;
use super::editor::Editor;
use super::hangman::HangmanView;
use super::notices::notices;
use super::recent::Recent;
use super::search::Search;
use super::share::Share;
use super::tabs::Tabs;
use super::tetrominoes::Tetrominoes;
use super::verdict::VerdictBar;
use crate::web::files::take_drag;
use crate::web::keys;
use crate::web::store::Store;
use engine::challenge::Challenge;

#[component]
pub fn App(store: &Store) -> Html {
    let has_tabs = !store.frame.single_view;
    let view = match store.view.challenge() {
        Some(challenge) => workbench(store, challenge),
        None => html! { <HangmanView ..store.clone() /> },
    };
    let handle = store.handle.clone();
    let onkeydown = store.on(move |event| keys::action(&event, &*handle.state()?));
    let handle = store.handle.clone();
    let ondrop = Callback::from(move |event| take_drag(&event, &handle));
    let class = classes!("app", store.frame.theme, store.site().is_guest.then_some("guest"));
    html! {
        <div {class} part="app" lang="en" {onkeydown} ondragover={&ondrop} {ondrop}>
            if has_tabs {
                <div class="masthead">
                    if !store.site().is_guest {
                        <h1>{ "Gridgolf" }</h1>
                    }
                    <Tabs handle={store.handle.clone()} shown={store.view} />
                    if !store.site().is_guest {
                        <Recent ..store.clone() />
                    }
                </div>
            }
            { notices(store) }
            <div id="view" role={has_tabs.then_some("tabpanel")} aria-labelledby={has_tabs.then(|| format!("tab-{}", store.view.id()))}>
                { view }
            </div>
        </div>
    }
}

fn workbench(store: &Store, challenge: Challenge) -> Html {
    html! {
        <div class="workbench">
            <Desk ..store.clone() />
            <div class="programs" part="programs" >{ programs(store, challenge) }</div>
        </div>
    }
}

#[component]
fn Desk(store: &Store) -> Html {
    let textarea = use_node_ref();
    html! {
        <div class="desk">
            <Editor store={store.clone()} textarea={textarea.clone()} />
            <VerdictBar ..store.clone() />
            if let Some(example) = store.example().filter(|example| store.view.challenge() == Some(example.challenge)) {
                <p class="note">{ example.about }</p>
            }
            if !store.frame.readonly {
                <Search store={store.clone()} {textarea} />
            }
            <Share ..store.clone() />
        </div>
    }
}

fn programs(store: &Store, challenge: Challenge) -> Html {
    let (task, list) = match challenge {
        Challenge::Directions => (
            "Read in eight directions, the block must print 1 to 8, each once.",
            html! { <Directions ..store.clone() /> },
        ),
        Challenge::Tetrominoes => (
            "Laid out as each tetromino, the block must print that piece’s letter.",
            html! { <Tetrominoes ..store.clone() /> },
        ),
    };
    html! {
        <>
            <div class="bar">
                <p class="task">{ task }</p>
                if challenge == Challenge::Tetrominoes {
                    { option_switch(store, "Final newline", store.frame.readonly, |options| &mut options.final_newline) }
                }
                { option_switch(store, "Show white space", false, |options| &mut options.show_white_space) }
            </div>
            if store.editor.filled_block().is_some() {
                { list }
            } else if store.editor.block().is_ok() {
                <p class="empty">{ "Type a block, and its programs appear here." }</p>
            } else {
                <p class="empty">{ "Make the block smaller to see its programs." }</p>
            }
        </>
    }
}
