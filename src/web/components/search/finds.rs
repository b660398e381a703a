//! All of a search's finds, a page at a time.

use std::rc::Rc;

use engine::prose::grouped;
use formats::content::Entry;
use yew::prelude::*;

use crate::state::search::Search;
use crate::state::{Action, State};
use crate::web::components::controls::{button, note};
use crate::web::components::copy_button::copy_button;
use crate::web::components::roving::{rove, tab_index};
use crate::web::store::Handle;

/// A few rows. Each further page is four times all before it.
const FIRST_PAGE: usize = 60;

#[derive(Properties)]
pub struct Props {
    pub handle: Handle,
    pub search: Rc<Search>,
}

/// Most reports bring no find, and a find never changes.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (self.search.id, self.search.progress.finds.len()) == (other.search.id, other.search.progress.finds.len())
    }
}

#[component]
pub fn Finds(Props { handle, search }: &Props) -> Html {
    let (limit, finds) = (use_state(|| FIRST_PAGE), &search.progress.finds);
    let shown = finds.len().min(*limit);
    let list = use_memo(shown, |_| {
        let item = |(index, find): (usize, &Rc<str>)| roving_offer(handle, search.with_text(find), index == 0);
        finds[..shown].iter().enumerate().map(item).collect::<Html>()
    });
    html! {
        if shown > 0 {
            <div class="finds" role="group" aria-label="Found blocks">
                <div class="bar" role="toolbar" onkeydown={|event| drop(rove(&event))}>{ Html::clone(&list) }</div>
            </div>
            <div class="bar">
                { note("Press a block to load it.") }
                if shown < finds.len() {
                    { note(&format!("{} of {} shown.", grouped(shown), grouped(finds.len()))) }
                    { button("Show more", Callback::from(move |_| limit.set(*limit * 5))) }
                }
                { copy_button(handle, "Copy all finds", None, |state, _| Ok(all_finds(state))) }
            </div>
        }
    }
}

fn all_finds(state: &State) -> String {
    state.shown_search().map(|search| search.progress.finds.join("\n\n")).unwrap_or_default()
}

pub fn offer(handle: &Handle, entry: Entry) -> Html {
    roving_offer(handle, entry, true)
}

/// Tab stops at one of a list, and the arrow keys reach the rest.
fn roving_offer(handle: &Handle, entry: Entry, is_the_stop: bool) -> Html {
    let text = AttrValue::from(entry.text.clone());
    let onclick = handle.on(move |_| Action::LoadFind(entry.clone()));
    html! {
        <button class="code find" title="Load into the editor" translate="no" tabindex={tab_index(is_the_stop)} {onclick}>{ text }</button>
    }
}
