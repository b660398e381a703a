//! The textarea of the block or of the drawn position. It reports each edit, and leaves Undo and Redo to the state.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Reflect;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::controls::{button, verbatim};
use super::copy_button::copy_button;
use crate::state::editing::spliced;
use crate::state::editor::{MAX_ROWS, check_rows};
use crate::state::history::{Selection, Stroke, Typing};
use crate::state::reshaping::Overwriting;
use crate::state::{Action, State};
use crate::web::browser::download;
use crate::web::store::{Handle, Store};
use engine::prose::{grouped, shortened};
use formats::content::View;

/// How much is shown of a text that is too tall for a textarea.
const EXCERPT_ROWS: usize = 8;
const EXCERPT_ROW_LENGTH: usize = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub node: NodeRef,
    pub id: &'static str,
    pub described_by: &'static str,
    pub placeholder: Option<&'static str>,
    /// The height of the field.
    pub rows: usize,
}

pub fn text_field(props: Props) -> Html {
    match props.store.shown_rows() {
        0..=MAX_ROWS => html! { <TextField ..props /> },
        rows => too_tall(&props.store, rows),
    }
}

/// What the events before an `input` have said of it.
#[derive(Default)]
struct Coming {
    selection: Cell<Option<Selection>>,
    starts_composition: Cell<bool>,
}

#[component]
fn TextField(props @ Props { store, node, .. }: &Props) -> Html {
    let coming = use_memo((), |()| Coming::default());
    use_effect_with(store.rewrite, {
        let (node, store) = (node.clone(), store.clone());
        move |_| rewrite(&node, &store)
    });
    use_effect_with((), {
        let (field, handle, coming) = (node.clone(), store.handle.clone(), coming.clone());
        move |()| {
            let listeners = field.cast().map(|field| listen_before_input(&field, handle, coming));
            move || drop(listeners)
        }
    });

    let oninput = store.on(move |event: InputEvent| {
        let kind = text_property(&event, "inputType");
        // `execCommand` goes through the browser's history without a `beforeinput`.
        undo_or_redo(&kind).unwrap_or_else(|| Action::Type(typing(&event.target_unchecked_into(), &kind, &coming)))
    });
    let follow_caret = {
        let (node, store) = (node.clone(), store.clone());
        store.clone().on(move |()| {
            let field = node.cast::<HtmlTextAreaElement>().filter(|field| field.matches(":focus") == Ok(true))?;
            let caret = caret(&field);
            let has_moved = store.caret != Some(caret) || store.editor.cell_at(caret) != store.spot;
            (has_moved && store.view != View::Hangman).then_some(Action::MoveCaret(caret))
        })
    };
    verbatim(html! {
        <textarea
            ref={node}
            id={props.id}
            class="code"
            part="editor"
            rows={props.rows.to_string()}
            wrap="off"
            placeholder={props.placeholder}
            aria-describedby={props.described_by}
            readonly={store.hosting.readonly}
            {oninput}
            onselectionchange={follow_caret.reform(drop)}
            onkeyup={follow_caret.reform(drop)}
            onclick={follow_caret.reform(drop)}
        />
    })
}

/// Setting the value, even to what it is, would move the caret and end a composition.
fn rewrite(node: &NodeRef, state: &State) {
    let Some(field) = node.cast::<HtmlTextAreaElement>() else { return };
    let shown = state.shown().content;
    if field.value() != shown.text() {
        field.set_value(shown.text());
    }
    if let Some(Selection { start, end }) = state.rewrite.selection {
        let _ = field.set_selection_range(start as u32, end as u32);
    }
}

