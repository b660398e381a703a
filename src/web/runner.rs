//! Has programs run, and searches made, by the workers of `static/lib/`.
//!
//! Dropping one of these futures withdraws its request.

use std::cell::RefCell;
use std::pin::pin;

use futures::future::{AbortHandle, Abortable, Either, select};
use gloo::timers::future::TimeoutFuture;
use js_sys::{AsyncIterator, IteratorNext, Promise};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, AbortSignal};

use engine::judge::Case;
use engine::outcome::{Budget, End, Limit, Outcome};
use protocol::progress::Report;
use protocol::space::Query;
use protocol::{Failure, Request};

/// How long past its time limit a worker may stay silent before it counts as hung.
const WATCHDOG_MARGIN_MS: u32 = 400;
/// If the quick pass takes longer than this, what it has so far is shown.
const QUICK_PASS_PATIENCE_MS: u32 = 300;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Workers;
    /// Quick runs have a lane to themselves, so that they never wait for a long one.
    #[wasm_bindgen(method, getter)]
    fn quick(this: &Workers) -> Lane;
    #[wasm_bindgen(method, getter)]
    fn full(this: &Workers) -> Lane;
    #[wasm_bindgen(method, js_name = searchReplies)]
    fn search_replies(this: &Workers, query: &str, seed: u32, signal: &AbortSignal) -> AsyncIterator;

    type Lane;
    #[wasm_bindgen(method)]
    fn ask(this: &Lane, request: &str, patience: u32, signal: &AbortSignal) -> Promise;
}

thread_local! {
    static WORKERS: RefCell<Workers> = RefCell::new(JsValue::UNDEFINED.unchecked_into());
}

#[wasm_bindgen(js_name = useWorkers)]
pub fn use_workers(workers: Workers) {
    WORKERS.set(workers);
}

/// A future that runs until this is dropped.
pub struct Task(AbortHandle);

impl Task {
    pub fn spawn(future: impl Future<Output = ()> + 'static) -> Self {
        let (handle, registration) = AbortHandle::new_pair();
        spawn_local(async { Abortable::new(future, registration).await.unwrap_or(()) });
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Aborts its signal when it is dropped.
struct Withdrawal(AbortController);

impl Withdrawal {
    fn new() -> Result<Self, Failure> {
        AbortController::new().map(Self).map_err(unavailable)
    }
}

impl Drop for Withdrawal {
    fn drop(&mut self) {
        self.0.abort();
    }
}

fn unavailable(error: JsValue) -> Failure {
    Failure::Unavailable(error.unchecked_into::<js_sys::Object>().to_string().into())
}

pub fn parse<T: DeserializeOwned>(reply: &JsValue) -> Result<T, Failure> {
    let reply = reply.as_string().unwrap_or_default();
    serde_json::from_slice(reply.as_bytes()).unwrap_or_else(|error| Err(Failure::Crashed(error.to_string())))
}

/// A worker's death is the outcome of the program that caused it. Other failures are no fault of the program's.
pub async fn run(request: &Request, budget: Budget) -> Result<Outcome, Failure> {
    let lane = WORKERS.with_borrow(|workers| if budget == Budget::QUICK { workers.quick() } else { workers.full() });
    let withdrawal = Withdrawal::new()?;
    let request = serde_json::to_string(request).unwrap_or_default();
    let reply = JsFuture::from(lane.ask(&request, budget.millis + WATCHDOG_MARGIN_MS, &withdrawal.0.signal())).await;
    parse(&reply.map_err(unavailable)?).or_else(|failure| match failure {
        Failure::Hung => Ok(Outcome::limited(Limit::Time, budget)),
        Failure::Overflowed(_) => Ok(Outcome::overflowed()),
        Failure::Crashed(_) => Ok(Outcome::ended(End::Unsupported, failure.to_string())),
        Failure::Refused(_) | Failure::Unavailable(_) => Err(failure),
    })
}

/// Runs all programs on a small budget, then after `pause_ms` those that it cut short on the full one.
/// `show` hears the outcomes whenever there is news. A program that is still running has none.
pub async fn judge(
    case: &Case,
    pause_ms: u32,
    show: &dyn Fn(&[Option<Outcome>]),
) -> Result<Vec<Option<Outcome>>, Failure> {
    let mut outcomes = vec![None; case.challenge.names().len()];
    let run_part = async |index, budget| run(&Request::RunPart { case: case.clone(), index, budget }, budget).await;

    let mut patience = Some(TimeoutFuture::new(QUICK_PASS_PATIENCE_MS));
    for index in 0..outcomes.len() {
        let mut running = pin!(run_part(index, Budget::QUICK));
        let outcome = loop {
            let Some(timer) = &mut patience else {
                show(&outcomes);
                break running.await;
            };
            match select(running.as_mut(), timer).await {
                Either::Left((outcome, _)) => break outcome,
                Either::Right(_) => patience = None,
            }
        };
        outcomes[index] = Some(outcome?).filter(|outcome| !outcome.was_cut_short());
    }
    show(&outcomes);

    let mut pause = Some(pause_ms);
    while let Some(index) = outcomes.iter().position(Option::is_none) {
        if let Some(pause_ms) = pause.take() {
            TimeoutFuture::new(pause_ms).await;
        }
        outcomes[index] = Some(run_part(index, Budget::FULL).await?);
        show(&outcomes);
    }
    Ok(outcomes)
}

/// Returns once the whole space is covered.
pub async fn search(query: &Query, seed: u32, mut hear: impl FnMut(Report)) -> Result<(), Failure> {
    let withdrawal = Withdrawal::new()?;
    let query = serde_json::to_string(query).unwrap_or_default();
    let replies = WORKERS.with_borrow(|workers| workers.search_replies(&query, seed, &withdrawal.0.signal()));
    loop {
        let next = JsFuture::from(replies.next().map_err(unavailable)?).await.map_err(unavailable)?;
        match next.unchecked_into::<IteratorNext>() {
            next if next.done() => return Ok(()),
            next => hear(parse(&next.value())?),
        }
    }
}
