//! What the inspector shows of Brainfuck.

use std::any::Any;

use protocol::trace::Panel;

use super::{Brainfuck, TAPE_LENGTH};
use crate::observer::Observer;
use crate::place::Spot;
use crate::trace::panel::{self, MAX_VALUES};
use crate::trace::{Traceable, Tracer};
use crate::{Run, Stop, Symbol};

impl Traceable for Brainfuck {
    fn trace(&mut self, program: &[Symbol], run: &mut Run, tracer: &mut Tracer) -> Result<(), Stop> {
        self.compile(program, false, run)?;
        let mut spots = Vec::new();
        for (offset, symbol) in program.iter().enumerate() {
            let (command, spot) = (symbol.read()?, Spot::at_offset(offset));
            if matches!(command, '+' | '-' | '>' | '<' | ',' | '.' | '[' | ']') {
                spots.push(spot);
            }
            // Even a bracket that is never run decides which others are partners.
            if matches!(command, '[' | ']') {
                tracer.read(spot, 1);
            }
        }
        self.perform(run, |op, run| tracer.step(spots[op], 0, run))
    }

    /// The tape is shown as a line with cell 0 in the middle, and from that only the part in use.
    fn panels(&self) -> Vec<Panel> {
        let cell = |index: i32| self.tape[index.rem_euclid(TAPE_LENGTH as i32) as usize];
        let (head, reach) = (i32::from(self.last_head as i16), i32::from(self.reach));
        let is_in_use = |&index: &i32| index == 0 || index == head || cell(index) != 0;
        let mut reached = -reach..=reach.min(i16::MAX.into());
        let first = reached.find(is_in_use).unwrap_or(0);
        let last = reached.rfind(is_in_use).unwrap_or(first);

        let (count, head) = ((last - first + 1) as usize, (head - first) as usize);
        let start = head.saturating_sub(MAX_VALUES / 2).min(count.saturating_sub(MAX_VALUES));
        let tape = panel::window("Tape", count, start, &|index| cell(first + index as i32).to_string());
        vec![Panel { is_stack: true, current: Some((head - start) as u32), ..tape }]
    }

    fn has_state_of(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
