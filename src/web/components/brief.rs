//! What a challenge asks, above its workbench. The first two say it in a line beside their programs instead.

use engine::challenge::ChallengeId;
use formats::work::Origin;
use gloo::utils::{body, document};
use yew::prelude::*;

use super::catalogue::question_link;
use super::controls::{button, disclosure, note};
use super::rules::rules_panel;
use crate::state::Action;
use crate::web::browser::focus;
use crate::web::store::Store;

#[component]
pub fn Brief(store: &Store) -> Html {
    let (id, challenge) = (store.entry().challenge, store.editor.challenge());
    // Someone who follows a link has come to answer the challenge, and not to edit it.
    let is_editing = use_state(|| !matches!(store.shown().stamp.origin, Origin::Link | Origin::EditedLink));
    let heading = use_node_ref();
    use_effect_with(store.site().is_guest, {
        let heading = heading.clone();
        // The link or button that led here is gone, and has dropped the focus.
        move |&is_guest| {
            if !is_guest && document().active_element() == Some(body().into()) {
                focus(&heading);
            }
        }
    });
    let toggle = {
        let is_editing = is_editing.clone();
        Callback::from(move |_| is_editing.set(!*is_editing))
    };
    let can_edit = id == ChallengeId::Own && !store.frame.readonly;
    html! {
        <div class="bar brief">
            <h2 ref={heading} tabindex="-1">{ store.title(store.entry()) }</h2>
            { question_link(id) }
            if can_edit {
                { disclosure("Edit the rules", *is_editing, toggle) }
            } else {
                { make_own_button(store) }
            }
            <p>{ &challenge.rule }</p>
            { note(&challenge.note) }
            if can_edit && *is_editing {
                { rules_panel(store) }
            }
        </div>
    }
}

/// An embed stays with the challenges that its author chose.
pub fn make_own_button(store: &Store) -> Html {
    if store.site().is_guest { Html::default() } else { button("Make your own", store.on(|_| Action::MakeOwn)) }
}
