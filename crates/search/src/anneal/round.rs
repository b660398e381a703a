//! The schedule of one round of annealing.

use fastrand::Rng;

/// Found by trial on blanks of up to this many cells. A larger one may need to be far colder, to feel its near misses.
const USUAL_HOLES: f32 = 12.0;
const USUAL: Schedule = Schedule { hottest: 0.3, steps_for_a_hole: 2000 };
/// A hash's neighbours are little like it, so it pays to move on soon.
const FOR_A_HASH: Schedule = Schedule { hottest: 0.6, steps_for_a_hole: 200 };
/// A round ends at this share of its first temperature.
const COOLING: f32 = 0.5;

struct Schedule {
    hottest: f32,
    steps_for_a_hole: u32,
}

/// What a round begins with.
#[derive(Clone, Copy)]
pub enum Outset {
    Chance,
    Block,
    Hash,
}

#[derive(Default)]
pub struct Round {
    /// From 1.
    pub number: u32,
    /// Its first candidate is the start itself, unchanged.
    pub tries_its_start: bool,
    steps: u32,
    steps_left: u32,
    coldest: f32,
}

impl Round {
    /// Where the right temperature is unknown, each round draws another.
    pub fn new(number: u32, holes: usize, outset: Outset, random: &mut Rng) -> Self {
        let (schedule, heat) = match outset {
            Outset::Chance => (USUAL, (USUAL_HOLES / holes as f32).min(1.0).powf(2.0 * random.f32())),
            Outset::Block => (USUAL, random.f32()),
            Outset::Hash => (FOR_A_HASH, 1.0),
        };
        let steps = schedule.steps_for_a_hole * holes.max(1) as u32;
        Self { number, tries_its_start: true, steps, steps_left: steps, coldest: schedule.hottest * heat * COOLING }
    }

    pub fn temperature(&self) -> f32 {
        self.coldest / COOLING.powf(self.steps_left as f32 / self.steps as f32)
    }

    pub fn end(&mut self) {
        self.steps_left = 0;
    }

    /// Whether it has steps left after this one.
    pub fn advance(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }
}
