//! Befunge-93 as `bef -q` runs it on x86-64 Linux, where a `char` is signed and a `long` has 64 bits.

mod torus;
mod view;

use self::torus::Torus;
use super::common::{self, DIRECTIONS, EAST};
use super::input;
use super::space::Vector;
use super::stacks::Stacks;
use crate::observer::Observer;
use crate::run::until_ended;
use crate::trace::Tracer;
use crate::{Interpreter, Run, Stop, Symbol};

#[derive(Default, PartialEq)]
pub struct Befunge93 {
    torus: Torus,
    position: Vector,
    delta: Vector,
    is_in_string: bool,
    /// Only the top one is used.
    stacks: Stacks,
}

impl Interpreter for Befunge93 {
    fn execute(&mut self, program: &[Symbol], run: &mut Run) -> Result<(), Stop> {
        self.walk(program, run, None)
    }
}

impl Befunge93 {
    /// Plain and traced runs share this code, which keeps the worker small.
    #[inline(never)]
    fn walk(&mut self, program: &[Symbol], run: &mut Run, mut tracer: Option<&mut Tracer>) -> Result<(), Stop> {
        self.torus.load(program);
        self.stacks.top.clear();
        (self.position, self.delta, self.is_in_string) = (Vector::default(), EAST, false);

        let ending = until_ended(|| {
            run.spend(1)?;
            let cell = self.torus.get(self.position)?;
            if let Some(tracer) = &mut tracer {
                // A row has up to 79 blanks, which nobody wants to step through.
                if cell == b' ' && !self.is_in_string {
                    tracer.read(self.position.spot(), 1);
                } else {
                    tracer.step(self.position.spot(), 0, run)?;
                }
            }
            match cell {
                b'"' => self.is_in_string = !self.is_in_string,
                _ if self.is_in_string => self.stacks.push(signed(cell)),
                b' ' => {}
                b'@' => return Ok(true),
                _ => self.perform(cell, run, tracer.as_deref_mut())?,
            }
            self.position = torus::wrap(self.position.plus(self.delta));
            Ok(false)
        });
        ending.inspect_err(|_| run.blame(self.position.spot()))
    }

    #[inline(always)]
    fn perform(&mut self, instruction: u8, run: &mut Run, tracer: Option<&mut Tracer>) -> Result<(), Stop> {
        let Self { torus, position, delta, stacks, .. } = self;
        if common::perform(instruction, stacks, delta) {
            return Ok(());
        }
        match instruction {
            b'/' | b'%' => {
                let Vector { x, y } = stacks.pop_vector();
                stacks.push(divide(instruction, x, y)?);
            }
            b'#' => *position = position.plus(*delta),
            b'?' => *delta = DIRECTIONS[run.random().usize(..DIRECTIONS.len())],
            b'g' => {
                let point = stacks.pop_vector();
                if let Some(tracer) = tracer {
                    tracer.read(point.spot(), 1);
                }
                stacks.push(signed(torus.get(point)?));
            }
            b'p' => torus.put(stacks.pop_vector(), stacks.pop() as u8),
            b',' => run.write(&[stacks.pop() as u8])?,
            b'.' => run.print(format_args!("{} ", stacks.pop()))?,
            b'~' => stacks.push(run.read_byte().map_or(-1, signed)),
            b'&' => stacks.push(input::scan_number(run)?.unwrap_or(-1)),
            // `bef` goes on past what it does not know.
            _ => {}
        }
        Ok(())
    }
}

fn signed(byte: u8) -> i64 {
    byte.cast_signed().into()
}

fn divide(instruction: u8, dividend: i64, divisor: i64) -> Result<i64, Stop> {
    let result = if instruction == b'/' { dividend.checked_div(divisor) } else { dividend.checked_rem(divisor) };
    result.ok_or(Stop::Unsupported(match (instruction, divisor) {
        (b'/', 0) => "a division by zero, where bef asks for the result",
        (_, 0) => "a remainder by zero, which bef leaves undefined",
        _ => "dividing -2⁶³ by -1, which bef leaves undefined",
    }))
}
