//! Running a block, token by token.

use std::rc::Rc;

use super::depth::Descent;
use super::machine::Machine;
use super::value::{Kind, List, Op, Value};
use super::variables::Binding;
use crate::Stop;
use engine::outcome::Limit;

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn call_block(&mut self, block: &List) -> Result<(), Stop> {
        self.count_call(block);
        self.call(&block.code)
    }

    pub(super) fn call(&mut self, code: &[Op]) -> Result<(), Stop> {
        if self.tracing.is_some() {
            return self.call_traced(code, Descent::Builtin);
        }
        match self.start(code)? {
            [] => Ok(()),
            rest => self.carry_on(rest, Descent::Builtin),
        }
    }

    /// Pays for `code`, runs as much as needs only small integers, and returns the rest.
    #[inline(always)]
    fn start<'a>(&mut self, code: &'a [Op]) -> Result<&'a [Op], Limit> {
        self.run.spend(code.len() as u64 + 1)?;
        Ok(self.store.run_on_words(code))
    }

    /// Kept small, since a recursive program has one of these on the host's stack for each call.
    #[inline(never)]
    fn carry_on(&mut self, mut code: &[Op], descent: Descent) -> Result<(), Stop> {
        self.depth.descend(descent)?;
        while let Some((block, start)) = self.run_until_call(&mut code)? {
            self.carry_on(&block.code[start..], Descent::Call).inspect_err(|_| self.blame(code[0].origin()))?;
            code = &code[1..];
        }
        self.depth.ascend(descent);
        Ok(())
    }

    /// Runs `rest` to its end, or into a block that it calls by name or by `if`. What is left of that block, from the
    /// index given, is for the caller to run. `rest` then starts with the calling token.
    #[inline(never)]
    fn run_until_call(&mut self, rest: &mut &[Op]) -> Result<Option<(Rc<List>, usize)>, Stop> {
        let mut code = *rest;
        while let [op, after @ ..] = code {
            if let Some(block) = self.step(op).inspect_err(|_| self.blame(op.origin()))? {
                self.count_call(&block);
                let start = block.code.len() - self.start(&block.code)?.len();
                if start < block.code.len() {
                    *rest = code;
                    return Ok(Some((block, start)));
                }
            }
            code = after;
            if let [Op::Use(..), ..] = code {
                code = self.store.run_on_words(code);
            }
        }
        Ok(None)
    }

    /// Returns the block that `op` calls, unrun.
    #[inline(always)]
    pub(super) fn step(&mut self, op: &Op) -> Result<Option<Rc<List>>, Stop> {
        match *op {
            Op::Use(slot, _) => match &self.store.variables.bindings[slot as usize] {
                &Binding::Builtin(builtin) => return self.builtin(builtin),
                &Binding::Word(word) => self.push(word.into()),
                Binding::Value(Value::Nil) => {}
                Binding::Value(Value::List(block)) if block.kind == Kind::Block => return Ok(Some(Rc::clone(block))),
                Binding::Value(value) => self.store.stack.push(value.clone()),
            },
            Op::Assign(slot, _) => self.assign_top(slot)?,
            Op::Push(ref block, _) => self.push(Value::List(Rc::clone(block))),
        }
        Ok(None)
    }

    /// Runs a block, and pushes anything else.
    #[inline(always)]
    pub(super) fn perform(&mut self, value: &Value) -> Result<(), Stop> {
        match value {
            Value::List(list) if list.kind == Kind::Block => return self.call_block(list),
            Value::Nil => {}
            _ => self.push(value.clone()),
        }
        Ok(self.run.spend(1)?)
    }
}
