//! The instructions that both dialects have alike, and that need only a stack and a direction.

use super::space::Vector;
use super::stacks::Stacks;

pub const EAST: Vector = Vector::new(1, 0);
pub const WEST: Vector = Vector::new(-1, 0);
pub const NORTH: Vector = Vector::new(0, -1);
pub const SOUTH: Vector = Vector::new(0, 1);
pub const DIRECTIONS: [Vector; 4] = [EAST, WEST, NORTH, SOUTH];

/// Returns false, having done nothing, for any other instruction.
#[inline(always)]
pub fn perform(instruction: u8, stacks: &mut Stacks, delta: &mut Vector) -> bool {
    match instruction {
        b'0'..=b'9' => stacks.push((instruction - b'0').into()),
        b'+' => stacks.combine(i64::wrapping_add),
        b'-' => stacks.combine(i64::wrapping_sub),
        b'*' => stacks.combine(i64::wrapping_mul),
        b'`' => stacks.combine(|a, b| (a > b).into()),
        b'!' => {
            let value = stacks.pop();
            stacks.push((value == 0).into());
        }
        b':' => {
            let value = stacks.pop();
            stacks.top.extend([value, value]);
        }
        b'\\' => {
            let Vector { x, y } = stacks.pop_vector();
            stacks.top.extend([y, x]);
        }
        b'$' => drop(stacks.pop()),
        b'>' => *delta = EAST,
        b'<' => *delta = WEST,
        b'^' => *delta = NORTH,
        b'v' => *delta = SOUTH,
        b'_' => *delta = if stacks.pop() == 0 { EAST } else { WEST },
        b'|' => *delta = if stacks.pop() == 0 { SOUTH } else { NORTH },
        _ => return false,
    }
    true
}
