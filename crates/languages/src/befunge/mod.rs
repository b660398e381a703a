//! Befunge-98 as cfunge runs it in its sandbox, without fingerprints. Befunge-93 is a dialect of it.

mod common;
mod dialect93;
mod input;
mod space;
mod sprint;
mod stacks;
mod system;
mod view;

use std::cmp::Ordering;
use std::collections::VecDeque;

use self::common::{DIRECTIONS, EAST};
pub use self::dialect93::Befunge93;
use self::space::{BLANK, FungeSpace, Vector};
use self::sprint::sprint;
use self::stacks::Stacks;
use super::observer::{Observer, Unobserved};
use super::run::until_ended;
use super::{Interpreter, Run, Stop, Symbol};
use engine::outcome::Limit;

const JUMP_OVER: i64 = b';' as i64;
const MAX_NESTED_ITERATIONS: u32 = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Code,
    String,
    StringAfterSpace,
}

impl Mode {
    /// Whether a pointer passes `cell` in no time.
    #[inline(always)]
    fn skips(self, cell: i64) -> bool {
        matches!((self, cell), (Self::Code, BLANK | JUMP_OVER) | (Self::StringAfterSpace, BLANK))
    }
}

/// An instruction pointer: one thread.
#[derive(Clone, Default, PartialEq)]
struct Ip {
    id: i64,
    position: Vector,
    delta: Vector,
    offset: Vector,
    mode: Mode,
    stacks: Stacks,
}

/// What follows an instruction.
#[derive(Clone, Copy, PartialEq)]
enum Then {
    Move,
    /// The pointer is on its next instruction already.
    Stay,
    /// As `Stay`, and no other thread has a turn in between.
    Hurry,
    EndThread,
    EndProgram,
}

#[derive(Default, PartialEq)]
pub struct Befunge {
    space: FungeSpace,
    /// Boxed, so that a change of turn moves only pointers.
    ip: Box<Ip>,
    /// The other threads, in the order of their turns.
    waiting: VecDeque<Box<Ip>>,
    last_id: i64,
}

impl Interpreter for Befunge {
    fn execute(&mut self, program: &[Symbol], run: &mut Run) -> Result<(), Stop> {
        self.start(program)?;
        until_ended(|| {
            if self.waiting.is_empty() && self.ip.mode == Mode::Code {
                let steps = sprint(&mut self.ip, &self.space, run.steps_until_check());
                run.spend(steps)?;
            }
            self.take_turn(run, &mut Unobserved)
        })
    }
}

impl Befunge {
    fn start(&mut self, program: &[Symbol]) -> Result<(), Stop> {
        self.space.load(program)?;
        let mut top = std::mem::take(&mut self.ip.stacks.top);
        top.clear();
        *self.ip = Ip { delta: EAST, stacks: Stacks { top, lower: Vec::new() }, ..Ip::default() };
        self.waiting.clear();
        self.last_id = 0;
        Ok(())
    }

    /// Returns whether the program has ended.
    #[inline(always)]
    fn take_turn(&mut self, run: &mut Run, observer: &mut impl Observer) -> Result<bool, Stop> {
        run.spend(1)?;
        let instruction = self.space.get(self.ip.position)?;
        if self.ip.mode.skips(instruction) {
            observer.read(self.ip.position.spot(), 1);
        } else {
            observer.step(self.ip.position.spot(), self.ip.id as u32, run)?;
        }
        match self.perform(instruction, run, observer)? {
            Then::Move => self.forward(),
            Then::Stay => {}
            Then::Hurry => return Ok(false),
            Then::EndThread if !self.waiting.is_empty() => {
                self.ip = self.waiting.pop_front().unwrap_or_default();
                return Ok(false);
            }
            Then::EndThread | Then::EndProgram => return Ok(true),
        }
        if let Some(next) = self.waiting.pop_front() {
            self.waiting.push_back(std::mem::replace(&mut self.ip, next));
        }
        Ok(false)
    }

