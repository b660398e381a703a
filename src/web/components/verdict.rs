//! The language, and the verdict on the block. While this is on the page, every edit is judged.

use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::MAX_WHOLE_CELLS;
use super::controls::button;
use crate::state::Action;
use crate::web::runner::{Task, judge};
use crate::web::store::{Handle, Store};
use engine::judge::Case;
use engine::language::Language;
use formats::content::Options;

/// Lets the key's own frame be painted before a worker competes for the processor.
const FRAME_MS: u32 = 20;
/// Heavy work waits this long, since the next key would only cancel it.
const TYPING_PAUSE_MS: u32 = 200;
/// How long the programs keep their old outcomes if no new ones come.
const OLD_OUTCOMES_MS: u32 = 80;

#[component]
pub fn VerdictBar(store: &Store) -> Html {
    let delay = if store.editor.grid().area() > MAX_WHOLE_CELLS { TYPING_PAUSE_MS } else { FRAME_MS };
    use_effect_with((store.case(), store.retries), {
        let handle = store.handle.clone();
        move |(case, _)| {
            forget_old_outcomes_soon(handle.clone());
            let task = case.clone().map(|case| Task::spawn(follow(case, delay, handle)));
            move || drop(task)
        }
    });

    let (class, text) = match store.judging() {
        Some(Err(message)) => ("invalid", message.as_str()),
        Some(Ok(judged)) if judged.verdict.is_valid => ("valid", judged.verdict.summary.as_str()),
        Some(Ok(judged)) if judged.verdict.pending() > 0 => ("open", judged.verdict.summary.as_str()),
        Some(Ok(judged)) if judged.verdict.undecided() > 0 && judged.verdict.may_yet_be_valid() => {
            ("undecided", judged.verdict.summary.as_str())
        }
        Some(Ok(judged)) => ("invalid", judged.verdict.summary.as_str()),
        None if store.case().is_some() => ("open", "Running…"),
        None if store.options().language.is_some() => ("idle", "There is nothing to run."),
        None => ("idle", "Pick a language to run the programs."),
    };
    let is_hidden = store.options().language.is_none() && store.frame.readonly;
    html! {
        <div class="verdict" part="verdict" hidden={is_hidden}>
            <LanguageMenu handle={store.handle.clone()} chosen={store.options().language} disabled={store.frame.readonly} />
            <p {class} role="status" data-verdict="" aria-busy={(class == "open").then_some("true")}>{ text }</p>
            if store.is_worth_judging_again() {
                { button("Try again", store.on(|_| Action::JudgeAgain)) }
            }
        </div>
    }
}

/// The next key does not cancel this, or fast typing could keep old outcomes on show.
fn forget_old_outcomes_soon(handle: Handle) {
    let forget = move || {
        if handle.state().is_some_and(|state| state.judging().is_none() && state.last_judged().is_some()) {
            handle.dispatch(Action::ForgetOldOutcomes);
        }
    };
    Timeout::new(OLD_OUTCOMES_MS, forget).forget();
}

async fn follow(case: Case, delay: u32, handle: Handle) {
    TimeoutFuture::new(delay).await;
    let tell = |news| handle.dispatch(Action::Judged(case.clone(), news));
    if let Err(failure) = judge(&case, TYPING_PAUSE_MS, &|outcomes| tell(Ok(outcomes.to_vec()))).await {
        tell(Err(failure.to_string()));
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
