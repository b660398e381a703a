//! The built-ins that run blocks.

use std::rc::Rc;

use super::builtin::Builtin;
use super::machine::Machine;
use super::origin::Origin;
use super::value::{Kind, List, Op, Value, flatten, pack};
use super::variables::Binding;
use crate::Stop;
use crate::integer::Integer;

impl Machine<'_> {
    pub(super) fn evaluate(&mut self, list: &List) -> Result<(), Stop> {
        match list.kind {
            Kind::Array => {
                self.run.allot::<Value>(list.items.len() as u64)?;
                self.store.stack.extend_from_slice(&list.items);
                Ok(())
            }
            Kind::String => self.compile(&pack(&list.items)?).and_then(|block| self.call_block(&block)),
            Kind::Block => self.call_block(list),
        }
    }

    /// `if`. A block is returned unrun, and anything else is pushed.
    pub(super) fn choose(&mut self) -> Result<Option<Rc<List>>, Stop> {
        let (otherwise, then) = (self.take(), self.take());
        match if self.condition()? { then } else { otherwise } {
            Value::List(block) if block.kind == Kind::Block => Ok(Some(block)),
            value => self.perform(&value).map(|()| None),
        }
    }

    /// `do`, `while` and `until`.
    #[inline(never)]
    pub(super) fn repeat(&mut self, builtin: Builtin) -> Result<(), Stop> {
        let body = (builtin != Builtin::Do).then(|| self.take());
        let test = self.take();
        loop {
            self.perform(&test)?;
            if self.condition()? == (builtin == Builtin::Until) {
                return Ok(());
            }
            if let Some(body) = &body {
                self.perform(body)?;
            }
        }
    }

    /// Control flow asks whatever `!` now means, and takes 0 for "true".
    #[inline(always)]
    fn condition(&mut self) -> Result<bool, Stop> {
        if let Binding::Builtin(_) = self.store.variables.bindings[usize::from(b'!')]
            && let Some(&Value::Int(Integer::Small(word))) = self.store.stack.last()
        {
            std::mem::forget(self.take());
            return Ok(word != 0);
        }
        self.call(&[Op::Use(b'!'.into(), Origin::LIBRARY)])?;
        Ok(self.pop_result()?.int().is_ok_and(|int| int.is_zero()))
    }

    /// Pops what a block has left. If that is nothing, every open array starts one lower, even below zero.
    fn pop_result(&mut self) -> Result<Value, Stop> {
        if self.store.stack.is_empty() {
            self.store.marks.iter_mut().rev().take_while(|mark| **mark >= 0).for_each(|mark| *mark -= 1);
        }
        match self.take() {
            Value::WholeStack => Err(Stop::Unsupported("a block run over the final stack")),
            value => Ok(value),
        }
    }

    #[inline(always)]
    fn apply(&mut self, block: &List, item: &Value) -> Result<(), Stop> {
        self.push(item.clone());
        self.call_block(block)
    }

    fn result_for(&mut self, block: &List, item: &Value) -> Result<Value, Stop> {
        self.apply(block, item)?;
        self.pop_result()
    }

    /// `* / % ?` with a block. Nil is no result.
    pub(super) fn on_block(&mut self, builtin: Builtin, block: &List, other: &Value) -> Result<Value, Stop> {
        match (builtin, other.kind()) {
            (Builtin::Times, None) => (0..other.int()?.clamped()).try_for_each(|_| self.call_block(block))?,
            (Builtin::Times, _) => {
                let mut items = other.list()?.items.iter();
                self.push_unless_nil(items.next().cloned().unwrap_or_default());
                items.try_for_each(|item| self.apply(block, item))?;
            }
            (Builtin::Divide, None | Some(Kind::Block)) => return self.unfold(block, other),
            (Builtin::Divide, _) => other.list()?.items.iter().try_for_each(|item| self.apply(block, item))?,
            (Builtin::Modulo, _) => return self.map(block, other.list()?),
            _ => {
                for item in &other.list()?.items {
                    if self.result_for(block, item)?.is_true()? {
                        return Ok(item.clone());
                    }
                }
            }
        }
        Ok(Value::Nil)
    }

    #[inline(never)]
    fn unfold(&mut self, test: &List, step: &Value) -> Result<Value, Stop> {
        let top = |machine: &Self| machine.store.stack.last().cloned().unwrap_or_default();
        let mut items = Vec::new();
        while self.result_for(test, &top(self))?.is_true()? {
            items.push(top(self));
            self.perform(step)?;
        }
        self.pop_result()?;
        Value::array(items, self.run)
    }

    #[inline(never)]
    fn map(&mut self, block: &List, list: &List) -> Result<Value, Stop> {
        let mut items = Vec::with_capacity(list.items.len());
        for item in &list.items {
            let height = self.store.stack.len();
            self.apply(block, item)?;
            if self.store.stack.len() < height {
                return Err(Stop::error("The block of a map took values from below its item."));
            }
            if self.store.stack.len() == height + 1 {
                items.extend(self.store.stack.pop());
            } else {
                items.extend(self.store.stack.drain(height..));
            }
        }
        if list.kind == Kind::String {
            flatten(&items, self.run).and_then(|items| self.make(Kind::String, items))
        } else {
            Value::array(items, self.run)
        }
    }

    #[inline(never)]
    pub(super) fn sort_by(&mut self, block: &List) -> Result<Value, Stop> {
        let subject = self.pop_result()?;
        let list = subject.list()?;
        let keys = list.items.iter().map(|item| self.result_for(block, item)).collect::<Result<Vec<_>, _>>()?;
        self.sort(list, &keys)
    }

    #[inline(never)]
    pub(super) fn select(&mut self, block: &List) -> Result<Value, Stop> {
        let subject = self.pop_result()?;
        let mut kept = Vec::new();
        for item in &subject.list()?.items {
            if self.result_for(block, item)?.is_true()? {
                kept.push(item.clone());
            }
        }
        self.make(subject.list()?.kind, kept)
    }
}
