//! Brainfuck as Try It Online runs it: 65,536 wrapping 8-bit cells, and 0 at the end of input.

mod view;

use super::place::Spot;
use super::run::until_ended;
use super::{Interpreter, Run, Stop, Symbol};
use engine::outcome::Limit;

const TAPE_LENGTH: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum Op {
    Add(u8),
    Move(i16),
    Clear,
    Read,
    Print,
    /// Each bracket holds the place of its partner.
    Open(u32),
    Close(u32),
}

#[derive(PartialEq)]
pub struct Brainfuck {
    ops: Vec<Op>,
    /// For each `[` that is yet to be closed, its index in `ops` and in the program.
    open_loops: Vec<(u32, usize)>,
    tape: Box<[u8; TAPE_LENGTH]>,
    /// How far from cell 0, either way round, the last run went. No more needs wiping.
    reach: u16,
    /// Where the last run left the head.
    last_head: u16,
}

impl Default for Brainfuck {
    fn default() -> Self {
        Self { ops: Vec::new(), open_loops: Vec::new(), tape: Box::new([0; TAPE_LENGTH]), reach: 0, last_head: 0 }
    }
}

impl Interpreter for Brainfuck {
    fn execute(&mut self, program: &[Symbol], run: &mut Run) -> Result<(), Stop> {
        self.compile(program, true, run)?;
        self.perform(run, |_, _| Ok(()))
    }
}

impl Brainfuck {
    /// `observe` gets the index of each op that is about to be run.
    fn perform(
        &mut self,
        run: &mut Run,
        mut observe: impl FnMut(usize, &Run) -> Result<(), Limit>,
    ) -> Result<(), Stop> {
        let reach = usize::from(std::mem::take(&mut self.reach));
        self.tape[..=reach].fill(0);
        self.tape[TAPE_LENGTH - reach..].fill(0);

        let (mut next, mut head) = (0, 0_u16);
        let ending = until_ended(|| {
            let Some(&op) = self.ops.get(next) else { return Ok(true) };
            run.spend(1)?;
            observe(next, run)?;
            let cell = &mut self.tape[usize::from(head)];
            match op {
                Op::Add(amount) => *cell = cell.wrapping_add(amount),
                Op::Move(distance) => {
                    head = head.wrapping_add_signed(distance);
                    self.reach = self.reach.max((head as i16).unsigned_abs());
                }
                Op::Clear => *cell = 0,
                Op::Read => *cell = run.read_byte().unwrap_or(0),
                Op::Print => run.write(&[*cell])?,
                Op::Open(partner) if *cell == 0 => next = partner as usize,
                Op::Close(partner) if *cell != 0 => next = partner as usize,
                Op::Open(_) | Op::Close(_) => {}
            }
            next += 1;
            Ok(false)
        });
        self.last_head = head;
        ending
    }

    /// Unless it `fuses` them, each command is an op of its own.
    #[inline(always)]
    fn compile(&mut self, program: &[Symbol], fuses: bool, run: &mut Run) -> Result<(), Stop> {
        self.ops.clear();
        self.open_loops.clear();
        for (offset, symbol) in program.iter().enumerate() {
            let op = match symbol.read()? {
                '+' => Op::Add(1),
                '-' => Op::Add(u8::MAX),
                '>' => Op::Move(1),
                '<' => Op::Move(-1),
                ',' => Op::Read,
                '.' => Op::Print,
                '[' => {
                    self.open_loops.push((self.ops.len() as u32, offset));
                    Op::Open(0)
                }
                ']' => self.close_loop(fuses).inspect_err(|_| run.blame(Spot::at_offset(offset)))?,
                _ => continue,
            };
            match (self.ops.last_mut(), op) {
                (Some(Op::Add(sum)), Op::Add(amount)) if fuses => *sum = sum.wrapping_add(amount),
                (Some(Op::Move(sum)), Op::Move(distance)) if fuses => *sum = sum.wrapping_add(distance),
                _ => self.ops.push(op),
            }
        }
        let Some(&(_, offset)) = self.open_loops.last() else { return Ok(()) };
        run.blame(Spot::at_offset(offset));
        Err(Stop::error("A “[” has no “]”."))
    }

    fn close_loop(&mut self, fuses: bool) -> Result<Op, Stop> {
        let (open, _) = self.open_loops.pop().ok_or(Stop::error("A “]” has no “[”."))?;
        // Adding an odd number again and again comes to zero from anywhere.
        if fuses && matches!(self.ops[open as usize..], [_, Op::Add(amount)] if amount % 2 == 1) {
            self.ops.truncate(open as usize);
            return Ok(Op::Clear);
        }
        self.ops[open as usize] = Op::Open(self.ops.len() as u32);
        Ok(Op::Close(open))
    }
}
