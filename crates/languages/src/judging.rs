//! Running a challenge's programs.

use engine::block::unify_line_endings;
use engine::outcome::{Budget, Outcome};
use engine::trial::{Case, Trial};
use engine::verdict::{Findings, Verdict};

use crate::{Host, run, script};

/// Lays the case out, by its script if it has one.
pub fn lay_out(case: Case, host: Host) -> Result<Trial, String> {
    let written = match case.challenge.layout.script() {
        Some(_) if case.challenge.read(&case.block)?.grid().area() == 0 => None,
        Some(script) => Some(script::lay_out(script, &unify_line_endings(&case.block), host)?.into()),
        None => None,
    };
    Trial::lay_out(case, written)
}

pub fn run_part(trial: &Trial, part: usize, budget: Budget, host: Host) -> Outcome {
    run(trial.case.language, &trial.code(part), trial.input(part), trial.case.challenge.repl, budget, host)
}

/// The whole verdict at once. The page takes the same steps one by one, so as to show each and survive a worker's death.
pub fn judge(case: Case, budget: Budget, host: Host) -> Result<Verdict, String> {
    let trial = lay_out(case, host)?;
    let mut findings = Findings::of((0..trial.runs()).map(|part| Some(run_part(&trial, part, budget, host))));
    if trial.case.challenge.goal.script().is_some() {
        findings.objections = Some(script::object(&trial, &findings.outcomes, host));
    }
    Ok(Verdict::new(trial, findings))
}
