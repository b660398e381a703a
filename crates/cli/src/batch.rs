//! All runs of a trial, on all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use engine::outcome::Outcome;
use engine::trial::Trial;
use indicatif::{ProgressBar, ProgressDrawTarget};

/// Work that is over sooner would only flash its progress bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// Runs one program after another. An error is no fault of the program's, and ends the whole batch.
pub trait Runner: Send {
    fn run(&mut self, code: &str, input: &str) -> Result<Outcome, String>;
}

/// Each core gets a runner of its own.
pub fn run_all<R: Runner>(trial: &Trial, new_runner: impl Fn() -> R) -> Result<Vec<Option<Outcome>>, String> {
    let codes: Vec<String> = (0..trial.programs.count()).map(|program| trial.code(program)).collect();
    let runs: Vec<(&str, &str)> =
        (0..trial.runs()).map(|run| (codes[trial.program_index(run)].as_str(), trial.input(run))).collect();
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (next, runs) = (&AtomicUsize::new(0), &runs);
    thread::scope(|scope| {
        let (sender, endings) = mpsc::channel();
        for _ in 0..cores.min(runs.len()) {
            let (mut runner, sender) = (new_runner(), sender.clone());
            scope.spawn(move || {
                loop {
                    let run = next.fetch_add(1, Ordering::Relaxed);
                    let Some((code, input)) = runs.get(run) else { break };
                    if sender.send((run, runner.run(code, input))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        collect(endings, runs.len())
    })
}

/// Hangs up at the first error, which tells the threads to stop.
fn collect(
    endings: mpsc::Receiver<(usize, Result<Outcome, String>)>,
    runs: usize,
) -> Result<Vec<Option<Outcome>>, String> {
    let mut outcomes = vec![None; runs];
    let start = Instant::now();
    // It is drawn only on a terminal, and clears itself when it is dropped.
    let progress = ProgressBar::with_draw_target(Some(runs as u64), ProgressDrawTarget::hidden());
    loop {
        match endings.recv_timeout(PATIENCE) {
            Ok((run, ending)) => {
                outcomes[run] = Some(ending?);
                progress.inc(1);
            }
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(outcomes),
        }
        if progress.is_hidden() && start.elapsed() >= PATIENCE {
            progress.set_draw_target(ProgressDrawTarget::stderr());
            progress.tick();
        }
    }
}
