//! The menu of examples.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::state::Action;
use crate::web::browser::Menu;
use crate::web::store::Handle;
use engine::challenge::Challenge;
use engine::examples::{EXAMPLES, Example};
use formats::work::Origin;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: Handle,
    /// Set where the other challenge cannot be shown.
    pub only: Option<Challenge>,
}

#[component]
pub fn ExampleMenu(&Props { ref handle, only }: &Props) -> Html {
    let onchange = handle.on(|event: Event| {
        let menu: HtmlSelectElement = event.target_unchecked_into();
        let example = EXAMPLES.get(menu.value().parse::<usize>().ok()?)?;
        menu.set_value("");
        Some(Action::Load(example.case(), Origin::Example))
    });
    let option = |(index, example): (usize, &Example)| {
        let area = example.block.chars().filter(|&cell| cell != '\n').count();
        html! { <option value={index.to_string()}>{ format!("{}, area {area}", example.language.about().name) }</option> }
    };
    let group = |(challenge, label): (Challenge, &'static str)| {
        let examples = EXAMPLES.iter().enumerate().filter(|(_, example)| example.challenge == challenge);
        only.is_none_or(|only| only == challenge)
            .then(|| html! { <optgroup {label}>{ for examples.map(option) }</optgroup> })
    };
    html! {
        <select class="examples" aria-label="Examples" {onchange} onkeydown={open_instead_of_choosing}>
            <option value="" selected=true>{ "Examples" }</option>
            { for [(Challenge::Directions, "Directions"), (Challenge::Tetrominoes, "Tetrominoes")].into_iter().filter_map(group) }
        </select>
    }
}

/// On a closed menu these keys would choose an example unseen. An open one keeps its keys to itself.
fn open_instead_of_choosing(event: KeyboardEvent) {
    let key = event.key();
    let is_character = key.chars().count() == 1 && key != " ";
    let is_move = key.starts_with("Arrow") || key.starts_with("Page") || key == "Home" || key == "End";
    let is_chord = event.ctrl_key() != event.alt_key() || event.meta_key();
    if (is_character || is_move) && !is_chord {
        event.prevent_default();
        // An iframe of another origin may not, and Space still opens the menu there.
        let _ = event.target_unchecked_into::<Menu>().show_picker();
    }
}
