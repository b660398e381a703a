//! Cuts a space into parts, deals them to the workers, and visits them in a seeded order.
//!
//! A part is one way to fill the first holes. Successive parts differ in all of those, so that a search that
//! cannot finish has looked everywhere a little.

use fastrand::Rng;

use protocol::space::{Share, Space};

/// Enough for the workers to get even shares.
const MIN_PARTS: f64 = 256.0;
const SECONDS_FOR_A_PART: f64 = 0.01;

pub struct Order {
    share: Share,
    letters: u64,
    /// How many holes a part fills.
    pub depth: usize,
    /// The number of the next part to consider.
    pub next: u64,
    count: u64,
}

impl Order {
    pub fn new(space: &Space, share: Share) -> Self {
        let largest_part = space.likely_rate() * SECONDS_FOR_A_PART;
        let is_fine_enough = |&depth: &usize| {
            space.ways_to_fill(depth) >= MIN_PARTS && space.ways_to_fill(space.free_cells - depth) <= largest_part
        };
        let depth = (0..space.free_cells).find(is_fine_enough).unwrap_or(space.free_cells);
        Self::at_depth(space, share, depth)
    }

    pub fn at_depth(space: &Space, share: Share, depth: usize) -> Self {
        let letters = space.letters.len() as u64;
        Self { share, letters, depth, next: 0, count: letters.saturating_pow(depth as u32) }
    }

    /// This worker's next part, as the index of a letter for each hole.
    pub fn next_part(&mut self) -> Option<impl Iterator<Item = usize> + use<>> {
        let Share { worker, workers, seed } = self.share;
        let mut number = (self.next..self.count).find(|&number| Rng::with_seed(number).u32(..workers) == worker)?;
        self.next = number + 1;
        // Each digit is shifted by a hash of those before it, which maps numbers to parts one to one.
        let (letters, mut hash) = (self.letters, u64::from(seed));
        Some((0..self.depth).map(move |_| {
            let digit = number % letters;
            let letter = (digit + hash % letters) % letters;
            (number, hash) = (number / letters, Rng::with_seed(hash ^ digit).u64(..));
            letter as usize
        }))
    }
}
