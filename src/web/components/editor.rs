//! The block's textarea, with its score and notes.

use gloo::file::futures::read_as_bytes;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlDocument, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::controls::{button, verbatim};
use super::examples::ExampleMenu;
use crate::block::Block;
use crate::prose::{counted, grouped};
use crate::search::space::FREE;
use crate::state::Action;
use crate::state::editor::check_file_size;
use crate::web::browser::focus;
use crate::web::store::{Handle, Store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub textarea: NodeRef,
}

#[component]
pub fn Editor(Props { store, textarea }: &Props) -> Html {
    let picker = use_node_ref();
    let seen = use_mut_ref(|| store.editor.revision());
    // The textarea owns its text while the person types: writing to it would move the caret and clear its history.
    use_effect_with(store.editor.revision(), {
        let (textarea, store) = (textarea.clone(), store.clone());
        move |&revision| {
            textarea.cast::<HtmlTextAreaElement>().inspect(|field| field.set_value(store.editor.text()));
            // So that Ctrl+Z reaches the editor straight after a replacement.
            if seen.replace(revision) != revision && store.can_undo() {
                focus(&textarea);
            }
        }
    });

    let oninput = store.on(|event: InputEvent| {
        let field: HtmlTextAreaElement = event.target_unchecked_into();
        Action::Type(field.value(), caret(&field))
    });
    let follow_caret = {
        let (textarea, store) = (textarea.clone(), store.clone());
        store.clone().on(move |()| {
            let field = textarea.cast::<HtmlTextAreaElement>().filter(|field| field.matches(":focus") == Ok(true))?;
            let caret = caret(&field);
            (store.editor.cell_at(caret) != store.spot).then_some(Action::MoveCaret(caret))
        })
    };
    let (can_undo, can_redo) = (store.can_undo() && !store.frame.readonly, store.can_redo() && !store.frame.readonly);
    let onkeydown = store.on(move |event: KeyboardEvent| {
        let action = match (event.key().as_str(), event.shift_key()) {
            _ if !(event.ctrl_key() || event.meta_key()) => return None,
            ("z" | "Z", false) if can_undo => Action::Undo,
            ("z" | "Z", true) | ("y", false) if can_redo => Action::Redo,
            _ => return None,
        };
        event.prevent_default();
        Some(action)
    });
    let rows = store.editor.block().map_or(12, |block| (block.grid().height() + 1).clamp(4, 12));
    let field = verbatim(html! {
        <textarea
            ref={textarea}
            id="block"
            class="code"
            part="editor"
            rows={rows.to_string()}
            wrap="off"
            placeholder="Type a block"
            aria-describedby="facts"
            readonly={store.frame.readonly}
            {oninput}
            onselectionchange={follow_caret.reform(drop)}
            onkeyup={follow_caret.reform(drop)}
            onclick={follow_caret.reform(drop)}
        />
    });

    let handle = store.handle.clone();
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            open_file(file, handle.clone());
        }
        // Lets the same file be opened again.
        picker.set_value("");
    };
    let pick = {
        let picker = picker.clone();
        Callback::from(move |_| drop(picker.cast::<HtmlInputElement>().inspect(|picker| picker.click())))
    };
    html! {
        <div class="editor" {onkeydown}>
            <div class="bar">
                <label for="block">{ "Code block" }</label>
                if !store.frame.readonly {
                    <ExampleMenu handle={store.handle.clone()} only={store.view.challenge().filter(|_| store.frame.single_view)} />
                    { button("Open file", pick) }
                    <input ref={picker} type="file" hidden=true {onchange} />
                }
            </div>
            { field }
            <div class="under">
                if can_undo {
                    { button("Undo", store.on(|_| Action::Undo)) }
                }
                <div id="facts">
                    { match store.editor.block() {
                        Ok(block) => facts(block),
                        Err(error) => html! { <p class="problem" role="alert">{ error.to_string() }</p> },
                    } }
                </div>
            </div>
        </div>
    }
}

pub fn open_file(file: File, handle: Handle) {
    let file = gloo::file::File::from(file);
    spawn_local(async move {
        let bytes = async {
            check_file_size(file.size())?;
            read_as_bytes(&file).await.map_err(|error| format!("That file could not be read: {error}"))
        };
        handle.dispatch(bytes.await.map_or_else(|message| Action::Notify(Some(message)), Action::OpenFile));
    });
}

/// Turns the selected cells into free ones, or types one at the caret. The textarea's own undo takes it back.
pub fn mark_free(textarea: &NodeRef) {
    let Some(field) = textarea.cast::<HtmlTextAreaElement>() else { return };
    let [start, end] =
        [field.selection_start(), field.selection_end()].map(|offset| offset.ok().flatten().unwrap_or(0));
    let selected = String::from(js_sys::JsString::from(field.value()).slice(start, end));
    let marked: String = selected.chars().map(|cell| if cell == '\n' { cell } else { FREE }).collect();
    let text = if marked.is_empty() { FREE.to_string() } else { marked };
    focus(textarea);
    let document: HtmlDocument = gloo::utils::document().unchecked_into();
    let _ = document.exec_command_with_show_ui_and_value("insertText", false, &text);
}

/// The moving end of the selection.
fn caret(field: &HtmlTextAreaElement) -> usize {
    let backward = field.selection_direction().is_ok_and(|direction| direction.as_deref() == Some("backward"));
    let offset = if backward { field.selection_start() } else { field.selection_end() };
    offset.ok().flatten().unwrap_or(0) as usize
}

fn facts(block: &Block) -> Html {
    let grid = block.grid();
    html! {
        <>
            <p class="score">
                { format!("{} × {} ", grouped(grid.width()), grouped(grid.height())) }
                <strong>{ format!("area {}", grouped(grid.area())) }</strong>
                { format!(" {}", counted(block.bytes(), "byte", "bytes")) }
            </p>
            if let Some(reason) = block.forbidden() {
                <p class="problem">{ reason }</p>
            }
            <p class="note">{ block.notes().join("\n") }</p>
        </>
    }
}
