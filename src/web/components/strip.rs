//! Every program's result at a glance. Each is a button that opens the program.

use engine::challenge::ChallengeId;
use engine::challenge::directions::spelled_name;
use engine::layout::{Programs, READINGS};
use engine::verdict::Verdict;
use yew::prelude::*;

use super::icons::program_icon;
use super::map::Map;
use super::outcome::Standing;
use super::roving::{rove, tab_index};
use crate::state::Action;
use crate::web::store::{Handle, Store};

/// More programs than this are shown as a map of the source.
const MAX_TILES: usize = 40;

pub fn strip(store: &Store, programs: &Programs) -> Html {
    let verdict = store.last_verdict().filter(|verdict| verdict.trial.programs.count() == programs.count());
    let chosen = store.shown_run().map(|run| run % programs.count());
    let challenge = store.entry().challenge;
    if programs.count() > MAX_TILES {
        return html! {
            if store.options().language.is_some() {
                <Map key={challenge.to_string()} handle={store.handle.clone()} verdict={store.verdict().cloned()} {chosen} />
            }
        };
    }
    let tile = |index| {
        let fate = Fate::of(programs, verdict.map(AsRef::as_ref), index);
        let (is_chosen, is_the_stop) = (chosen == Some(index), chosen.unwrap_or(0) == index);
        html! { <Tile handle={store.handle.clone()} {challenge} {index} {fate} {is_chosen} {is_the_stop} /> }
    };
    html! {
        <div class={strip_classes(challenge)} part="results" role="toolbar" aria-label="Results" onkeydown={|event| drop(rove(&event))}>
            { for (0..programs.count()).map(tile) }
        </div>
    }
}

/// The results of a block that is not the editor's, which open nothing.
pub fn still_strip(challenge: ChallengeId, verdict: &Verdict) -> Html {
    let programs = &verdict.trial.programs;
    let tile = |index| {
        let fate = Fate::of(programs, Some(verdict), index);
        let words = AttrValue::from(fate.words());
        html! {
            <div class={classes!("tile", fate.standing.class())} role="img" title={&words} aria-label={words}>
                { face(challenge, index, &fate) }
            </div>
        }
    };
    html! { <div class={strip_classes(challenge)}>{ for (0..programs.count().min(MAX_TILES)).map(tile) }</div> }
}

fn strip_classes(challenge: ChallengeId) -> Classes {
    classes!("strip", challenge.is_classic().then(|| challenge.to_string()))
}

fn face(challenge: ChallengeId, index: usize, fate: &Fate) -> Html {
    html! {
        <>
            { program_icon(challenge, index).unwrap_or_else(|| html! { <span>{ &fate.name }{ " " }</span> }) }
            <samp class={classes!("code", (fate.brief.chars().count() > 3).then_some("long"))}>{ &fate.brief }</samp>
        </>
    }
}

/// How a program has fared, on all of its inputs.
#[derive(Clone, PartialEq)]
pub struct Fate {
    pub name: AttrValue,
    /// The first of its worst runs.
    pub run: usize,
    pub standing: Standing,
    pub brief: String,
}

impl Fate {
    pub fn of(programs: &Programs, verdict: Option<&Verdict>, index: usize) -> Self {
        let name = programs.name(index).to_owned().into();
        let Some(verdict) = verdict else {
            return Self { name, run: index, standing: Standing::Waiting, brief: String::new() };
        };
        let standing = |run: usize| Standing::of(verdict.marks.get(run));
        let runs = (index..verdict.marks.len()).step_by(programs.count());
        let run = runs.min_by_key(|&run| standing(run)).unwrap_or(index);
        Self { name, run, standing: standing(run), brief: verdict.brief(run) }
    }

    /// For a screen reader and a tooltip.
    pub fn words(&self) -> String {
        let name =
            spelled_name(&self.name).map_or(self.name.to_string(), |spelled| format!("{spelled} ({})", self.name));
        [&name, &self.brief, self.standing.word()]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    handle: Handle,
    challenge: ChallengeId,
    index: usize,
    fate: Fate,
    is_chosen: bool,
    is_the_stop: bool,
}

#[component]
fn Tile(&Props { ref handle, challenge, index, ref fate, is_chosen, is_the_stop }: &Props) -> Html {
    let walk = READINGS.get(index).filter(|_| challenge == ChallengeId::Directions).map(|reading| reading.walk);
    let point = handle.on(move |()| walk.map(|walk| Action::PointAtReading(Some(walk))));
    let leave = handle.on(move |()| walk.map(|_| Action::PointAtReading(None)));
    let (run, words) = (fate.run, AttrValue::from(fate.words()));
    html! {
        <button
            class={classes!("tile", fate.standing.class())}
            data-result={&fate.name}
            title={&words}
            aria-label={words}
            aria-current={is_chosen.then_some("true")}
            tabindex={tab_index(is_the_stop)}
            onclick={handle.on(move |_| Action::Inspect(run))}
            onpointerenter={point.reform(drop)}
            onfocus={point.reform(drop)}
            onpointerleave={leave.reform(drop)}
            onblur={leave.reform(drop)}
        >
            { face(challenge, index, fate) }
        </button>
    }
}
