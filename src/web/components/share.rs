//! The ways out of the page: links, the answer, the programs as a zip, and embed snippets.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{button, disclosure, verbatim};
use super::copy_button::copy_button;
use crate::prose::shortened;
use crate::share::content::{Content, View};
use crate::share::{answer, archive, link, snippet};
use crate::state::{Action, State};
use crate::web::browser::download;
use crate::web::store::{Handle, Site, Store};

/// A longer snippet is shown cut, since laying it out on every key would slow typing.
const SHOWN_SNIPPET_LENGTH: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Download,
    Embed,
}

#[component]
pub fn Share(store: &Store) -> Html {
    let open = use_state(|| None);
    let extension = use_state(|| None);
    let has_programs = store.view != View::Hangman && store.editor.filled_block().is_some();
    let is_hangman = store.view == View::Hangman;
    html! {
        <div class="bar share" part="share">
            <Buttons handle={store.handle.clone()} open={*open} setter={open.setter()} {is_hangman} {has_programs} />
            { match *open {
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
    html! {
        <>
            { copy_button(handle, "Copy link", None, |state, site| address(site, &state.content())) }
            if is_hangman {
                { copy_button(handle, "Copy challenge link", None, dare) }
            }
            if has_programs {
                { copy_button(handle, "Copy as answer", None, answer) }
                { opener("Download programs", Panel::Download) }
            }
            if !handle.site.is_guest {
                { opener("Embed", Panel::Embed) }
            }
        </>
    }
}

fn address(site: &Site, content: &Content) -> Result<String, String> {
    Ok(link::address(&site.app, &link::encode(content).map_err(|error| error.to_string())?))
}

fn dare(state: &State, site: &Site) -> Result<String, String> {
    state.hangman.game()?;
    address(site, &state.dare())
}

fn answer(state: &State, site: &Site) -> Result<String, String> {
    let repl = if state.relies_on_repl() { " (REPL)" } else { "" };
    let language = state.options.language.map(|language| language.about().name.to_owned() + repl);
    Ok(answer::markdown(state.editor.grid(), language.as_deref(), &address(site, &state.content())?))
}

fn download_panel(store: &Store, typed: &UseStateHandle<Option<String>>) -> Html {
    let usual = store.options.language.map_or("txt", |language| language.about().extension);
    let extension = typed.as_deref().unwrap_or(usual).to_owned();
    let setter = typed.setter();
    let oninput = move |event: InputEvent| setter.set(Some(event.target_unchecked_into::<HtmlInputElement>().value()));
    let field = verbatim(html! { <input class="code" size="8" value={extension.clone()} {oninput} /> });
    let state = store.clone();
    let save = store.on(move |_| {
        let entry = state.entry();
        let programs = entry.challenge.programs(state.editor.filled_block()?.grid(), entry.options.final_newline);
        let zip = archive::zip(&programs, &extension, state.relies_on_repl());
        let saved = zip.map(|zip| download(&format!("{}.zip", entry.challenge.id()), "application/zip", &zip));
        Some(Action::Notify(saved.err()))
    });
    html! {
        <div class="panel">
            <p class="note">{ "A file for each program, and a list of what each must print." }</p>
            <div class="bar"><label class="switch">{ "File extension" }{ field }</label>{ button("Save zip", save) }</div>
        </div>
    }
}

fn embed_panel(store: &Store) -> Html {
    let offer = |purpose: &'static str, label, snippet: fn(&str, &Content) -> Result<String, String>| {
        let (Ok(text) | Err(text)) = snippet(&store.site().folder, &store.content());
        let shown = shortened(&text, SHOWN_SNIPPET_LENGTH);
        html! {
            <div class="bar">
                <p class="note">{ purpose }</p>
                { copy_button(&store.handle, label, None, move |state, site| snippet(&site.folder, &state.content())) }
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
