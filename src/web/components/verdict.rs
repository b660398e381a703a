//! The language, and the verdict on the block. While this is on the page, every edit is judged.

use std::rc::Rc;

use engine::language::Language;
use engine::trial::Trial;
use formats::content::Options;
use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::controls::button;
use super::{MAX_WHOLE_CELLS, TYPING_PAUSE_MS};
use crate::state::editor::Scripted;
use crate::state::{Action, State};
use crate::web::browser::after_next_paint;
use crate::web::runner;
use crate::web::store::{Handle, Store};
use crate::web::task::Task;

/// How long the programs keep their old outcomes if no new ones come.
const OLD_OUTCOMES_MS: u32 = 80;

#[component]
pub fn VerdictBar(store: &Store) -> Html {
    let is_large = store.editor.grid().area() > MAX_WHOLE_CELLS;
    use_effect_with((store.editor.scripted(), store.retries), {
        let handle = store.handle.clone();
        move |(scripted, _)| {
            let task = scripted.clone().map(|scripted| Task::spawn(lay_out(scripted, is_large, handle)));
            move || drop(task)
        }
    });
    use_effect_with((store.trial().and_then(Result::ok).cloned(), store.retries), {
        let handle = store.handle.clone();
        move |(trial, _)| {
            forget_old_outcomes_soon(handle.clone());
            let task = trial.clone().map(|trial| Task::spawn(judge(trial, is_large, handle)));
            move || drop(task)
        }
    });

    let (class, text) = standing(store);
    let is_hidden = store.options().language.is_none() && store.frame.readonly;
    html! {
        <div class="verdict" part="verdict" hidden={is_hidden}>
            <LanguageMenu handle={store.handle.clone()} chosen={store.options().language} disabled={store.frame.readonly} />
            <p {class} role="status" data-verdict="" aria-busy={(class == "open").then_some("true")}>{ text }</p>
            if store.is_worth_judging_again() {
                { button("Try again", store.on(|_| Action::Retry)) }
            }
        </div>
    }
}

/// The verdict's class and words.
fn standing(state: &State) -> (&'static str, String) {
    let plainly = |class, text: &str| (class, text.to_owned());
    let verdict = match (state.judging(), state.trial(), state.editor.programs()) {
        (Some(Ok(verdict)), ..) => verdict,
        (Some(Err(message)), ..) | (_, Some(Err(message)), _) => return plainly("invalid", message),
        _ if state.options().language.is_none() => return plainly("idle", "Pick a language to run the programs."),
        (_, _, Some(Err(message))) if state.editor.block().is_ok() => return plainly("invalid", message),
        (_, Some(Ok(_)), _) | (_, _, None) => return plainly("open", "Running…"),
        _ => return plainly("idle", "There is nothing to run."),
    };
    let class = match verdict {
        _ if verdict.is_valid() => "valid",
        _ if verdict.pending() > 0 => "open",
        _ if !verdict.has_goal() => "idle",
        _ if verdict.may_yet_be_valid() => "undecided",
        _ => "invalid",
    };
    (class, verdict.summary())
}

/// The next key does not cancel this, or fast typing could keep old outcomes on show.
fn forget_old_outcomes_soon(handle: Handle) {
    let forget = move || {
        if handle.state().is_some_and(|state| state.judging().is_none() && state.last_verdict().is_some()) {
            handle.dispatch(Action::ForgetOldOutcomes);
        }
    };
    Timeout::new(OLD_OUTCOMES_MS, forget).forget();
}

async fn lay_out(scripted: Scripted, is_large: bool, handle: Handle) {
    let_typing_go_first(is_large).await;
    let written = runner::lay_out(&scripted.0, &scripted.1).await;
    handle.dispatch(Action::LaidOut(scripted, written));
}

async fn judge(trial: Rc<Trial>, is_large: bool, handle: Handle) {
    let_typing_go_first(is_large).await;
    let tell = |news| handle.dispatch(Action::Judged(trial.clone(), news));
    if let Err(failure) = runner::judge(&trial, TYPING_PAUSE_MS, &|findings| tell(Ok(findings.clone()))).await {
        tell(Err(failure.to_string()));
    }
}

/// Lets the key's own frame be painted before a worker competes for the processor.
async fn let_typing_go_first(is_large: bool) {
    if is_large {
        TimeoutFuture::new(TYPING_PAUSE_MS).await;
    } else {
        after_next_paint().await;
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    handle: Handle,
    chosen: Option<Language>,
    disabled: bool,
}

#[component]
fn LanguageMenu(&Props { ref handle, chosen, disabled }: &Props) -> Html {
    let menu = use_node_ref();
    // The `selected` attribute stops counting once the person has made a choice.
    use_effect_with(chosen, {
        let menu = menu.clone();
        move |chosen| {
            menu.cast::<HtmlSelectElement>().inspect(|menu| menu.set_value(chosen.map_or("", |it| it.about().id)));
        }
    });
    let current = handle.clone();
    let onchange = handle.on(move |event: Event| {
        let language = Language::from_id(&event.target_unchecked_into::<HtmlSelectElement>().value()).ok();
        Some(Action::SetOptions(Options { language, ..current.state()?.options() }))
    });
    let option = |language: Language| html! { <option value={language.about().id}>{ language.about().name }</option> };
    html! {
        <select ref={menu} aria-label="Language" {disabled} {onchange}>
            <option value="">{ "No language" }</option>
            { for Language::ALL.map(option) }
        </select>
    }
}
