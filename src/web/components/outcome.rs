//! What one program printed, and whether that is right: one line, which opens to the whole of it.

use std::rc::Rc;

use yew::prelude::*;

use crate::state::State;
use crate::state::judging::{Judged, glimpse, remarks};
use engine::judge::Mark;

#[derive(PartialEq, Properties)]
struct Props {
    name: &'static str,
    index: usize,
    judged: Option<Rc<Judged>>,
}

/// For the program at `index`. With no language there is no such line.
pub fn outcome(state: &State, name: &'static str, index: usize) -> Html {
    html! {
        if state.options().language.is_some() {
            <OutcomeLine {name} {index} judged={state.last_judged().cloned()} />
        }
    }
}

#[component]
fn OutcomeLine(&Props { name, index, ref judged }: &Props) -> Html {
    let is_open = use_state(|| false);
    let run = judged.as_ref().and_then(|it| Some((it.outcomes.get(index)?.as_ref(), *it.verdict.marks.get(index)?)));
    let (class, standing) = match run {
        None => ("waiting", "Waiting"),
        Some((None, _)) => ("running", ""),
        Some((_, Mark::Right)) => ("right", "Right"),
        Some((_, Mark::Undecided)) => ("undecided", ""),
        Some(_) => ("wrong", "Wrong"),
    };
    let (printed, remarks) = match run {
        None => Default::default(),
        Some((None, _)) => (String::new(), "still running".to_owned()),
        Some((Some(outcome), mark)) => (glimpse(&outcome.output, mark), remarks(outcome, mark)),
    };
    let whole = run.and_then(|(outcome, _)| outcome).filter(|_| *is_open);
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <div class={classes!("outcome", class)} data-outcome={name}>
            <button aria-expanded={is_open.to_string()} onclick={toggle}>
                <span class="unseen">{ format!("Output of {name}. {standing} ") }</span>
                <samp class="code">{ printed }</samp>
                { format!(" {remarks}") }
            </button>
            if let Some(outcome) = whole {
                <div class="whole">
                    if !outcome.output.is_empty() {
                        <pre class="code" tabindex="0" translate="no">{ &outcome.output }</pre>
                    }
                    <p class="note">{ remarks }</p>
                </div>
            }
        </div>
    }
}
