//! Copies a text, or offers it selected where the clipboard is refused.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::controls::button;
use crate::state::State;
use crate::web::browser::{focus, write_clipboard};
use crate::web::store::{Handle, Site};

const CONFIRMATION_MS: u32 = 1500;

type Text = Result<String, String>;

/// `text` is made on the click, from the state of that moment: it can be megabytes, or fail with a message.
/// `subject` tells buttons with one label apart, for screen readers.
pub fn copy_button(
    handle: &Handle,
    label: &'static str,
    subject: Option<&'static str>,
    text: impl Fn(&State, &Site) -> Text + 'static,
) -> Html {
    let handle = handle.clone();
    let text = Callback::from(move |()| handle.state().map_or(Ok(String::new()), |state| text(&state, &handle.site)));
    html! { <CopyButton {label} {subject} {text} /> }
}

#[derive(Properties)]
struct Props {
    label: &'static str,
    subject: Option<&'static str>,
    text: Callback<(), Text>,
}

/// A button's name decides what it copies, so typing need not render it again.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (self.label, self.subject) == (other.label, other.subject)
    }
}

#[derive(Clone, PartialEq)]
enum Phase {
    Idle,
    Copied,
    Refused(AttrValue),
    Failed(AttrValue),
}

#[component]
fn CopyButton(props: &Props) -> Html {
    let phase = use_state(|| Phase::Idle);
    let (trigger, offer) = (use_node_ref(), use_node_ref());
    use_effect_with((*phase).clone(), {
        let (setter, offer) = (phase.setter(), offer.clone());
        move |phase| {
            focus(&offer);
            offer.cast::<HtmlTextAreaElement>().inspect(|offer| offer.select());
            let timer =
                (*phase == Phase::Copied).then(|| Timeout::new(CONFIRMATION_MS, move || setter.set(Phase::Idle)));
            move || drop(timer)
        }
    });

    let (text, setter) = (props.text.clone(), phase.setter());
    let onclick = move |_| {
        let (text, setter) = (text.emit(()), setter.clone());
        spawn_local(async move { setter.set(copy(text).await) });
    };
    let (setter, opener) = (phase.setter(), trigger.clone());
    let close = Callback::from(move |_| {
        setter.set(Phase::Idle);
        focus(&opener);
    });
    let copied = *phase == Phase::Copied;
    let aftermath = match &*phase {
        Phase::Idle | Phase::Copied => None,
        Phase::Failed(message) => Some(html! { <p class="problem" role="alert">{ message }</p> }),
        Phase::Refused(text) => Some(html! {
            <label>
                { "The browser refused the clipboard. Copy this by hand:" }
                <textarea ref={offer} class="code" readonly=true rows="3" wrap="off" value={text} />
            </label>
        }),
    };
    html! {
        <>
            <button
                ref={trigger}
                class={classes!("copy", copied.then_some("done"))}
                aria-label={props.subject.map(|subject| format!("{} {subject}", props.label))}
                {onclick}
            >
                <span>{ props.label }</span>
            </button>
            <span class="unseen" aria-live="polite">{ if copied { "Copied" } else { "" } }</span>
            if let Some(aftermath) = aftermath {
                <div class="panel">{ aftermath }{ button("Close", close) }</div>
            }
        </>
    }
}

async fn copy(text: Text) -> Phase {
    match text {
        Ok(text) if write_clipboard(&text).await.is_ok() => Phase::Copied,
        Ok(text) => Phase::Refused(text.into()),
        Err(message) => Phase::Failed(message.into()),
    }
}