    #[inline(always)]
    fn perform(&mut self, instruction: i64, run: &mut Run, observer: &mut impl Observer) -> Result<Then, Stop> {
        if self.ip.mode != Mode::Code {
            return Ok(self.quote(instruction));
        }
        let Ip { stacks, delta, offset, .. } = &mut *self.ip;
        let byte = u8::try_from(instruction).unwrap_or(0);
        if common::perform(byte, stacks, delta) || calculate(byte, stacks) {
            return Ok(Then::Move);
        }
        match byte {
            b'n' => stacks.top.clear(),
            b'[' => *delta = turned(*delta, Ordering::Less),
            b']' => *delta = turned(*delta, Ordering::Greater),
            b'w' => {
                let Vector { x, y } = stacks.pop_vector();
                *delta = turned(*delta, x.cmp(&y));
            }
            b'#' => self.forward(),
            b'g' => {
                let point = stacks.pop_vector().plus(*offset);
                observer.read(point.spot(), 1);
                stacks.push(self.space.get(point)?);
            }
            b'p' => self.space.put(stacks.pop_vector().plus(*offset), stacks.pop(), run)?,
            b'z' => {}
            b' ' => {
                self.forward();
                return Ok(Then::Hurry);
            }
            rare => return self.perform_rare(rare, run, observer),
        }
        Ok(Then::Move)
    }

    /// The observer is not generic, so that plain and traced runs share this code.
    #[inline(never)]
    fn perform_rare(&mut self, instruction: u8, run: &mut Run, observer: &mut dyn Observer) -> Result<Then, Stop> {
        let Ip { stacks, delta, position, offset, .. } = &mut *self.ip;
        match instruction {
            b'"' => self.ip.mode = Mode::String,
            b'\'' => {
                self.next_cell(run).map(|value| self.ip.stacks.push(value))?;
                observer.read(self.ip.position.spot(), 1);
            }
            b's' => {
                *position = position.plus(*delta);
                observer.read(position.spot(), 1);
                self.space.put(*position, stacks.pop(), run)?;
            }
            b';' => {
                self.jump_over(run, observer)?;
                self.forward();
                return Ok(Then::Hurry);
            }
            b'j' => {
                let leap = delta.times(stacks.pop());
                self.forward();
                self.ip.position = self.space.wrap(self.ip.position.plus(leap), leap);
                return Ok(Then::Stay);
            }
            b'?' => *delta = DIRECTIONS[run.random().usize(..DIRECTIONS.len())],
            b'x' => *delta = stacks.pop_vector(),
            b'k' => return self.iterate(run, observer, 0),
            b',' => run.write(&[stacks.pop() as u8])?,
            b'.' => run.print(format_args!("{} ", stacks.pop()))?,
            b'~' => self.push_or_reflect(run.read_byte().map(i64::from)),
            b'&' => self.push_or_reflect(input::read_number(run)?),
            b'{' => {
                let count = stacks.pop();
                stacks.begin(count, *offset, run)?;
                *offset = self.space.wrap(position.plus(*delta), *delta);
                // cfunge steps on and back, which at an edge does not lead to where it began.
                *position = self.space.wrap(offset.plus(delta.times(-1)), *delta);
            }
            b'}' if !stacks.lower.is_empty() => {
                let count = stacks.pop();
                *offset = stacks.end(count, run)?;
            }
            b'u' if !stacks.lower.is_empty() => {
                let count = stacks.pop();
                stacks.transfer(count, run)?;
            }
            b'(' | b')' => {
                let count = stacks.pop();
                stacks.discard(count.max(0).unsigned_abs());
                self.reflect();
            }
            b't' => self.split(run)?,
            b'y' => self.system_info(run)?,
            b'@' => return Ok(Then::EndThread),
            b'q' => match stacks.pop() as u8 {
                0 => return Ok(Then::EndProgram),
                status => {
                    run.blame(position.spot());
                    return Err(Stop::Error(format!("Quit with status {status}.").into()));
                }
            },
            // `r`, files, system calls and all that is unknown.
            _ => self.reflect(),
        }
        Ok(Then::Move)
    }

    fn quote(&mut self, cell: i64) -> Then {
        if cell == i64::from(b'"') {
            self.ip.mode = Mode::Code;
        } else if cell == BLANK && self.ip.mode == Mode::StringAfterSpace {
            self.forward();
            return Then::Hurry;
        } else {
            self.ip.mode = if cell == BLANK { Mode::StringAfterSpace } else { Mode::String };
            self.ip.stacks.push(cell);
        }
        Then::Move
    }

