//! The programs as a zip.

use formats::archive::Archive;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{button, note, verbatim};
use crate::web::browser::download_zip;
use crate::web::store::{Handle, Store};

#[component]
pub fn Zip(store: &Store) -> Html {
    let (typed, failure) = (use_state(|| None::<String>), use_state(|| None));
    let usual = store.options().language.map_or("txt", |language| language.about().extension);
    let extension = typed.as_deref().unwrap_or(usual).to_owned();
    let oninput = move |event: InputEvent| typed.set(Some(event.target_unchecked_into::<HtmlInputElement>().value()));
    let field = verbatim(html! { <input class="code" size="8" value={extension.clone()} {oninput} /> });
    let (handle, setter) = (store.handle.clone(), failure.setter());
    let save = Callback::from(move |_| {
        let (saving, setter) = (save(handle.clone(), extension.clone()), setter.clone());
        spawn_local(async move { setter.set(saving.await.err()) });
    });
    html! {
        <div class="panel">
            { note("A file for each program, and a list of what each must print.") }
            <div class="bar"><label class="switch">{ "File extension" }{ field }</label>{ button("Save zip", save) }</div>
            if let Some(message) = &*failure {
                <p class="problem" role="alert">{ message }</p>
            }
            if store.may_yet_rely_on_repl() {
                { note("The list says whether a REPL is needed, so the zip waits for the verdict.") }
            }
        </div>
    }
}

async fn save(handle: Handle, extension: String) -> Result<(), String> {
    let is_ready = handle.wait_for(|state| state.editor.programs().is_some() && !state.may_yet_rely_on_repl()).await;
    let Some(state) = handle.state().filter(|_| is_ready) else { return Ok(()) };
    let Some(Ok(programs)) = state.editor.programs() else { return Ok(()) };
    let (challenge, entry) = (state.editor.challenge(), state.entry());
    let files = Archive { challenge, programs, setup: &entry.setup, repl: state.relies_on_repl() }.files(&extension)?;
    download_zip(&format!("{}.zip", entry.challenge), files).await
}
