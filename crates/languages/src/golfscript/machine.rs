//! A run in progress, and the moves on its stack that every operation is made of.

use super::depth::Depth;
use super::origin::Origin;
use super::store::Store;
use super::tracing::Tracing;
use super::value::{Kind, NIL, Slot, Value};
use super::variables::Binding;
use crate::integer::Integer;
use crate::place::Spot;
use crate::{Run, Stop};

pub struct Machine<'a> {
    pub store: &'a mut Store,
    pub run: &'a mut Run,
    pub depth: Depth,
    /// Of the end of the text that is being compiled.
    pub text_end: Origin,
    pub tracing: Option<Tracing<'a>>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(store: &'a mut Store, run: &'a mut Run) -> Self {
        Self { store, run, depth: Depth::default(), text_end: Origin::MADE, tracing: None }
    }

    /// A token that is not in the source leaves the blame to the one that ran it.
    #[cold]
    pub(super) fn blame(&mut self, origin: Origin) {
        if let Some(offset) = origin.offset() {
            self.run.blame(Spot::at_offset(offset));
        }
    }

    #[inline(always)]
    pub(super) fn assign(&mut self, slot: Slot, value: Value) {
        let Store { variables, changed, is_changed, .. } = self.store;
        variables.bindings[slot as usize] = match value {
            Value::Int(Integer::Small(word)) => Binding::Word(word),
            _ => Binding::Value(value),
        };
        if is_changed.get(slot as usize) != Some(&true) {
            is_changed.resize(is_changed.len().max(variables.bindings.len()), false);
            is_changed[slot as usize] = true;
            changed.push(slot);
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: Value) {
        self.store.stack.push(value);
    }

    /// Takes a value to move it. An empty stack gives nil.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Value {
        let value = self.store.stack.pop().unwrap_or_default();
        self.store.lower_marks_to(self.store.stack.len());
        value
    }

    /// Takes the values that an operator works on, the top one last.
    #[inline(always)]
    pub(super) fn operands<const COUNT: usize>(&mut self) -> Result<[Value; COUNT], Stop> {
        let mut operands = [const { Value::Nil }; COUNT];
        for operand in operands.iter_mut().rev() {
            *operand = self.take();
        }
        if operands.iter().any(|operand| matches!(operand, Value::Nil | Value::WholeStack)) {
            self.settle(&mut operands)?;
        }
        Ok(operands)
    }

    /// Refuses nil, and turns the whole stack into an array.
    #[cold]
    fn settle(&mut self, operands: &mut [Value]) -> Result<(), Stop> {
        let meets_block = operands.iter().any(|operand| operand.kind() == Some(Kind::Block));
        for operand in operands {
            match operand {
                Value::Nil => return Err(NIL),
                Value::WholeStack if meets_block => return Err(Stop::Unsupported("a block run over the final stack")),
                Value::WholeStack => *operand = self.array_from(0)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The stack from `start` up as an array.
    pub(super) fn array_from(&mut self, start: usize) -> Result<Value, Stop> {
        let items = self.store.stack.get(start..).unwrap_or_default();
        if items.iter().any(|item| matches!(item, Value::WholeStack)) {
            return Err(Stop::Unsupported("a stack that holds itself"));
        }
        self.run.allot::<Value>(items.len() as u64)?;
        Value::array(items.to_vec(), self.run)
    }

    pub(super) fn push_unless_nil(&mut self, value: Value) {
        if !matches!(value, Value::Nil) {
            self.push(value);
        }
    }
}
