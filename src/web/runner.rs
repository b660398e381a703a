//! Has programs and a challenge's scripts run by the workers. Dropping one of these futures withdraws its request.

use std::pin::pin;
use std::rc::Rc;

use engine::language::Language;
use engine::layout::Written;
use engine::outcome::{Budget, End, Limit, Outcome};
use engine::trial::Trial;
use engine::verdict::Findings;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use protocol::{Reply, Request, Subject};

use super::lane::{Failure, Purpose, Replies};

/// How long past its time limit a worker may stay silent before it counts as hung.
pub const WATCHDOG_MARGIN_MS: u32 = 400;
/// A pass that takes longer than this shows what it has so far, and again as often.
const PROGRESS_MS: u32 = 300;

fn ask(language: Language, request: &Request, budget: Budget) -> Replies {
    let purpose = if budget == Budget::QUICK { Purpose::Quick } else { Purpose::Full };
    purpose.lane(Some(language)).ask(request, budget.millis + WATCHDOG_MARGIN_MS)
}

/// A script has the full budget, but is usually over at once, and must not wait for a long run.
async fn ask_script(role: &str, request: &Request) -> Result<Result<Reply, String>, Failure> {
    match Purpose::Quick.lane(None).ask(request, Budget::FULL.millis + WATCHDOG_MARGIN_MS).only().await {
        Ok(reply) => Ok(Ok(reply)),
        Err(Failure::Refused(reason)) => Ok(Err(reason)),
        Err(death) => {
            let cause = outcome_of(Err(death), Budget::FULL)?.error.unwrap_or_default();
            Ok(Err(format!("The {role}’s script was stopped. {cause}")))
        }
    }
}

/// A worker's death is the outcome of the program that caused it. Other failures are no fault of the program's.
fn outcome_of(reply: Result<Reply, Failure>, budget: Budget) -> Result<Outcome, Failure> {
    match reply {
        Ok(Reply::Outcome(outcome)) => Ok(outcome),
        Ok(_) => Err(Failure::unexpected_reply()),
        Err(Failure::Hung) => Ok(Outcome::limited(Limit::Time, budget)),
        Err(Failure::Overflowed(_)) => Ok(Outcome::overflowed()),
        Err(crash @ Failure::Crashed(_)) => Ok(Outcome::ended(End::Unsupported, crash.to_string())),
        Err(failure @ (Failure::Refused(_) | Failure::Unavailable(_))) => Err(failure),
    }
}

pub async fn run(language: Language, request: &Request, budget: Budget) -> Result<Outcome, Failure> {
    outcome_of(ask(language, request, budget).only().await, budget)
}

pub async fn lay_out(script: &str, source: &str) -> Result<Rc<[Written]>, String> {
    let request = Request::LayOut { script: script.to_owned(), source: source.to_owned() };
    match ask_script("layout", &request).await.map_err(|failure| failure.to_string())?? {
        Reply::Programs(written) => Ok(written.into()),
        _ => Err(Failure::unexpected_reply().to_string()),
    }
}

/// Runs all programs on a small budget, then after `pause_ms` those that it cut short on the full one.
/// `show` hears of the progress, and of the end.
pub async fn judge(trial: &Trial, pause_ms: u32, show: &dyn Fn(&Findings)) -> Result<Findings, Failure> {
    let mut judging = Judging { trial, findings: Findings::of(vec![None; trial.runs()]), show };
    judging.pass(Budget::QUICK).await?;
    if !judging.open_runs().is_empty() {
        TimeoutFuture::new(pause_ms).await;
        judging.pass(Budget::FULL).await?;
    }
    Ok(judging.findings)
}

struct Judging<'a> {
    trial: &'a Trial,
    findings: Findings,
    show: &'a dyn Fn(&Findings),
}

impl Judging<'_> {
    fn open_runs(&self) -> Vec<usize> {
        (0..self.trial.runs()).filter(|&run| self.findings.outcomes[run].is_none()).collect()
    }

    /// Sends the open runs as one batch. If one of them kills the worker, the rest go to a new one.
    async fn pass(&mut self, budget: Budget) -> Result<(), Failure> {
        let runs = self.open_runs();
        let mut batch = None;
        let mut progress = TimeoutFuture::new(PROGRESS_MS);
        for (place, &run) in runs.iter().enumerate() {
            let request = || Request::Judge { subject: Subject::of(self.trial), runs: runs[place..].to_vec(), budget };
            let replies = batch.get_or_insert_with(|| ask(self.trial.case.language, &request(), budget));
            let reply = self.showing_progress(replies.take(), &mut progress, budget).await?;
            if reply.is_err() {
                batch = None;
            }
            let outcome = outcome_of(reply, budget)?;
            if budget == Budget::FULL || !outcome.was_cut_short() {
                self.findings.outcomes[run] = Some(Rc::new(outcome));
                self.findings.objections = None;
            }
        }
        if let Some(replies) = batch {
            replies.finish().await;
        }
        self.ask_goal().await?;
        (self.show)(&self.findings);
        Ok(())
    }

    /// Waits for `reply`, and shows the findings each time that `progress` is due.
    async fn showing_progress<T>(
        &mut self,
        reply: impl Future<Output = T>,
        progress: &mut TimeoutFuture,
        budget: Budget,
    ) -> Result<T, Failure> {
        let mut reply = pin!(reply);
        loop {
            if let Either::Right((reply, _)) = select(&mut *progress, reply.as_mut()).await {
                return Ok(reply);
            }
            // The quick pass holds the lane that scripts take.
            if budget == Budget::FULL {
                self.ask_goal().await?;
            }
            (self.show)(&self.findings);
            *progress = TimeoutFuture::new(PROGRESS_MS);
        }
    }

    async fn ask_goal(&mut self) -> Result<(), Failure> {
        if self.trial.case.challenge.goal.script().is_none() || self.findings.objections.is_some() {
            return Ok(());
        }
        let request = Request::Object { subject: Subject::of(self.trial), outcomes: self.findings.outcomes.clone() };
        self.findings.objections = match ask_script("goal", &request).await? {
            Ok(Reply::Objections(objections)) => Some(Ok(objections)),
            Ok(_) => return Err(Failure::unexpected_reply()),
            // A script may well trip over the runs that have not ended.
            Err(_) if !self.open_runs().is_empty() => None,
            Err(failure) => Some(Err(failure)),
        };
        Ok(())
    }
}
