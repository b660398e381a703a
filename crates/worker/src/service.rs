//! A worker's replies to the page's requests.

use std::iter::once;

use engine::outcome::{End, Outcome};
use engine::trial::Trial;
use languages::{Host, Inspection, Task, run_part, script, unused_cells};
use protocol::{Reply, Request};
use search::Search;

/// Thousands of programs that print without end would fill the page's memory. With more runs than this, one that has
/// met a limit keeps only the start of its output.
const MAX_RUNS_KEPT_WHOLE: usize = 100;
const KEPT_OUTPUT_LENGTH: usize = 1000;
/// Any will do. With one for all, a run that uses chance stays the same when it has to be recorded again.
const INSPECTION_SEED: u64 = 1;

/// Each is worked out only when it is asked for.
pub type Replies = Box<dyn Iterator<Item = Reply>>;

#[derive(Default)]
pub struct Service {
    search: Option<Search>,
    /// Of the run that was last inspected.
    inspection: Option<Inspection>,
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
            Request::Inspect { subject, run, seek } => {
                Reply::Frame(Box::new(self.inspection(&subject.lay_out()?, run, host())?.frame(seek)))
            }
            Request::Survey { subject } => Reply::Unused(unused_cells(&subject.lay_out()?, host())),
            Request::Search(errand) => Reply::Report(self.search.insert(Search::new(*errand, host())?).report()),
            Request::SearchOn { one_candidate } => {
                Reply::Report(self.search.as_mut().ok_or("No search has been started.")?.go_on(one_candidate))
            }
        };
        Ok(Box::new(once(reply)))
    }

    fn inspection(&mut self, trial: &Trial, run: usize, host: Host) -> Result<&Inspection, String> {
        if run >= trial.runs() {
            return Err("There is no such run.".to_owned());
        }
        let task = Task::of(trial, run);
        self.inspection.take_if(|inspection| *inspection.task() != task);
        Ok(self.inspection.get_or_insert_with(|| Inspection::new(task, Host { seed: INSPECTION_SEED, ..host })))
    }
}

fn abridged(mut outcome: Outcome, runs: usize) -> Outcome {
    if runs > MAX_RUNS_KEPT_WHOLE && outcome.end == End::Limit {
        outcome.output = engine::prose::shortened(&outcome.output, KEPT_OUTPUT_LENGTH);
    }
    outcome
}

#[cfg(test)]
mod tests {
    use engine::language::Language;
    use engine::trial::Case;
    use protocol::Subject;
    use protocol::trace::Seek;

    use super::*;

    fn subject(source: &str) -> Subject {
        Subject::of(&Trial::lay_out(Case::new(Default::default(), Language::Fish, source), None).unwrap())
    }

    fn reply(service: &mut Service, request: Request) -> Result<Reply, String> {
        Ok(service.replies(request, || Host { clock: || 0.0, seed: 0 })?.next().unwrap())
    }

    #[test]
    fn an_inspection_follows_the_source_and_refuses_a_run_that_is_not_there() {
        let mut service = Service::default();
        let inspect = |source, run| Request::Inspect { subject: subject(source), run, seek: Seek::Step(2) };
        for (source, output) in [("1n;", "1"), ("1n;", "1"), ("2n;", "2")] {
            assert!(matches!(reply(&mut service, inspect(source, 0)), Ok(Reply::Frame(it)) if it.output == output));
        }
        assert!(reply(&mut service, inspect("2n;", 1)).is_err());
    }

    #[test]
    fn a_survey_names_cells() {
        let unused = reply(&mut Service::default(), Request::Survey { subject: subject("1;2") });
        assert!(matches!(unused, Ok(Reply::Unused(cells)) if cells == [2]));
    }
}