    /// `k` performs the next instruction here. The pointer then meets that instruction once more.
    fn iterate(&mut self, run: &mut Run, mut observer: &mut dyn Observer, nesting: u32) -> Result<Then, Stop> {
        let (count, here) = (self.ip.stacks.pop(), self.ip.position);
        if count < 0 {
            self.reflect();
            return Ok(Then::Move);
        }
        let instruction = self.next_instruction(run, observer)?;
        observer.read(self.ip.position.spot(), 1);
        if count == 0 {
            return Ok(Then::Move);
        }
        let there = std::mem::replace(&mut self.ip.position, here);
        let mut then = Then::Move;
        for _ in 0..if instruction == i64::from(b'z') { 0 } else { count } {
            run.spend(1)?;
            let after = if instruction != i64::from(b'k') {
                self.perform(instruction, run, &mut observer)?
            } else if nesting < MAX_NESTED_ITERATIONS {
                self.ip.position = there;
                let after = self.iterate(run, observer, nesting + 1)?;
                if self.ip.position == there {
                    self.ip.position = here;
                }
                after
            } else {
                return Err(Limit::Recursion.into());
            };
            match after {
                Then::EndThread | Then::EndProgram => return Ok(after),
                Then::Stay => then = after,
                Then::Move | Then::Hurry => {}
            }
        }
        Ok(then)
    }

    /// The child goes the other way, and has its turn just before its parent's next.
    fn split(&mut self, run: &mut Run) -> Result<(), Limit> {
        run.allot::<i64>(self.ip.stacks.cells() + (size_of::<Ip>() / size_of::<i64>()) as u64)?;
        self.last_id += 1;
        let delta = self.ip.delta.times(-1);
        let position = self.space.wrap(self.ip.position.plus(delta), delta);
        self.waiting.push_back(Box::new(Ip { id: self.last_id, position, delta, ..Ip::clone(&self.ip) }));
        Ok(())
    }

    #[inline(always)]
    fn forward(&mut self) {
        self.ip.position = self.space.wrap(self.ip.position.plus(self.ip.delta), self.ip.delta);
    }

    fn push_or_reflect(&mut self, input: Option<i64>) {
        match input {
            Some(value) => self.ip.stacks.push(value),
            None => self.reflect(),
        }
    }

    fn reflect(&mut self) {
        self.ip.delta = self.ip.delta.times(-1);
    }

    #[inline(always)]
    fn next_cell(&mut self, run: &mut Run) -> Result<i64, Stop> {
        run.spend(1)?;
        self.forward();
        self.space.get(self.ip.position)
    }

    /// From one `;` to the next.
    fn jump_over(&mut self, run: &mut Run, observer: &mut dyn Observer) -> Result<(), Stop> {
        observer.read(self.ip.position.spot(), 1);
        while self.next_cell(run)? != JUMP_OVER {}
        observer.read(self.ip.position.spot(), 1);
        Ok(())
    }

    fn next_instruction(&mut self, run: &mut Run, observer: &mut dyn Observer) -> Result<i64, Stop> {
        loop {
            match self.next_cell(run)? {
                BLANK => observer.read(self.ip.position.spot(), 1),
                JUMP_OVER => self.jump_over(run, observer)?,
                instruction => return Ok(instruction),
            }
        }
    }
}

/// The arithmetic that is not as in Befunge-93. Returns false, having done nothing, for any other instruction.
#[inline(always)]
fn calculate(instruction: u8, stacks: &mut Stacks) -> bool {
    match instruction {
        b'a'..=b'f' => stacks.push((instruction - b'a' + 10).into()),
        b'/' => stacks.combine(|a, b| if b == 0 { 0 } else { a.wrapping_div(b) }),
        b'%' => stacks.combine(|a, b| a.checked_rem(b).unwrap_or(0)),
        _ => return false,
    }
    true
}

/// Left for less, right for greater.
fn turned(delta: Vector, side: Ordering) -> Vector {
    match side {
        Ordering::Less => Vector::new(delta.y, delta.x.wrapping_neg()),
        Ordering::Equal => delta,
        Ordering::Greater => Vector::new(delta.y.wrapping_neg(), delta.x),
    }
}
