//! What one run printed, and whether that is right: one line, which opens to the whole of it.

use std::rc::Rc;

use engine::outcome::Outcome;
use engine::verdict::{Mark, Verdict};
use yew::prelude::*;

use crate::state::State;

#[derive(PartialEq, Properties)]
struct Props {
    name: AttrValue,
    /// Shown where a program has several runs.
    input: Option<AttrValue>,
    /// `None` until the first news.
    mark: Option<Mark>,
    printed: String,
    remarks: String,
    outcome: Option<Rc<Outcome>>,
}

/// For one of the first two challenges' programs. With no language there is no such line.
pub fn outcome(state: &State, name: &'static str, index: usize) -> Html {
    if state.options().language.is_none() {
        return Html::default();
    }
    outcome_line(state.last_verdict().map(Rc::as_ref), index, name.into(), None)
}

pub fn outcome_line(verdict: Option<&Verdict>, run: usize, name: AttrValue, input: Option<AttrValue>) -> Html {
    let verdict = verdict.filter(|verdict| run < verdict.marks.len());
    let (printed, remarks) = verdict.map(|verdict| (verdict.glimpse(run), verdict.remarks(run))).unwrap_or_default();
    let mark = verdict.map(|verdict| verdict.marks[run].clone());
    let outcome = verdict.and_then(|verdict| verdict.findings.outcomes.get(run)?.clone());
    html! { <OutcomeLine {name} {input} {mark} {printed} {remarks} {outcome} /> }
}

#[component]
fn OutcomeLine(Props { name, input, mark, printed, remarks, outcome }: &Props) -> Html {
    let is_open = use_state(|| false);
    let (class, standing) = match mark {
        None => ("waiting", "Waiting"),
        Some(Mark::Pending) => ("running", ""),
        Some(Mark::Right) => ("right", "Right"),
        Some(Mark::Undecided) => ("undecided", ""),
        Some(Mark::Unjudged) => ("unjudged", ""),
        Some(Mark::Wrong(_)) => ("wrong", "Wrong"),
    };
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <div class={classes!("outcome", class)} data-outcome={name}>
            <button aria-expanded={is_open.to_string()} onclick={toggle}>
                <span class="unseen">{ format!("Output of {name}. {standing} ") }</span>
                { for input.as_ref().map(|input| format!("{input} → ")) }
                <samp class="code">{ printed }</samp>
                { format!(" {remarks}") }
            </button>
            if let Some(outcome) = outcome.as_ref().filter(|_| *is_open) {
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
