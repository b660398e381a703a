//! One run, a step at a time.

mod controls;
mod drawing;
mod panels;

use std::rc::Rc;

use engine::challenge::directions::spelled_name;
use engine::layout::Programs;
use engine::prose::glimpse;
use protocol::trace::Frame;
use yew::prelude::*;

use self::controls::Controls;
use self::drawing::Drawing;
use super::controls::{button, note};
use super::copy_button::copy_button;
use super::gallery::code;
use super::icons::program_icon;
use super::outcome::Standing;
use crate::state::picture::Code;
use crate::state::{Action, State};
use crate::web::browser::bring_into_view;
use crate::web::store::{Handle, Store};
use crate::web::task::Task;
use crate::web::tracer;

/// A link can hold thousands of inputs.
const MAX_OFFERED_INPUTS: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub programs: Rc<Programs>,
}

#[component]
pub fn Inspector(Props { store, programs }: &Props) -> Html {
    let (run, card) = (store.chosen_run(), use_node_ref());
    use_effect_with(store.moment().map(|moment| (moment.trial, moment.run)), {
        let handle = store.handle.clone();
        move |_| {
            let task = Task::spawn(follow(handle));
            move || drop(task)
        }
    });
    use_effect_with(store.inspection.openings, {
        let card = card.clone();
        move |_| bring_into_view(&card)
    });

    let index = run % programs.count();
    let program = use_memo((programs.clone(), index, store.entry().setup.clone()), |(programs, index, setup)| {
        Code::new(programs, *index, setup)
    });
    let frame = store.traced().and_then(|traced| traced.as_ref().ok());
    let has_steps = store.options().language.is_some_and(|language| language.has_steps());
    html! {
        <>
            <div ref={card} class="card">
                { head(store, programs.name(index), index) }
                { inputs(store, programs.count()) }
                { standing(store, run) }
                <Drawing handle={store.handle.clone()} window={Rc::new(program.window(frame.map(Rc::as_ref)))} {has_steps} />
                if has_steps {
                    <Controls key={store.inspection.openings} ..store.clone() />
                }
            </div>
            { match (store.traced(), store.last_frame()) {
                _ if store.options().language.is_none() => note("Pick a language to run this program."),
                (Some(Err(reason)), _) => html! {
                    <div class="bar"><p class="problem" role="alert">{ reason }</p>{ button("Trace again", store.on(|_| Action::Retry)) }</div>
                },
                (_, Some(frame)) => html! { <>{ panels::panels(frame) }{ note(caveat(frame, has_steps)) }</> },
                _ if store.lacks_runtime() || store.moment().is_none() => Html::default(),
                _ => note("Running…"),
            } }
        </>
    }
}

/// One request is out at a time, and the next is for the latest step. To withdraw each would starve a drag of frames.
async fn follow(handle: Handle) {
    while let Some((wanted, judged)) = handle.state().map(|state| (state.unanswered_moment(), state.judged_frame())) {
        match (wanted, judged) {
            (Some(moment), _) if moment.trial.case.language.has_steps() => {
                let traced = tracer::frame(&moment).await;
                handle.dispatch(Action::Traced(moment, traced));
            }
            (Some(moment), Some(frame)) => handle.dispatch(Action::Traced(moment, Ok(frame))),
            _ => handle.next_state().await,
        }
    }
}

fn head(store: &Store, name: &str, index: usize) -> Html {
    let label = AttrValue::from(format!("the inspected program, {name}"));
    html! {
        <div class="bar">
            { program_icon(store.entry().challenge, index).unwrap_or_default() }
            <span class="name">{ spelled_name(name).unwrap_or(name) }</span>
            { copy_button(&store.handle, "Copy", Some(label), |state, _| chosen_code(state)) }
        </div>
    }
}

fn chosen_code(state: &State) -> Result<String, String> {
    let count = state.editor.programs().and_then(Result::ok).map_or(0, |programs| programs.count());
    code(state, state.chosen_run() % count.max(1))
}

/// The program's runs, if it has several.
fn inputs(store: &Store, programs: usize) -> Html {
    let Some(trial) = store.trial().and_then(Result::ok).filter(|trial| trial.runs() > programs) else {
        return Html::default();
    };
    let choice = |run: usize| {
        let standing = Standing::of(store.last_verdict().and_then(|verdict| verdict.marks.get(run)));
        let pressed = (run == store.chosen_run()).to_string();
        html! {
            <button class={standing.class()} aria-pressed={pressed} onclick={store.on(move |_| Action::Inspect(run))}>
                { format!("“{}”", glimpse(trial.input(run))) }
            </button>
        }
    };
    let runs = (store.chosen_run() % programs..trial.runs()).step_by(programs).take(MAX_OFFERED_INPUTS);
    html! { <div class="segments inputs" role="group" aria-label="Input">{ for runs.map(choice) }</div> }
}

/// What the judge has said of the run.
fn standing(state: &State, run: usize) -> Html {
    let verdict = state.last_verdict().filter(|verdict| run < verdict.marks.len());
    let (printed, remarks) = verdict.map(|verdict| (verdict.glimpse(run), verdict.remarks(run))).unwrap_or_default();
    let standing = Standing::of(verdict.map(|verdict| &verdict.marks[run]));
    html! {
        <p class={classes!("judgement", standing.class())}>
            <span class="unseen">{ standing.word() }</span>
            <samp class="code">{ printed }</samp>
            { format!(" {remarks}") }
        </p>
    }
}

fn caveat(frame: &Frame, has_steps: bool) -> &'static str {
    match frame {
        _ if !has_steps => "This language is not stepped through. An error’s place is marked in the program.",
        _ if frame.outcome.chance => {
            "This run uses chance or the clock, so it may differ from the one that was judged."
        }
        _ if !frame.cycle.is_empty() => "It reaches a limit while going round the cells with a dashed edge.",
        _ if frame.is_cut => "The run goes on past the last step that can be shown.",
        _ => "",
    }
}
