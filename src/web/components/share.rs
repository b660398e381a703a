//! The ways out of the page: links, the answer, the programs as a zip, and embed snippets.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::answer::{answer_panel, markdown};
use super::controls::{button, disclosure, verbatim};
use super::copy_button::{CopyButton, copy_button, text_maker};
use crate::state::{Action, State};
use crate::web::browser::download_zip;
use crate::web::store::{Handle, Site, Store};
use engine::prose::shortened;
use formats::archive::Archive;
use formats::content::{Content, View};
use formats::{link, snippet};

/// A longer snippet is shown cut, since laying it out on every key would slow typing.
const SHOWN_SNIPPET_LENGTH: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Answer,
    Download,
    Embed,
}

#[component]
pub fn Share(store: &Store) -> Html {
    let open = use_state(|| None);
    let extension = use_state(|| None);
    let has_programs = store.view != View::Hangman
        && store.editor.filled_block().is_some()
        && !matches!(store.editor.programs(), Some(Err(_)));
    let is_hangman = store.view == View::Hangman;
    let setter = open.setter();
    let close = Callback::from(move |_| setter.set(None));
    html! {
        <div class="bar share" part="share">
            <Buttons handle={store.handle.clone()} open={*open} setter={open.setter()} {is_hangman} {has_programs} />
            { match *open {
                Some(Panel::Answer) if has_programs => answer_panel(store, close),
                Some(Panel::Download) if has_programs => download_panel(store, &extension),
                Some(Panel::Embed) => embed_panel(store),
                _ => Html::default(),
            } }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    handle: Handle,
    open: Option<Panel>,
    setter: UseStateSetter<Option<Panel>>,
    is_hangman: bool,
    has_programs: bool,
}

#[component]
fn Buttons(&Props { ref handle, open, ref setter, is_hangman, has_programs }: &Props) -> Html {
    let opener = |label, panel| {
        let (setter, is_open) = (setter.clone(), open == Some(panel));
        disclosure(label, is_open, Callback::from(move |_| setter.set((!is_open).then_some(panel))))
    };
    let setter = setter.clone();
    let explain = Callback::from(move |()| setter.set(Some(Panel::Answer)));
    html! {
        <>
            { copy_button(handle, "Copy link", None, |state, site| address(site, &state.shown().content)) }
            if is_hangman {
                { copy_button(handle, "Copy challenge link", None, challenge_link) }
            }
            if has_programs {
                <CopyButton handle={handle.clone()} label="Copy as answer" text={text_maker(handle, markdown)} names_repl=true onclick={explain} />
                { opener("Download programs", Panel::Download) }
            }
            if !handle.site.is_guest {
                { opener("Embed", Panel::Embed) }
            }
        </>
    }
}

pub fn address(site: &Site, content: &Content) -> Result<String, String> {
    Ok(link::address(&site.app, &link::encode(content).map_err(|error| error.to_string())?))
}

fn challenge_link(state: &State, site: &Site) -> Result<String, String> {
    address(site, &Content::Game(state.hangman.challenge_round()?))
}

fn download_panel(store: &Store, typed: &UseStateHandle<Option<String>>) -> Html {
    let usual = store.options().language.map_or("txt", |language| language.about().extension);
    let extension = typed.as_deref().unwrap_or(usual).to_owned();
    let setter = typed.setter();
    let oninput = move |event: InputEvent| setter.set(Some(event.target_unchecked_into::<HtmlInputElement>().value()));
    let field = verbatim(html! { <input class="code" size="8" value={extension.clone()} {oninput} /> });
    let handle = store.handle.clone();
    let save = Callback::from(move |_| spawn_local(save_zip(handle.clone(), extension.clone())));
    html! {
        <div class="panel">
            <p class="note">{ "A file for each program, and a list of what each must print." }</p>
            <div class="bar"><label class="switch">{ "File extension" }{ field }</label>{ button("Save zip", save) }</div>
            if store.may_yet_rely_on_repl() {
                <p class="note">{ "The list says whether a REPL is needed, so the zip waits for the verdict." }</p>
            }
        </div>
    }
}

async fn save_zip(handle: Handle, extension: String) {
    let is_ready = handle.wait_for(|state| state.editor.programs().is_some() && !state.may_yet_rely_on_repl()).await;
    let Some(state) = handle.state().filter(|_| is_ready) else { return };
    let Some(Ok(programs)) = state.editor.programs() else { return };
    let (challenge, entry) = (state.editor.challenge(), state.entry());
    let archive = Archive { challenge, programs, setup: &entry.setup, repl: state.relies_on_repl() };
    let saved = match archive.files(&extension) {
        Ok(files) => download_zip(&format!("{}.zip", entry.challenge), files).await,
        Err(message) => Err(message),
    };
    handle.dispatch(Action::Notify(saved.err()));
}

fn embed_panel(store: &Store) -> Html {
    let offer = |purpose: &'static str, label, snippet: fn(&str, &Content) -> Result<String, String>| {
        let (Ok(text) | Err(text)) = snippet(&store.site().folder, &store.shown().content);
        let shown = shortened(&text, SHOWN_SNIPPET_LENGTH);
        html! {
            <div class="bar">
                <p class="note">{ purpose }</p>
                { copy_button(&store.handle, label, None, move |state, site| snippet(&site.folder, &state.shown().content)) }
                <pre class="code" tabindex="0">{ shown }</pre>
            </div>
        }
    };

    html! {
        <div class="panel">
            { offer("For a page that allows scripts:", "Copy element", snippet::element) }
            { offer("For one that does not:", "Copy iframe", snippet::iframe) }
        </div>
    }
}
