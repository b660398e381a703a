//! What the workers report, summed up and put in words.

use serde::{Deserialize, Serialize};

use super::space::Space;
use engine::prose::{counted, grouped};

/// Finds beyond these are counted, but not kept.
pub const MAX_KEPT: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub block: String,
    /// How many runs are right.
    pub score: usize,
}

/// How far a worker has come in its share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// Where the order stood before it gave the present part.
    pub part: u64,
    /// The visits made since.
    pub visits: u64,
}

/// What one worker has done since its last report.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub covered: f64,
    /// Each valid block, followed by those of its mirror images that fit the template.
    pub found: Vec<Vec<String>>,
    pub nearest: Option<Miss>,
    pub is_done: bool,
    pub bookmark: Bookmark,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Running,
    Stopped,
    Done,
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub space: Space,
    pub phase: Phase,
    /// One of each set of mirror images.
    pub kept: Vec<String>,
    pub nearest: Option<Miss>,
    found: usize,
    covered: f64,
    seconds: f64,
}

impl Progress {
    pub fn new(space: Space) -> Self {
        Self { space, phase: Phase::Running, kept: Vec::new(), nearest: None, found: 0, covered: 0.0, seconds: 0.0 }
    }

    pub fn add(&mut self, report: Report, seconds: f64) {
        self.seconds = seconds;
        self.covered += report.covered;
        self.found += report.found.len();
        let room = MAX_KEPT - self.kept.len();
        self.kept.extend(report.found.into_iter().filter_map(|images| images.into_iter().next()).take(room));
        if report.nearest.as_ref().map(|miss| miss.score) > self.nearest.as_ref().map(|miss| miss.score) {
            self.nearest = report.nearest;
        }
    }

    pub fn fraction(&self) -> f64 {
        if self.phase == Phase::Done { 1.0 } else { self.covered / self.space.size() }
    }

    /// How far, how fast, and for how long yet.
    pub fn pace(&self) -> String {
        let rate = self.covered / self.seconds.max(0.001);
        let time = match self.phase {
            _ if self.covered == 0.0 => return "Starting…".to_owned(),
            Phase::Running => format!("{} left", duration((self.space.size() - self.covered) / rate)),
            _ => format!("took {}", duration(self.seconds)),
        };
        let tenths = (self.fraction() * 1000.0) as u32;
        format!("{}.{}% · {} a second · {time}", tenths / 10, tenths % 10, amount(rate))
    }

    pub fn conclusion(&self) -> String {
        let Space { case, template, letters, .. } = &self.space;
        let finds = counted(self.found, "valid block", "valid blocks");
        match &self.phase {
            Phase::Failed(message) => message.clone(),
            Phase::Done if self.found == 0 => format!(
                "Ruled out: all {} ways to fill this {} × {} template from “{}” in {}, with {} steps for each \
                 program and no use of chance.",
                amount(self.space.size()),
                template.grid().width(),
                template.grid().height(),
                String::from_iter(letters),
                case.language.about().name,
                grouped(self.space.steps),
            ),
            Phase::Running if self.found == 0 => "Searching…".to_owned(),
            _ if self.found == 0 => "Stopped, with nothing found and the rest not ruled out.".to_owned(),
            _ if self.found > MAX_KEPT => format!("{finds}, mirror images aside. These are the first {MAX_KEPT}."),
            _ => format!("{finds}, mirror images aside."),
        }
    }
}

/// Exact below a million, and rounded down to two digits from there.
pub fn amount(number: f64) -> String {
    const NAMES: [&str; 3] = ["million", "billion", "trillion"];
    let (mut leading, mut zeros) = (number.min(f64::MAX), 0_usize);
    while leading >= 100.0 {
        (leading, zeros) = (leading / 10.0, zeros + 1);
    }
    let (leading, exponent) = (leading as u32, zeros + 1);
    match (exponent.checked_sub(6).map(|above| NAMES.get(above / 3)), exponent % 3) {
        (None, _) => grouped(number as u32),
        (Some(Some(name)), 0) => format!("{}.{} {name}", leading / 10, leading % 10),
        (Some(Some(name)), places) => format!("{} {name}", leading * 10_u32.pow(places as u32 - 1)),
        (Some(None), _) => format!("{}.{} × 10^{exponent}", leading / 10, leading % 10),
    }
}

fn duration(seconds: f64) -> String {
    const UNITS: [(&str, f64); 4] = [("years", 31_557_600.0), ("days", 86_400.0), ("h", 3600.0), ("min", 60.0)];
    let (unit, length) = UNITS.into_iter().find(|&(_, length)| seconds >= 2.0 * length).unwrap_or(("s", 1.0));
    format!("{} {unit}", amount((seconds / length).ceil()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_and_durations_read_at_a_glance() {
        assert_eq!(
            [0.0, 999_999.0, 1.25e6, 11_019_960_576.0, 3.4e14, 2.05e303].map(amount),
            ["0", "999,999", "1.2 million", "11 billion", "340 trillion", "2.0 × 10^303"]
        );
        assert_eq!([0.2, 119.0, 600.0, 1e9].map(duration), ["1 s", "119 s", "10 min", "32 years"]);
    }
}
