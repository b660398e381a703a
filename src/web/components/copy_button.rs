//! Copies a text, or offers it selected where the clipboard is refused.

use gloo::timers::future::TimeoutFuture;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::controls::button;
use crate::state::State;
use crate::web::browser::{focus, write_clipboard};
use crate::web::store::{Handle, Site};
use crate::web::task::Task;

const CONFIRMATION_MS: u32 = 1500;

type Text = Result<String, String>;

/// `text` is made on the click, from the state of that moment: it can be megabytes, or fail with a message.
/// `subject` tells buttons with one label apart, for screen readers.
pub fn copy_button(
    handle: &Handle,
    label: &'static str,
    subject: Option<AttrValue>,
    text: impl Fn(&State, &Site) -> Text + 'static,
) -> Html {
    html! { <CopyButton handle={handle.clone()} {label} {subject} text={text_maker(handle, text)} /> }
}

pub fn text_maker(handle: &Handle, text: impl Fn(&State, &Site) -> Text + 'static) -> Callback<(), Text> {
    let handle = handle.clone();
    Callback::from(move |()| handle.state().map_or(Ok(String::new()), |state| text(&state, &handle.site)))
}

#[derive(Properties)]
pub struct Props {
    pub handle: Handle,
    pub label: &'static str,
    #[prop_or_default]
    pub subject: Option<AttrValue>,
    pub text: Callback<(), Text>,
    /// The text says whether a REPL is needed, so it cannot be made until that is known.
    #[prop_or_default]
    pub names_repl: bool,
    #[prop_or_default]
    pub onclick: Callback<()>,
}

/// A button's name decides what it copies, so typing need not render it again.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (self.label, &self.subject) == (other.label, &other.subject)
    }
}

#[derive(Clone, PartialEq)]
enum Phase {
    Idle,
    Waiting,
    Copied,
    Refused(AttrValue),
    Failed(AttrValue),
}

#[component]
pub fn CopyButton(props: &Props) -> Html {
    let phase = use_state(|| Phase::Idle);
    let task = use_mut_ref(|| None);
    let (trigger, offer) = (use_node_ref(), use_node_ref());
    use_effect_with((*phase).clone(), {
        let offer = offer.clone();
        move |_| {
            focus(&offer);
            offer.cast::<HtmlTextAreaElement>().inspect(|offer| offer.select());
        }
    });

    let (handle, text, names_repl, clicked) =
        (props.handle.clone(), props.text.clone(), props.names_repl, props.onclick.clone());
    let setter = phase.setter();
    let onclick = move |_| {
        clicked.emit(());
        task.replace(Some(Task::spawn(copy(handle.clone(), text.clone(), names_repl, setter.clone()))));
    };
    let (setter, opener) = (phase.setter(), trigger.clone());
    let close = Callback::from(move |_| {
        setter.set(Phase::Idle);
        focus(&opener);
    });
    let copied = *phase == Phase::Copied;
    let aftermath = match &*phase {
        Phase::Idle | Phase::Copied => Html::default(),
        Phase::Waiting => {
            html! { <p class="panel note" role="status">{ "It will be copied once the verdict is in…" }</p> }
        }
        Phase::Failed(message) => html! {
            <div class="panel"><p class="problem" role="alert">{ message }</p>{ button("Close", close) }</div>
        },
        Phase::Refused(text) => html! {
            <div class="panel">
                <label>
                    { "The browser refused the clipboard. Copy this by hand:" }
                    <textarea ref={offer} class="code" readonly=true rows="3" wrap="off" value={text} />
                </label>
                { button("Close", close) }
            </div>
        },
    };
    html! {
        <>
            <button
                ref={trigger}
                class={classes!("copy", copied.then_some("done"))}
                aria-label={props.subject.as_ref().map(|subject| format!("{} {subject}", props.label))}
                {onclick}
            >
                <span>{ props.label }</span>
            </button>
            <span class="unseen" aria-live="polite">{ if copied { "Copied" } else { "" } }</span>
            { aftermath }
        </>
    }
}

async fn copy(handle: Handle, text: Callback<(), Text>, names_repl: bool, phase: UseStateSetter<Phase>) {
    if names_repl && handle.state().is_some_and(|state| state.may_yet_rely_on_repl()) {
        phase.set(Phase::Waiting);
        if !handle.wait_for(|state| !state.may_yet_rely_on_repl()).await {
            return phase.set(Phase::Idle);
        }
    }
    match text.emit(()) {
        Ok(text) if write_clipboard(&text).await.is_ok() => {
            phase.set(Phase::Copied);
            TimeoutFuture::new(CONFIRMATION_MS).await;
        }
        trouble => {
            phase.set(trouble.map_or_else(|message| Phase::Failed(message.into()), |text| Phase::Refused(text.into())));
            handle.next_change().await;
        }
    }
    phase.set(Phase::Idle);
}
