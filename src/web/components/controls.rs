//! Small controls that several views use.

use yew::prelude::*;

use crate::state::Action;
use crate::web::store::Store;
use formats::content::Options;

pub fn button(label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button {onclick}>{ label }</button> }
}

/// A button that shows and hides a panel.
pub fn disclosure(label: &'static str, expanded: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button aria-expanded={expanded.to_string()} {onclick}>{ label }</button> }
}

pub fn option_switch(store: &Store, label: &'static str, disabled: bool, field: fn(&mut Options) -> &mut bool) -> Html {
    let mut toggled = store.options();
    let checked = *field(&mut toggled);
    *field(&mut toggled) = !checked;
    html! {
        <label class="switch">
            <input type="checkbox" {checked} {disabled} onchange={store.on(move |_| Action::SetOptions(toggled))} />
            { label }
        </label>
    }
}

/// Keeps a browser or a phone from changing what is typed into a field.
pub fn verbatim(mut field: Html) -> Html {
    if let Html::VTag(tag) = &mut field {
        let tag = std::rc::Rc::make_mut(tag);
        tag.add_attribute("spellcheck", "false");
        for attribute in ["autocapitalize", "autocorrect", "autocomplete"] {
            tag.add_attribute(attribute, "off");
        }
    }
    field
}
