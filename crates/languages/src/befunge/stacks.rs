//! The stack of stacks. Below its last value, every stack is zeros without end.

use super::space::Vector;
use crate::Run;
use engine::outcome::Limit;

#[derive(Clone, Default, PartialEq)]
pub struct Stacks {
    pub top: Vec<i64>,
    pub lower: Vec<Vec<i64>>,
}

impl Stacks {
    #[inline(always)]
    pub fn push(&mut self, value: i64) {
        self.top.push(value);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> i64 {
        self.top.pop().unwrap_or(0)
    }

    #[inline(always)]
    pub fn pop_vector(&mut self) -> Vector {
        let y = self.pop();
        Vector::new(self.pop(), y)
    }

    #[inline(always)]
    pub fn combine(&mut self, operation: impl FnOnce(i64, i64) -> i64) {
        let b = self.pop();
        match self.top.last_mut() {
            Some(a) => *a = operation(*a, b),
            None => self.push(operation(0, b)),
        }
    }

    pub fn discard(&mut self, count: u64) {
        self.top.truncate((self.top.len() as u64).saturating_sub(count) as usize);
    }

    pub fn cells(&self) -> u64 {
        self.lower.iter().chain([&self.top]).map(|stack| stack.len() as u64 + 1).sum()
    }

    /// `{`: starts a stack, and leaves the storage offset on the one below.
    pub fn begin(&mut self, count: i64, offset: Vector, run: &mut Run) -> Result<(), Limit> {
        let size = run.allot::<i64>(count.unsigned_abs())?;
        let mut upper = Vec::new();
        if count > 0 {
            move_top(&mut self.top, &mut upper, size);
        } else {
            self.top.resize(self.top.len() + size, 0);
        }
        self.top.extend([offset.x, offset.y]);
        self.lower.push(std::mem::replace(&mut self.top, upper));
        Ok(())
    }

    /// `}`: ends a stack, and returns the storage offset from the one below.
    pub fn end(&mut self, count: i64, run: &mut Run) -> Result<Vector, Limit> {
        let mut upper = std::mem::replace(&mut self.top, self.lower.pop().unwrap_or_default());
        let offset = self.pop_vector();
        if count > 0 {
            move_top(&mut upper, &mut self.top, run.allot::<i64>(count.unsigned_abs())?);
        } else {
            self.discard(count.unsigned_abs());
        }
        Ok(offset)
    }

    /// `u`: moves values one by one from the second stack to the top one, or the other way if `count` is negative.
    pub fn transfer(&mut self, count: i64, run: &mut Run) -> Result<(), Limit> {
        let size = run.allot::<i64>(count.unsigned_abs())?;
        if let Some(second) = self.lower.last_mut() {
            let (from, to) = if count > 0 { (second, &mut self.top) } else { (&mut self.top, second) };
            to.extend((0..size).map(|_| from.pop().unwrap_or(0)));
        }
        Ok(())
    }
}

fn move_top(from: &mut Vec<i64>, to: &mut Vec<i64>, count: usize) {
    to.resize(to.len() + count.saturating_sub(from.len()), 0);
    to.extend(from.drain(from.len().saturating_sub(count)..));
}
