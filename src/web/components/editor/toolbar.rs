//! Above the block: the language, the examples, Undo and Redo, and the way to the rarer tools.

use std::rc::Rc;

use engine::catalogue::Catalogue;
use engine::challenge::ChallengeId;
use engine::language::Language;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::examples::ExampleMenu;
use super::tools::Tools;
use crate::state::Action;
use crate::web::components::history_buttons::history_buttons;
use crate::web::store::{Handle, Store};

/// Stands in the menu where a language's id would.
const OTHER: &str = "other";

pub fn toolbar(store: &Store, textarea: &NodeRef) -> Html {
    let (handle, language, is_readonly) = (&store.handle, store.options().language, store.hosting.readonly);
    let chosen = store.other_language().map_or(language.map_or("", |it| it.about().id), |_| OTHER);
    html! {
        <div class="bar toolbar" hidden={is_readonly && chosen.is_empty()}>
            <LanguageMenu handle={handle.clone()} {chosen} disabled={is_readonly} />
            if !is_readonly {
                { example_menu(handle, &store.catalogue, store.entry().challenge, store.hosting.single_view) }
                { history_buttons(store) }
                <Tools handle={handle.clone()} textarea={textarea.clone()} is_overwriting={store.is_overwriting} />
            }
        </div>
    }
}

fn example_menu(handle: &Handle, catalogue: &Rc<Catalogue>, shown: ChallengeId, is_alone: bool) -> Html {
    html! { <ExampleMenu handle={handle.clone()} catalogue={catalogue.clone()} {shown} {is_alone} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    handle: Handle,
    chosen: &'static str,
    disabled: bool,
}

#[component]
fn LanguageMenu(&Props { ref handle, chosen, disabled }: &Props) -> Html {
    let menu = use_node_ref();
    // The `selected` attribute stops counting once the person has made a choice.
    use_effect_with(chosen, {
        let menu = menu.clone();
        move |chosen| {
            menu.cast::<HtmlSelectElement>().inspect(|menu| menu.set_value(chosen));
        }
    });
    let onchange =
        handle.on(|event: Event| match event.target_unchecked_into::<HtmlSelectElement>().value().as_str() {
            OTHER => Action::ChooseOtherLanguage,
            id => Action::ChooseLanguage(Language::from_id(id).ok()),
        });
    let option = |language: Language| html! { <option value={language.about().id}>{ language.about().name }</option> };
    html! {
        <select ref={menu} aria-label="Language" {disabled} {onchange}>
            <option value="">{ "No language" }</option>
            { for Language::all().map(option) }
            <option value={OTHER}>{ "Other language" }</option>
        </select>
    }
}
