//! Messages on what went wrong.

use yew::prelude::*;

use super::controls::button;
use crate::state::Action;
use crate::web::store::Store;

const UNSAVED: &str = "The browser’s storage is full or switched off, so your draft is not being saved. \
                       Copy a link to keep your work, or make room by removing something from Recent.";

/// An editor shows the notice itself, beside the controls that cause one.
pub fn notices(store: &Store, has_editor: bool) -> Html {
    let standing = |text: &str| html! { <p class="notice problem" role="alert">{ text }</p> };
    html! {
        <>
            { for store.hosting.complaints.iter().map(|(_, text)| standing(text)) }
            if store.is_unsaved {
                { standing(UNSAVED) }
            }
            if !has_editor {
                { notice(store) }
            }
        </>
    }
}

/// Why the last action failed.
pub fn notice(store: &Store) -> Html {
    html! {
        if let Some(notice) = &store.notice {
            <div class="notice problem">
                <p role="alert">{ notice }</p>
                { button("Dismiss", store.on(|_| Action::Notify(None))) }
            </div>
        }
    }
}
