//! A verdict as data, for the module's `judge` and the command's `--json`.

use engine::outcome::Outcome;
use engine::verdict::{Mark, Verdict};
use serde::Serialize;

#[derive(Serialize)]
pub struct Judgement<'a> {
    valid: bool,
    area: usize,
    score: usize,
    summary: String,
    runs: Vec<JudgedRun<'a>>,
}

#[derive(Serialize)]
struct JudgedRun<'a> {
    name: &'a str,
    input: &'a str,
    ok: bool,
    remarks: String,
    #[serde(flatten)]
    outcome: Option<&'a Outcome>,
}

pub fn judgement(verdict: &Verdict) -> Judgement<'_> {
    let trial = &verdict.trial;
    let judged = |run| JudgedRun {
        name: trial.programs.name(trial.program_index(run)),
        input: trial.input(run),
        ok: verdict.marks[run] == Mark::Right,
        remarks: verdict.remarks(run),
        outcome: verdict.outcome(run),
    };
    let (width, height) = trial.case.challenge.scored_size(trial.programs.source());
    Judgement {
        valid: verdict.is_valid(),
        area: width * height,
        score: verdict.score(),
        summary: verdict.summary(),
        runs: (0..trial.runs()).map(judged).collect(),
    }
}
