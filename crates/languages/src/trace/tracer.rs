//! The observer of a traced run.

use engine::outcome::Limit;

use crate::Run;
use crate::observer::Observer;
use crate::place::Spot;

#[derive(Clone, Copy)]
pub struct Step {
    pub spot: Spot,
    pub thread: u32,
}

#[derive(Default)]
pub struct Tracer {
    steps_left: usize,
    keeps_steps: bool,
    pub steps: Vec<Step>,
    /// If they are wanted: each a first spot and a count.
    pub reads: Option<Vec<(Spot, usize)>>,
    /// The latest step before which the output had grown, and the output's length then.
    pub last_growth: (usize, usize),
}

impl Tracer {
    /// It takes its memory now, so that none of that is charged to the run.
    pub fn keeping(steps: usize) -> Self {
        Self { steps_left: steps, keeps_steps: true, steps: Vec::with_capacity(steps), ..Self::default() }
    }

    pub fn stopping_at(step: usize) -> Self {
        Self { steps_left: step, ..Self::default() }
    }

    pub fn with_reads(self) -> Self {
        Self { reads: Some(Vec::new()), ..self }
    }
}

impl Observer for Tracer {
    #[inline]
    fn step(&mut self, spot: Spot, thread: u32, run: &Run) -> Result<(), Limit> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Limit::Steps)?;
        if self.keeps_steps {
            if run.output().len() > self.last_growth.1 {
                self.last_growth = (self.steps.len(), run.output().len());
            }
            self.steps.push(Step { spot, thread });
        }
        Ok(())
    }

    fn read(&mut self, spot: Spot, count: usize) {
        if let Some(reads) = &mut self.reads {
            reads.push((spot, count));
        }
    }
}
