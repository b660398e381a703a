//! What the page asks of a worker. Requests and replies cross as JSON, one reply to each request.

pub mod progress;
pub mod space;

use serde::{Deserialize, Serialize};

use crate::{progress::Bookmark, space::Query, space::Share};
use engine::judge::Case;
use engine::language::Language;
use engine::outcome::Budget;

/// Stands for a program.
pub type Fingerprint = u64;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    /// Gives an `Outcome`.
    Run { language: Language, program: String, repl: bool, budget: Budget },
    /// Gives the `Outcome` of one of a block's programs. The worker lays it out, since it may be megabytes.
    RunPart { case: Case, index: usize, budget: Budget },
    /// Gives the first `Report` after `from`. The `fatal` programs have killed earlier workers.
    Search { query: Query, share: Share, from: Bookmark, fatal: Vec<Fingerprint> },
    /// Gives the next `Report`.
    SearchOn,
    /// For the benchmark: tries this many candidates of the present search plainly.
    Sample(u32),
}

/// Why there is no reply.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Refused(String),
    #[error("The worker that runs programs could not be loaded: {0}")]
    Unavailable(String),
    #[error("A program passed the time limit, and had to be stopped.")]
    Hung,
    #[error("A program reached the recursion limit: the call stack is full.")]
    Overflowed(Fingerprint),
    #[error("The interpreter crashed: {0}")]
    Crashed(String),
}
