//! A worker's replies to the page's requests.

use std::iter::once;

use engine::outcome::{End, Outcome};
use languages::{Host, run_part, script};
use protocol::space::Space;
use protocol::{Reply, Request};
use search::Search;

/// How long a search goes on between two reports.
const SLICE_MS: f64 = 100.0;
/// Thousands of programs that print without end would fill the page's memory. With more runs than this, one that has
/// met a limit keeps only the start of its output.
const MAX_RUNS_KEPT_WHOLE: usize = 100;
const KEPT_OUTPUT_LENGTH: usize = 1000;

/// Each is worked out only when it is asked for.
pub type Replies = Box<dyn Iterator<Item = Reply>>;

#[derive(Default)]
pub struct Service {
    search: Option<Search>,
}

impl Service {
    pub fn replies(&mut self, request: Request, host: fn() -> Host) -> Result<Replies, String> {
        let reply = match request {
            Request::Run { language, program, input, repl, budget } => {
                Reply::Outcome(languages::run(language, &program, &input, repl, budget, host()))
            }
            Request::Judge { subject, runs, budget } => {
                let trial = subject.lay_out()?;
                let reply = move |run| Reply::Outcome(abridged(run_part(&trial, run, budget, host()), trial.runs()));
                return Ok(Box::new(runs.into_iter().map(reply)));
            }
            Request::LayOut { script, source } => Reply::Programs(script::lay_out(&script, &source, host())?),
            Request::Object { subject, outcomes } => {
                Reply::Objections(script::object(&subject.lay_out()?, &outcomes, host())?)
            }
            Request::Inspect { .. } | Request::Survey { .. } => return Err("This worker cannot trace.".to_owned()),
            Request::Search { query, share, from, fatal } => {
                let search = Search::new(Space::new(query)?, share, Host { seed: share.seed.into(), ..host() });
                Reply::Report(self.search.insert(search.resumed(from, fatal)).advance(SLICE_MS))
            }
            Request::SearchOn => {
                Reply::Report(self.search.as_mut().ok_or("No search has been started.")?.advance(SLICE_MS))
            }
        };
        Ok(Box::new(once(reply)))
    }
}

fn abridged(mut outcome: Outcome, runs: usize) -> Outcome {
    if runs > MAX_RUNS_KEPT_WHOLE && outcome.end == End::Limit {
        outcome.output = engine::prose::shortened(&outcome.output, KEPT_OUTPUT_LENGTH);
    }
    outcome
}
