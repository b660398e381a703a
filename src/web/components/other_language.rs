//! For a language that the page cannot run: its name, and the command that judges it on the person's machine.

use formats::command;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::answer::MAX_NAME_LENGTH;
use super::controls::verbatim;
use super::copy_button::copy_button;
use super::share::address;
use crate::state::{Action, State};
use crate::web::store::{Site, Store};

pub fn other_language(store: &Store, name: &str) -> Html {
    let oninput = store
        .on(|event: InputEvent| Action::NameLanguage(event.target_unchecked_into::<HtmlInputElement>().value().into()));
    let (value, readonly) = (name.to_owned(), store.hosting.readonly);
    let field =
        html! { <input class="code" maxlength={MAX_NAME_LENGTH} placeholder="Perl" {value} {readonly} {oninput} /> };
    html! {
        <div class="panel">
            <label class="named">{ "Its name" }{ verbatim(field) }</label>
            // The link is long, and changes with each key.
            <code class="code command" translate="no">{ command::judge("LINK", name) }</code>
            <div class="bar">
                { copy_button(&store.handle, "Copy command", None, whole_command) }
                <a href={format!("{}docs/command.html", store.site().folder)} target="_blank">{ "Install the command" }</a>
            </div>
        </div>
    }
}

fn whole_command(state: &State, site: &Site) -> Result<String, String> {
    Ok(command::judge(&address(site, &state.shown().content)?, &state.entry().language_name))
}
