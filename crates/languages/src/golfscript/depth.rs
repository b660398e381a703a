//! How deep a program may go. Depth is counted, so that a program ends the same way in every browser, cold or warm.
//!
//! The browser's stack must not fill first, even when the deepest call walks the deepest list. Chromium's is the
//! smallest, and optimised code has the largest frames. `tests/browser/depth.spec.js` tries each way down.

use engine::outcome::Limit;

/// For calls, in units of one plain call. This is two thirds of Chromium's stack, and less than Ruby's own holds.
const MAX_DEPTH: usize = 3000;
/// For lists within lists, which are printed, compared and freed by recursion. This is a quarter of that stack.
pub const MAX_NESTING: usize = 600;

/// A way down, with about the stack that it takes.
#[derive(Clone, Copy)]
pub enum Descent {
    /// Into the block that a variable holds, or that `if` chose.
    Call = 1,
    /// Into the source of a block within a block.
    Brace = 4,
    /// Into a block that a built-in such as `%` or `do` runs.
    Builtin = 12,
}

#[derive(Default)]
pub struct Depth(usize);

impl Depth {
    #[inline(always)]
    pub fn descend(&mut self, descent: Descent) -> Result<(), Limit> {
        self.0 += descent as usize;
        if self.0 > MAX_DEPTH { Err(Limit::Recursion) } else { Ok(()) }
    }

    pub fn allows(&self, descent: Descent) -> bool {
        self.0 + descent as usize <= MAX_DEPTH
    }

    /// An error ends the run, so it need not come back up.
    #[inline(always)]
    pub fn ascend(&mut self, descent: Descent) {
        self.0 -= descent as usize;
    }
}
