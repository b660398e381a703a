//! Rejected promises. One that has no handler when the last job has run is an error, as in Node.js.

use std::cell::RefCell;

use rquickjs::{Ctx, Error, JsLifetime, Result, Runtime, Value};
use rustc_hash::FxHashMap;

use super::limits;
use super::watch::Watch;

#[derive(Default)]
struct Rejections<'js> {
    count: u64,
    /// For each promise, its place among the rejections and its reason.
    unhandled: FxHashMap<Value<'js>, (u64, Value<'js>)>,
}

#[derive(Default)]
struct Tracker<'js>(RefCell<Rejections<'js>>);

// SAFETY: `'js` is its only lifetime.
unsafe impl<'js> JsLifetime<'js> for Tracker<'js> {
    type Changed<'to> = Tracker<'to>;
}

pub fn install(ctx: &Ctx) -> Result<()> {
    ctx.store_userdata(Tracker::default()).map_err(|_| Error::Unknown)?;
    Ok(())
}

pub fn track(runtime: &Runtime, watch: &Watch) {
    let watch = watch.clone();
    runtime.set_host_promise_rejection_tracker(Some(Box::new(move |ctx, promise, reason, is_handled| {
        // An async function that finds the stack full rejects its promise with an error that no other hook sees.
        limits::examine(&reason, &watch);
        record(&ctx, promise, reason, is_handled);
    })));
}

fn record<'js>(ctx: &Ctx<'js>, promise: Value<'js>, reason: Value<'js>, is_handled: bool) {
    let Some(tracker) = ctx.userdata::<Tracker>() else { return };
    let rejections = &mut *tracker.0.borrow_mut();
    if is_handled {
        rejections.unhandled.remove(&promise);
    } else {
        rejections.count += 1;
        rejections.unhandled.insert(promise, (rejections.count, reason));
    }
}

/// The reason of the earliest rejection that is still unhandled.
pub fn first_unhandled<'js>(ctx: &Ctx<'js>) -> Option<Value<'js>> {
    let tracker = ctx.userdata::<Tracker>()?;
    let rejections = tracker.0.borrow();
    rejections.unhandled.values().min_by_key(|(place, _)| place).map(|(_, reason)| reason.clone())
}
