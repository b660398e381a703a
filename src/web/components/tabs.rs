//! The tabs, with the arrow keys that ARIA's tab pattern asks for.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::state::Action;
use crate::web::store::Handle;
use formats::content::View;

const TABS: [(View, &str); 4] = [
    (View::DIRECTIONS, "Directions"),
    (View::TETROMINOES, "Tetrominoes"),
    (View::Hangman, "Hangman"),
    (View::Catalogue, "More challenges"),
];

pub fn tab_of(view: View) -> View {
    if view.challenge().is_some_and(|id| !id.is_classic()) { View::Catalogue } else { view }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: Handle,
    pub shown: View,
}

#[component]
pub fn Tabs(Props { handle, shown }: &Props) -> Html {
    // An embed has the first three, unless its author has led beyond them.
    let tabs = if handle.site.is_guest && *shown != View::Catalogue { &TABS[..3] } else { &TABS };
    let tab = |(index, &(view, name)): (usize, &(View, &'static str))| {
        let selected = view == *shown;
        // A phone has room for the first word only.
        let short_name = name.split(' ').next().unwrap_or(name);
        html! {
            <button
                role="tab"
                aria-label={name}
                id={format!("tab-{view}")}
                aria-controls="view"
                aria-selected={selected.to_string()}
                tabindex={if selected { "0" } else { "-1" }}
                onclick={handle.on(move |_| Action::Show(view))}
                onkeydown={handle.on(move |event| key_action(&event, index, tabs.len()))}
            >
                { short_name }
                <span>{ &name[short_name.len()..] }</span>
            </button>
        }
    };
    html! {
        <div role="tablist" aria-label="View" part="tabs">{ for tabs.iter().enumerate().map(tab) }</div>
    }
}

fn key_action(event: &KeyboardEvent, index: usize, count: usize) -> Option<Action> {
    let next = match event.key().as_str() {
        _ if event.alt_key() => return None,
        "ArrowRight" => (index + 1) % count,
        "ArrowLeft" => (index + count - 1) % count,
        "Home" => 0,
        "End" => count - 1,
        _ => return None,
    };
    event.prevent_default();
    let list = event.target_dyn_into::<HtmlElement>()?.parent_node()?;
    list.child_nodes().item(next as u32)?.dyn_into::<HtmlElement>().ok()?.focus().ok()?;
    Some(Action::Show(TABS[next].0))
}
