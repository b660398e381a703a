//! Messages above the view: what went wrong, and work that a link has displaced.

use yew::prelude::*;

use super::controls::button;
use crate::prose::shortened;
use crate::share::content::Content;
use crate::state::Action;
use crate::web::store::Store;

const EXCERPT_LENGTH: usize = 16;

pub fn notices(store: &Store) -> Html {
    let complaint = |(_, text): &(String, String)| html! { <p class="notice problem" role="alert">{ text }</p> };
    html! {
        <>
            { for store.frame.complaints.iter().map(complaint) }
            if let Some(notice) = &store.notice {
                <div class="notice problem">
                    <p role="alert">{ notice }</p>
                    { button("Dismiss", store.on(|_| Action::Notify(None))) }
                </div>
            }
            if let Some(content) = store.shelf.last().filter(|_| !store.site().is_guest) {
                <div class="notice">
                    <p role="status">{ displaced(content) }</p>
                    { button("Restore draft", store.on(|_| Action::RestoreShelved)) }
                    { button("Discard", store.on(|_| Action::DiscardShelved)) }
                </div>
            }
        </>
    }
}

fn displaced(content: &Content) -> String {
    let excerpt = |text: &str| shortened(text, EXCERPT_LENGTH).replace('\n', "⏎");
    match content {
        Content::Block(entry) => format!("Your earlier block, “{}”, is kept.", excerpt(&entry.text)),
        Content::Position(text) => format!("Your earlier hangman position, “{}”, is kept.", excerpt(text)),
        Content::Game(_) => "Your unfinished hangman game is kept.".to_owned(),
    }
}
