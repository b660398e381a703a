//! The frame around the views.

use engine::challenge::ChallengeId;
use formats::content::View;
use yew::prelude::*;

use super::catalogue::{CatalogueLoader, CatalogueView};
use super::hangman::HangmanView;
use super::notices::notices;
use super::recent::Recent;
use super::tabs::{Tabs, tab_of};
use super::workbench::Workbench;
use crate::web::files::take_drag;
use crate::web::keys;
use crate::web::store::Store;

#[component]
pub fn App(store: &Store) -> Html {
    let has_tabs = !store.frame.single_view;
    let view = match store.view {
        _ if store.needs_catalogue() => html! { <CatalogueLoader ..store.clone() /> },
        View::Challenge(_) if store.shown_challenge().is_some() => html! { <Workbench ..store.clone() /> },
        View::Challenge(id) => html! { <p class="empty" role="alert">{ ChallengeId::unknown(&id.to_string()) }</p> },
        View::Hangman => html! { <HangmanView ..store.clone() /> },
        View::Catalogue => html! { <CatalogueView ..store.clone() /> },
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
                    <Tabs handle={store.handle.clone()} shown={tab_of(store.view)} />
                    if !store.site().is_guest {
                        <Recent ..store.clone() />
                    }
                </div>
            }
            { notices(store) }
            <div id="view" role={has_tabs.then_some("tabpanel")} aria-labelledby={has_tabs.then(|| format!("tab-{}", tab_of(store.view)))}>
                { view }
            </div>
        </div>
    }
}
