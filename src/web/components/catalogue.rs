//! "More challenges": the catalogue, searchable and grouped by layout.

use engine::catalogue::Question;
use engine::challenge::ChallengeId;
use engine::layout::Layout;
use formats::content::View;
use protocol::space::check_searchable;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{button, note};
use crate::state::Action;
use crate::web::catalogue::load;
use crate::web::store::Store;
use crate::web::task::Task;

const FAMILIES: [&str; 8] = [
    "Rotate or mirror a grid",
    "Tile a grid",
    "Take the lines of a square",
    "Reverse the text",
    "Repeat the text",
    "Delete characters",
    "Shift the text",
    "A layout of its own",
];

fn family(layout: &Layout) -> &'static str {
    FAMILIES[match layout {
        Layout::Turns(_) | Layout::Readings(_) => 0,
        Layout::Masks(_) | Layout::Mosaic(_) => 1,
        Layout::Lines(_) => 2,
        Layout::Reverse(_) => 3,
        Layout::Copies(_) | Layout::Halves(_) | Layout::Stretch(_) => 4,
        Layout::Delete(_) => 5,
        Layout::Shift(_) => 6,
        Layout::Script(_) => 7,
    }]
}

/// Stands in for a view that needs the catalogue, until that has come.
#[component]
pub fn CatalogueLoader(store: &Store) -> Html {
    let failure = use_state(|| None);
    use_effect_with(store.retries, {
        let (handle, failure) = (store.handle.clone(), failure.setter());
        move |_| {
            failure.set(None);
            let task = Task::spawn(async move {
                match load().await {
                    Ok(catalogue) => handle.dispatch(Action::TakeCatalogue(catalogue)),
                    Err(message) => failure.set(Some(message)),
                }
            });
            move || drop(task)
        }
    });
    html! {
        <div class="empty">
            <p role="status">{ failure.as_deref().unwrap_or("Loading the challenges…") }</p>
            if failure.is_some() {
                { button("Try again", store.on(|_| Action::Retry)) }
            }
        </div>
    }
}

#[component]
pub fn CatalogueView(store: &Store) -> Html {
    let sought = use_state(String::new);
    let setter = sought.setter();
    let oninput = move |event: InputEvent| setter.set(event.target_unchecked_into::<HtmlInputElement>().value());
    let found: Vec<&Question> = store.catalogue.questions().iter().filter(|it| is_found(it, &sought)).collect();
    let section = |name: &'static str| {
        let members = found.iter().filter(|question| family(&question.challenge.layout) == name);
        let cards: Vec<Html> = members.map(|question| card(store, question)).collect();
        html! {
            if !cards.is_empty() {
                <h2>{ name }</h2>
                <ul class="gallery">{ for cards }</ul>
            }
        }
    };
    html! {
        <div class="catalogue">
            <div class="bar">
                <input type="search" class="code" aria-label="Find a challenge" placeholder="Find a challenge" {oninput} />
                if store.has_own_challenge() {
                    { opener(store, ChallengeId::Own, "Back to your own") }
                }
                { button("Make your own", store.on(|_| Action::MakeOwn)) }
            </div>
            <p class="note" role="status">{ format!("{} of {} challenges", found.len(), store.catalogue.questions().len()) }</p>
            { for FAMILIES.map(section) }
        </div>
    }
}

fn is_found(Question { id, challenge, .. }: &Question, sought: &str) -> bool {
    let question = id.question().unwrap_or_default();
    let words =
        format!("{question} {} {} {}", challenge.title, challenge.rule, family(&challenge.layout)).to_ascii_lowercase();
    sought.to_ascii_lowercase().split(' ').all(|word| words.contains(word))
}

/// A real link, so that Back returns to the list. A host's address is not ours to change.
fn opener(store: &Store, id: ChallengeId, text: &str) -> Html {
    let is_guest = store.site().is_guest;
    let onclick = store.on(move |event: MouseEvent| {
        is_guest.then(|| {
            event.prevent_default();
            Action::Show(View::Challenge(id))
        })
    });
    html! { <a href={format!("{}#{id}", store.site().app)} {onclick}>{ text }</a> }
}

fn card(store: &Store, Question { id, challenge, picture, .. }: &Question) -> Html {
    html! {
        <li class="card">
            <h3>{ opener(store, *id, &challenge.title) }</h3>
            <div class="picture" aria-hidden="true">
                { for picture.iter().map(|text| html! { <pre class="code" translate="no">{ text }</pre> }) }
            </div>
            { note(&challenge.rule) }
            if check_searchable(challenge).is_ok() {
                { note("The search can look for answers.") }
            }
            { question_link(*id) }
        </li>
    }
}

pub fn question_link(id: ChallengeId) -> Html {
    id.url().map(|href| html! { <a {href} target="_blank" rel="noopener">{ "The question" }</a> }).unwrap_or_default()
}
