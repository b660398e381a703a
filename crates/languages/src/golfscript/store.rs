//! The stack and the variables, in buffers that outlive a run.

use rustc_hash::FxHashSet;

use super::value::{Slot, Value};
use super::variables::Variables;

#[derive(Default)]
pub struct Store {
    pub stack: Vec<Value>,
    /// For each open `[`, where its array starts. Popping below that takes the start down too.
    pub marks: Vec<isize>,
    pub variables: Variables,
    /// The slots that this run has set, each once.
    pub changed: Vec<Slot>,
    pub is_changed: Vec<bool>,
    /// The slots that are used by a block which Ruby would have compiled.
    pub in_hot_blocks: FxHashSet<Slot>,
    /// For text on its way out.
    pub scratch: Vec<u8>,
}

impl Store {
    /// Does to the open arrays what popping the stack down to `height` does.
    #[inline(always)]
    pub fn lower_marks_to(&mut self, height: usize) {
        let height = isize::try_from(height).unwrap_or(isize::MAX);
        for mark in self.marks.iter_mut().rev().take_while(|mark| **mark > height) {
            *mark = height;
        }
    }
}
