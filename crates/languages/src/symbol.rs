//! Source text in which the search may leave cells open.

use super::Stop;

/// A character, or a hole: a cell that is yet to be filled. A program that reads a hole stops, and names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol(u32);

const FIRST_HOLE: u32 = char::MAX as u32 + 1;

impl Symbol {
    /// In a [`Sheet`](super::sheet::Sheet): the program has put a value here that no character can stand for.
    pub(super) const ELSEWHERE: Self = Self(u32::MAX);

    pub(super) fn all_of(text: &str) -> Vec<Self> {
        text.chars().map(Self::from).collect()
    }

    pub fn hole(index: usize) -> Self {
        Self(FIRST_HOLE + index as u32)
    }

    pub fn as_hole(self) -> Option<usize> {
        self.0.checked_sub(FIRST_HOLE).map(|index| index as usize)
    }

    pub(super) fn from_code(code: i64) -> Option<Self> {
        u32::try_from(code).ok().filter(|&code| code < FIRST_HOLE).map(Self)
    }

    #[inline]
    pub fn as_code(self) -> Option<u32> {
        (self.0 < FIRST_HOLE).then_some(self.0)
    }

    pub(super) fn is_beyond_ascii(self) -> bool {
        (0x80..FIRST_HOLE).contains(&self.0)
    }

    /// Adds a symbol for each byte of UTF-8. A hole is taken for one byte.
    #[inline]
    pub(super) fn add_bytes_to(self, cells: &mut Vec<Self>) {
        if self.is_beyond_ascii()
            && let Some(wide) = char::from_u32(self.0)
        {
            cells.extend(wide.encode_utf8(&mut [0; 4]).bytes().map(|byte| Self(byte.into())));
        } else {
            cells.push(self);
        }
    }

    /// A hash of 53 bits, which a JavaScript number holds exactly. Fx has only 32 in wasm, and SipHash is slow.
    pub fn fingerprint(program: &[Self]) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, symbol: &Self| (hash.rotate_left(26) ^ u64::from(symbol.0)).wrapping_mul(GOLDEN_RATIO);
        program.iter().fold(1, mix) >> 11
    }

    #[inline]
    pub fn read(self) -> Result<char, Stop> {
        char::from_u32(self.0).ok_or_else(|| Stop::Needs(self.as_hole().unwrap_or_default()))
    }
}

impl From<char> for Symbol {
    fn from(character: char) -> Self {
        Self(character.into())
    }
}
