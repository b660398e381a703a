//! Where a token comes from.

/// The offset of its first byte in the program's source, or one of the two constants. It is no enum, so that an `Op`
/// stays small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin(u32);

impl Origin {
    /// Code that the program has made while it ran.
    pub const MADE: Self = Self(u32::MAX - 1);
    /// The inside of a built-in word.
    pub const LIBRARY: Self = Self(u32::MAX);

    pub fn in_source(offset: usize) -> Self {
        Self(offset as u32)
    }

    pub fn offset(self) -> Option<usize> {
        (self.0 < Self::MADE.0).then_some(self.0 as usize)
    }

    /// For what stands this many bytes earlier in the same text.
    pub fn back_by(self, bytes: usize) -> Self {
        self.offset().map_or(self, |offset| Self::in_source(offset - bytes))
    }
}
