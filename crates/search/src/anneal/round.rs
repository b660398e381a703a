//! The schedule of one round of annealing.

use fastrand::Rng;

pub fn knob(name: &str, usual: f32) -> f32 {
    std::env::var(name).ok().and_then(|it| it.parse().ok()).unwrap_or(usual)
}

#[derive(Default)]
pub struct Round {
    /// From 1.
    pub number: u32,
    /// Its first candidate is the start itself, unchanged.
    pub tries_its_start: bool,
    steps: u32,
    steps_left: u32,
    hottest: f32,
    coldest: f32,
}

impl Round {
    pub fn next(&self, holes: usize, has_start: bool, random: &mut Rng) -> Self {
        let steps = knob("STEPS", 2000.0) as u32 * holes.max(1) as u32;
        let scale = if has_start { random.f32() } else { 1.0 };
        Self {
            number: self.number.saturating_add(1),
            tries_its_start: true,
            steps,
            steps_left: steps,
            hottest: knob("HOT", 0.3) * scale,
            coldest: knob("COLD", 0.15) * scale,
        }
    }

    pub fn temperature(&self) -> f32 {
        self.coldest * (self.hottest / self.coldest).powf(self.steps_left as f32 / self.steps as f32)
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
