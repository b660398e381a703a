//! The three tabs, with the arrow keys that ARIA's tab pattern asks for.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::state::Action;
use crate::web::store::Handle;
use formats::content::View;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: Handle,
    pub shown: View,
}

#[component]
pub fn Tabs(Props { handle, shown }: &Props) -> Html {
    let tab = |(index, view): (usize, View)| {
        let selected = view == *shown;
        html! {
            <button
                role="tab"
                id={format!("tab-{}", view.id())}
                aria-controls="view"
                aria-selected={selected.to_string()}
                tabindex={if selected { "0" } else { "-1" }}
                onclick={handle.on(move |_| Action::Show(view))}
                onkeydown={handle.on(move |event| key_action(&event, index))}
            >
                { view.name() }
            </button>
        }
    };
    html! {
        <div role="tablist" aria-label="View" part="tabs">{ for View::ALL.into_iter().enumerate().map(tab) }</div>
    }
}

fn key_action(event: &KeyboardEvent, index: usize) -> Option<Action> {
    let count = View::ALL.len();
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
    Some(Action::Show(View::ALL[next]))
}
