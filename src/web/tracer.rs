//! Has the worker trace runs: a frame for the inspector, or the cells that no program uses.

use std::rc::Rc;

use engine::outcome::Budget;
use engine::trial::Trial;
use protocol::{Reply, Request, Subject};

use super::lane::{Failure, Purpose};
use super::runner::WATCHDOG_MARGIN_MS;
use crate::state::inspection::{Moment, Traced};

/// A run is carried out for its outcome, and then again step by step.
const PATIENCE_MS: u32 = 2 * Budget::FULL.millis + WATCHDOG_MARGIN_MS;

async fn ask(request: &Request) -> Result<Reply, Failure> {
    Purpose::Tracing.lane(None).ask(request, PATIENCE_MS).only().await
}

pub async fn frame(&Moment { ref trial, run, seek }: &Moment) -> Traced {
    match ask(&Request::Inspect { subject: Subject::of(trial), run, seek }).await {
        Ok(Reply::Frame(frame)) => Ok(frame.into()),
        Ok(_) => Err(Failure::unexpected_reply().to_string()),
        Err(failure) => Err(failure.to_string()),
    }
}

/// This is only advice, so a failure names no cells.
pub async fn unused_cells(trial: &Trial) -> Rc<[usize]> {
    match ask(&Request::Survey { subject: Subject::of(trial) }).await {
        Ok(Reply::Unused(cells)) => cells.into(),
        _ => Rc::default(),
    }
}
