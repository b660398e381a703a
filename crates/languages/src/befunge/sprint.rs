//! The steps of a lone thread that need only its stack and its course, which is where loops spend their time.
//!
//! The course stays in registers, and the steps are paid for together. Anything else is left to the general code,
//! which gives the same results at the same price.

use super::space::{BLANK, FungeSpace};
use super::{Ip, calculate, common};

/// For a thread that is in no string. Takes up to `most` steps, and returns how many.
#[inline(never)]
pub fn sprint(ip: &mut Ip, space: &FungeSpace, most: u64) -> u64 {
    let (mut position, mut delta) = (ip.position, ip.delta);
    let mut steps_left = most;
    while steps_left > 0 {
        let Some(cell) = space.get_quickly(position) else { break };
        if cell != BLANK {
            let Ok(instruction) = u8::try_from(cell) else { break };
            if instruction == b'#' {
                position = space.wrap(position.plus(delta), delta);
            } else if !common::perform(instruction, &mut ip.stacks, &mut delta)
                && !calculate(instruction, &mut ip.stacks)
            {
                break;
            }
        }
        position = space.wrap(position.plus(delta), delta);
        steps_left -= 1;
    }
    (ip.position, ip.delta) = (position, delta);
    most - steps_left
}
