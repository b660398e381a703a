//! The frame around the views.

use engine::challenge::ChallengeId;
use engine::challenge::tetrominoes::PIECES;
use formats::content::View;
use yew::prelude::*;

use super::catalogue::{CatalogueLoader, CatalogueView};
use super::compact::Compact;
use super::hangman::HangmanView;
use super::icons::piece_icon;
use super::notices::notices;
use super::recent::Recent;
use super::runtime::use_runtime;
use super::share::Share;
use super::tabs::{Tabs, tab_of};
use super::workbench::Workbench;
use crate::web::files::take_drag;
use crate::web::keys;
use crate::web::searching::use_searching;
use crate::web::store::{Handle, Store};

#[component]
pub fn App(store: &Store) -> Html {
    use_runtime(store);
    use_searching(store);
    let (has_tabs, is_guest) = (!store.hosting.single_view, store.site().is_guest);
    let has_workbench = store.shown_challenge().is_some();
    let view = match store.view {
        _ if store.needs_catalogue() => html! { <CatalogueLoader ..store.clone() /> },
        View::Challenge(_) if has_workbench && store.hosting.compact => html! { <Compact ..store.clone() /> },
        View::Challenge(_) if has_workbench => html! { <Workbench ..store.clone() /> },
        View::Challenge(id) => html! { <p class="empty" role="alert">{ ChallengeId::unknown(&id.to_string()) }</p> },
        View::Hangman => html! { <HangmanView ..store.clone() /> },
        View::Catalogue => html! { <CatalogueView ..store.clone() /> },
    };
    let has_share = (has_workbench || store.view == View::Hangman) && !store.hosting.compact;
    let share = html! { if has_share { <Share ..store.clone() /> } };

    let handle = store.handle.clone();
    let onkeydown = store.on(move |event| keys::action(&event, &*handle.state()?));
    let handle = store.handle.clone();
    let ondrop = Callback::from(move |event| take_drag(&event, &handle));
    let class =
        classes!("app", store.hosting.theme, is_guest.then_some("guest"), store.hosting.compact.then_some("compact"));
    html! {
        <div {class} part="app" lang="en" {onkeydown} ondragover={&ondrop} {ondrop}>
            if has_tabs {
                <div class="masthead">
                    if !is_guest {
                        <Logo />
                    }
                    <Tabs handle={store.handle.clone()} shown={tab_of(store.view)} />
                    if !is_guest {
                        <Recent ..store.clone() />
                        <GuideLink ..store.handle.clone() />
                        { share.clone() }
                    }
                </div>
            }
            { notices(store, has_workbench) }
            <div id="view" role={has_tabs.then_some("tabpanel")} aria-labelledby={has_tabs.then(|| format!("tab-{}", tab_of(store.view)))}>
                { view }
            </div>
            if is_guest {
                { share }
            }
        </div>
    }
}

#[component]
fn Logo() -> Html {
    html! { <h1>{ for PIECES.into_iter().find(|piece| piece.letter() == 'S').map(piece_icon) }{ "Gridgolf" }</h1> }
}

/// In a tab of its own, since leaving the page would end the undo history and any search.
#[component]
fn GuideLink(handle: &Handle) -> Html {
    html! { <a class="guide" href={format!("{}docs/guide.html", handle.site.folder)} target="_blank">{ "Guide" }</a> }
}