/// Yew has no attributes for these two events.
fn listen_before_input(field: &HtmlTextAreaElement, handle: Handle, coming: Rc<Coming>) -> [EventListener; 2] {
    let composing = coming.clone();
    let on_composition = move |_: &Event| composing.starts_composition.set(true);
    let on_before_input = move |event: &Event| {
        let field: HtmlTextAreaElement = event.target_unchecked_into();
        coming.selection.set(Some(selection(&field)));
        let action = undo_or_redo(&text_property(event, "inputType"))
            .or_else(|| refusal(&field, event))
            .or_else(|| overwriting(&field, event, &*handle.state()?));
        if let Some(action) = action.filter(|_| event.cancelable()) {
            event.prevent_default();
            handle.dispatch(action);
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    [
        EventListener::new(field, "compositionstart", on_composition),
        EventListener::new_with_options(field, "beforeinput", options, on_before_input),
    ]
}

/// The browser's own Undo and Redo, from a menu or a shake of the phone.
fn undo_or_redo(input_type: &str) -> Option<Action> {
    match input_type {
        "historyUndo" => Some(Action::Undo),
        "historyRedo" => Some(Action::Redo),
        _ => None,
    }
}

/// A paste of too many rows has to be stopped before the browser lays it out.
fn refusal(field: &HtmlTextAreaElement, event: &Event) -> Option<Action> {
    let inserted = text_property(event, "data");
    if !inserted.contains(['\n', '\r']) {
        return None;
    }
    let message = check_rows(&spliced(&field.value(), selection(field), &inserted)).err()?;
    Some(Action::Notify(Some(message)))
}

/// In overwrite mode the state makes the edit. A selection, a paste and a composition work as ever.
fn overwriting(field: &HtmlTextAreaElement, event: &Event, state: &State) -> Option<Action> {
    let Selection { start, end } = selection(field);
    let key = match text_property(event, "inputType").as_str() {
        _ if !state.is_overwriting || state.view == View::Hangman || start != end => return None,
        "insertText" => Overwriting::Text(text_property(event, "data")),
        "insertLineBreak" => Overwriting::Text("\n".to_owned()),
        "deleteContentBackward" => Overwriting::Backspace,
        "deleteContentForward" => Overwriting::Delete,
        _ => return None,
    };
    Some(Action::Overwrite(start, key))
}

fn typing(field: &HtmlTextAreaElement, input_type: &str, coming: &Coming) -> Typing {
    let stroke = match input_type {
        "insertCompositionText" if coming.starts_composition.take() => Stroke::Insert,
        "insertCompositionText" | "deleteCompositionText" | "insertFromComposition" => Stroke::Compose,
        "insertText" | "insertLineBreak" => Stroke::Insert,
        "deleteContentBackward" | "deleteContentForward" => Stroke::Delete,
        _ => Stroke::Bulk,
    };
    let after = selection(field);
    Typing { text: field.value().into(), stroke, before: coming.selection.take().unwrap_or(after), after }
}

/// Empty if the event lacks it, as one that a script has made may.
fn text_property(event: &Event, name: &str) -> String {
    Reflect::get(event, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn selection(field: &HtmlTextAreaElement) -> Selection {
    let [start, end] =
        [field.selection_start(), field.selection_end()].map(|it| it.ok().flatten().unwrap_or(0) as usize);
    Selection { start, end }
}

/// The moving end of the selection.
fn caret(field: &HtmlTextAreaElement) -> usize {
    let is_backward = field.selection_direction().is_ok_and(|direction| direction.as_deref() == Some("backward"));
    if is_backward { selection(field).start } else { selection(field).end }
}

fn too_tall(store: &Store, rows: usize) -> Html {
    let shown = store.shown().content;
    let excerpt: String =
        shown.text().lines().take(EXCERPT_ROWS).map(|row| shortened(row, EXCERPT_ROW_LENGTH) + "\n").collect();
    let save = Callback::from(move |_| download("block.txt", "text/plain", shown.text().as_bytes()));
    let clear = store.on(|_| Action::Splice(Selection { start: 0, end: usize::MAX }, String::new()));
    let (rows, limit) = (grouped(rows), grouped(MAX_ROWS));
    html! {
        <div class="bar tall">
            <pre class="code" tabindex="0" translate="no">{ excerpt + "…" }</pre>
            <p class="note preview">
                { format!("With {rows} rows, this is over the editor’s limit of {limit}. It is whole, but cannot be edited here.") }
            </p>
            { copy_button(&store.handle, "Copy block", None, |state, _| Ok(state.shown().content.text().to_owned())) }
            { button("Download block", save) }
            if !store.hosting.readonly {
                { button("Clear", clear) }
            }
        </div>
    }
}
