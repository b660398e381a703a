//! What an interpreter tells of its steps.

use crate::Run;
use crate::place::Spot;
use engine::outcome::Limit;

pub trait Observer {
    /// The instruction at `spot` is about to be run. A refusal stops the run, and leaves its state as it is.
    fn step(&mut self, spot: Spot, thread: u32, run: &Run) -> Result<(), Limit>;

    /// This many cells from `spot` on matter to the run, though they may be no steps of it.
    fn read(&mut self, spot: Spot, count: usize);
}

/// For plain runs, in which it compiles to nothing.
pub struct Unobserved;

impl Observer for Unobserved {
    #[inline(always)]
    fn step(&mut self, _: Spot, _: u32, _: &Run) -> Result<(), Limit> {
        Ok(())
    }

    #[inline(always)]
    fn read(&mut self, _: Spot, _: usize) {}
}

impl Observer for &mut dyn Observer {
    fn step(&mut self, spot: Spot, thread: u32, run: &Run) -> Result<(), Limit> {
        (**self).step(spot, thread, run)
    }

    fn read(&mut self, spot: Spot, count: usize) {
        (**self).read(spot, count);
    }
}
