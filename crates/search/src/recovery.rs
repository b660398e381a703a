//! How a search outlives a program that overflows the browser's stack, which takes the worker with it.
//!
//! The dying worker names the program. Its successor starts from the last report, and fails that program unrun.

use std::cell::Cell;

use rustc_hash::FxHashSet;

use languages::Symbol;
use protocol::Fingerprint;

thread_local! {
    static LAST_STARTED: Cell<Fingerprint> = const { Cell::new(0) };
}

/// It touches neither the heap nor a lock, so it can be called after a crash.
pub fn last_started() -> Fingerprint {
    LAST_STARTED.get()
}

/// The programs that have killed a worker.
#[derive(Default)]
pub struct Blacklist {
    fatal: FxHashSet<Fingerprint>,
    has_barred: bool,
}

impl Blacklist {
    pub fn new(fatal: Vec<Fingerprint>) -> Self {
        Self { fatal: fatal.into_iter().collect(), has_barred: false }
    }

    /// To be asked just before each run.
    #[inline]
    pub fn bars(&mut self, program: &[Symbol]) -> bool {
        let fingerprint = Symbol::fingerprint(program);
        LAST_STARTED.set(fingerprint);
        let is_fatal = self.fatal.contains(&fingerprint);
        self.has_barred |= is_fatal;
        is_fatal
    }

    /// Whether it has barred a program since the last call.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_barred)
    }
}
