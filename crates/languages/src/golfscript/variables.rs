//! Every token is a variable: a literal is one that starts out with a value, and `+` one that holds a built-in.

use rustc_hash::FxHashMap;

use super::builtin::{BUILTINS, Builtin};
use super::value::{Slot, Value};

const ONE_BYTE_SLOTS: usize = 256;

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Binding {
    /// Apart from the other values, so that the commonest token takes one test.
    Word(i64),
    Builtin(Builtin),
    Value(Value),
}

#[derive(Clone)]
pub struct Variables {
    slots: FxHashMap<Box<[u8]>, Slot>,
    pub bindings: Vec<Binding>,
}

impl Default for Variables {
    fn default() -> Self {
        let bindings = vec![Binding::Value(Value::Nil); ONE_BYTE_SLOTS];
        let mut variables = Self { slots: FxHashMap::default(), bindings };
        for (name, builtin) in BUILTINS {
            let slot = variables.slot(name.as_bytes());
            variables.bindings[slot as usize] = Binding::Builtin(builtin);
        }
        variables
    }
}

impl Variables {
    #[inline]
    pub fn slot(&mut self, token: &[u8]) -> Slot {
        if let &[byte] = token { byte.into() } else { self.slot_of_name(token) }
    }

    #[inline(never)]
    fn slot_of_name(&mut self, token: &[u8]) -> Slot {
        self.slots.get(token).copied().unwrap_or_else(|| {
            let slot = self.bindings.len() as Slot;
            self.bindings.push(Binding::Value(Value::Nil));
            self.slots.insert(token.into(), slot);
            slot
        })
    }

    pub fn name(&self, slot: Slot) -> Vec<u8> {
        match u8::try_from(slot) {
            Ok(byte) => vec![byte],
            Err(_) => self.slots.iter().find(|&(_, &it)| it == slot).map(|(name, _)| name.to_vec()).unwrap_or_default(),
        }
    }

    pub fn is_unset(&self, slot: Slot) -> bool {
        matches!(self.bindings[slot as usize], Binding::Value(Value::Nil))
    }

    /// Takes back the bindings of `earlier`, which this grew from. The names that it has met since stay, unset.
    pub fn rewind(&mut self, earlier: &Self, changed: impl Iterator<Item = Slot>) {
        for slot in changed.map(|slot| slot as usize) {
            self.bindings[slot] = earlier.bindings.get(slot).cloned().unwrap_or(Binding::Value(Value::Nil));
        }
    }
}
