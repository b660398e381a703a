//! Runs that can be stepped through. A run is recorded once, as a list of spots. Its state at a step is found by
//! running it again up to there.

mod cycle;
mod inspection;
pub mod panel;
mod recording;
mod survey;
mod task;
#[cfg(test)]
mod tests;
mod tracer;

use std::any::Any;

use engine::language::Language;
use protocol::trace::Panel;

pub use self::inspection::Inspection;
pub use self::survey::unused_cells;
pub use self::task::Task;
pub use self::tracer::Tracer;
use crate::place::Spot;
use crate::{Run, Stop, Symbol, befunge, brainfuck, fish, golfscript};

/// An interpreter that is traced once, and then asked about the state in which the run left it.
pub trait Traceable: Any {
    fn trace(&mut self, program: &[Symbol], run: &mut Run, tracer: &mut Tracer) -> Result<(), Stop>;

    fn panels(&self) -> Vec<Panel>;

    /// The next instruction of each thread whose turn it is not.
    fn waiting_threads(&self) -> Vec<Spot> {
        Vec::new()
    }

    /// Up to `most` cells that are no longer as in `program`.
    fn rewritten(&self, _program: &[Symbol], _most: usize) -> Vec<(Spot, String)> {
        Vec::new()
    }

    /// Whether both are sure to go on alike, from the same instruction and with the same input left.
    fn has_state_of(&self, _other: &dyn Any) -> bool {
        false
    }
}

fn traceable(language: Language) -> Option<Box<dyn Traceable>> {
    match language {
        Language::JavaScript | Language::Python | Language::Ruby => None,
        Language::Fish => Some(Box::<fish::Fish>::default()),
        Language::Befunge93 => Some(Box::<befunge::Befunge93>::default()),
        Language::Befunge98 => Some(Box::<befunge::Befunge>::default()),
        Language::GolfScript => Some(Box::<golfscript::GolfScript>::default()),
        Language::Brainfuck => Some(Box::<brainfuck::Brainfuck>::default()),
    }
}
