//! `:`, and the two ways in which golfscript.rb's compiler of hot blocks shows through it.

use super::machine::Machine;
use super::value::{Kind, List, Op, Slot, Value};
use super::variables::Binding;
use crate::Stop;

/// golfscript.rb compiles a block at this call, taking each variable in it to stay a plain value if it is one then.
const CALLS_UNTIL_HOT: u32 = 55;

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn assign_top(&mut self, slot: Slot) -> Result<(), Stop> {
        let top = self.store.stack.last().ok_or(Stop::error("There is nothing on the stack to assign."))?;
        if matches!(top, Value::Nil) || top.kind() == Some(Kind::Block) {
            self.check_change_of_type(slot, top)?;
        }
        self.assign(slot, top.clone());
        Ok(())
    }

    /// `new` is nil or a block.
    #[inline(never)]
    fn check_change_of_type(&self, slot: Slot, new: &Value) -> Result<(), Stop> {
        match &self.store.variables.bindings[slot as usize] {
            Binding::Builtin(_) | Binding::Value(Value::Nil) => Ok(()),
            Binding::Value(old) if old.kind() == Some(Kind::Block) => match new {
                // Ruby asks for the type of what replaces a block, and nil has none.
                Value::Nil => Err(Stop::error("Nil cannot be assigned to a variable that holds a block.")),
                _ => Ok(()),
            },
            _ if self.store.in_hot_blocks.contains(&slot) => {
                Err(Stop::Unsupported("a value that turns into a block or nil, in a block that has run 55 times"))
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub(super) fn count_call(&mut self, block: &List) {
        block.calls.set(block.calls.get().wrapping_add(1));
        if block.calls.get() == CALLS_UNTIL_HOT {
            self.note_hot(block);
        }
    }

    #[cold]
    fn note_hot(&mut self, block: &List) {
        for op in &block.code {
            if let &Op::Use(slot, _) = op {
                self.store.in_hot_blocks.insert(slot);
            }
        }
    }
}
