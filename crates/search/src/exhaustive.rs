//! One worker's search: depth first through each of its parts, a slice of time at a go.
//!
//! Each program says which hole it needs next, and is looked at again only when that one is filled. The first
//! program to fail rules out every way to fill the rest.

use engine::outcome::{Budget, Limit, Outcome};
use engine::trial::{Case, Trial};
use engine::verdict::{Findings, Verdict};
use languages::{Host, Symbol, run_part};
use protocol::Fingerprint;
use protocol::progress::{Bookmark, Miss, Report};
use protocol::space::{MAX_FREE_CELLS, Share, Space};

use super::layout::{Layout, MAX_SCREENED};
use super::order::Order;
use super::recovery::Blacklist;
use super::screen::{Probe, Screen};
use super::target::Claim;

/// A report goes out early with this many finds, so that a reader who is slow to take them slows the search.
const MAX_FINDS_IN_A_REPORT: usize = 64;
/// The clock is read about this often, in seconds, by the space's likely rate.
const CLOCK_PERIOD: f64 = 1e-4;
const MAX_VISITS_WITHOUT_CLOCK: f64 = 256.0;
/// A candidate that fails with this few programs less than the nearest miss has all its programs scored.
const NEARLY: usize = 2;
const ANSWERED: u8 = u8::MAX;

/// How the programs stand with the holes that are filled so far.
#[derive(Clone, Copy, Default)]
struct Standing {
    /// The hole that each program waits for, or `ANSWERED`.
    needs: [u8; MAX_SCREENED],
    /// The texts of a set that are taken, as bits, or the hash of the text that all must print.
    claims: u32,
    right: u8,
    undecided_mirrors: u8,
    /// The essentials that the block has no letter for yet, as bits.
    lacking: u8,
}

/// A hole whose letters are being tried.
struct Fork {
    hole: usize,
    /// As bits.
    untried: u128,
    before: Standing,
}

pub struct Search {
    space: Space,
    host: Host,
    layout: Layout,
    order: Order,
    screen: Screen,
    letters: Vec<Symbol>,
    /// The essentials that each letter provides, and those that the template lacks.
    provided: Vec<u8>,
    lacking: u8,
    /// The number of candidates below a node, by how many holes it leaves open.
    weights: Vec<f64>,
    filling: Vec<Symbol>,
    forks: Vec<Fork>,
    best_score: usize,
    bookmark: Bookmark,
    report: Report,
}

impl Search {
    pub fn new(space: Space, share: Share, host: Host) -> Self {
        let screen = Screen::new(&space, host);
        let essentials = screen.essentials(&space);
        let provided_by =
            |letter: &char| essentials.iter().fold(0, |bits, group| bits << 1 | u8::from(group.contains(*letter)));
        let all = (1 << essentials.len()) - 1;
        Self {
            provided: space.letters.iter().map(provided_by).collect(),
            lacking: space.template.grid().cells().iter().fold(all, |lacking, cell| lacking & !provided_by(cell)),
            layout: Layout::new(&space),
            order: Order::new(&space, share),
            screen,
            letters: space.letters.iter().map(|&letter| letter.into()).collect(),
            weights: (0..=space.free_cells).map(|open| space.ways_to_fill(open)).collect(),
            filling: (0..space.free_cells).map(Symbol::hole).collect(),
            forks: Vec::with_capacity(space.free_cells),
            best_score: 0,
            bookmark: Bookmark::default(),
            report: Report::default(),
            space,
            host,
        }
    }

    #[cfg(test)]
    pub fn in_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Walks again to where an earlier worker made its last report.
    pub fn resumed(mut self, from: Bookmark, fatal: Vec<Fingerprint>) -> Self {
        (self.order.next, self.screen.blacklist) = (from.part, Blacklist::new(fatal));
        for _ in 0..from.visits {
            self.visit_next();
        }
        Self { report: Report::default(), ..self }
    }

    pub fn advance(&mut self, millis: f64) -> Report {
        let deadline = (self.host.clock)() + millis;
        let visits = (self.space.likely_rate() * CLOCK_PERIOD).clamp(1.0, MAX_VISITS_WITHOUT_CLOCK) as usize;
        // One fatal program is often followed by more, so what has been gained is reported at once.
        while (0..visits).all(|_| self.visit_next())
            && !self.screen.blacklist.take_news()
            && (self.host.clock)() < deadline
        {}
        Report { bookmark: self.bookmark, ..std::mem::take(&mut self.report) }
    }

    /// Plain enumeration's work on seeded candidates, for the benchmark: no mirrors, and no holes.
    /// Returns how many programs were right.
    pub fn try_plainly(&mut self, candidates: u32) -> u32 {
        let mut random = fastrand::Rng::with_seed(self.host.seed);
        let mut right = 0;
        // Runs of successive candidates, as enumeration meets them, keep the cost of drawing out of the timing.
        for _ in 0..candidates.div_ceil(self.letters.len() as u32) {
            self.filling.fill_with(|| self.letters[random.usize(..self.letters.len())]);
            for letter in 0..self.letters.len() {
                if let Some(last) = self.filling.last_mut() {
                    *last = self.letters[letter];
                }
                let mut standing = Standing::default();
                self.examine(&mut standing, 0, None);
                right += u32::from(standing.right);
            }
        }
        right
    }

    /// Whether the report can wait for another visit.
    #[inline]
    fn visit_next(&mut self) -> bool {
        match self.forks.last_mut() {
            None => self.start_part(),
            Some(&mut Fork { hole, untried: 0, .. }) => {
                self.filling[hole] = Symbol::hole(hole);
                self.forks.pop();
            }
            Some(fork) => {
                let (mut standing, hole, letter) = (fork.before, fork.hole, fork.untried.trailing_zeros() as usize);
                fork.untried &= fork.untried - 1;
                standing.lacking &= !self.provided[letter];
                self.filling[hole] = self.letters[letter];
                self.visit(standing, hole);
            }
        }
        self.bookmark.visits += 1;
        !self.report.is_done && self.report.found.len() < MAX_FINDS_IN_A_REPORT
    }

    fn start_part(&mut self) {
        self.bookmark = Bookmark { part: self.order.next, visits: 0 };
        let Some(part) = self.order.next_part() else {
            self.report.is_done = true;
            return;
        };
        // At first every program waits for hole 0.
        let mut standing =
            Standing { undecided_mirrors: self.layout.all_mirrors(), lacking: self.lacking, ..Standing::default() };
        for (cell, letter) in self.filling.iter_mut().zip(part) {
            *cell = self.letters[letter];
            standing.lacking &= !self.provided[letter];
        }
        self.visit(standing, 0);
    }

    #[inline]
    fn visit(&mut self, mut standing: Standing, filled: usize) {
        let open = self.filling.len() - self.order.depth - self.forks.len();
        if self.is_ruled_out_unrun(&mut standing, open) {
            self.report.covered += self.weights[open];
            return;
        }
        let open_hole = if open == 0 { None } else { self.filling.iter().find_map(|cell| cell.as_hole()) };
        match (self.examine(&mut standing, filled, open_hole), open_hole) {
            (true, Some(open_hole)) => return self.fork(standing, open_hole, open),
            (true, None) => self.confirm(),
            (false, _) if usize::from(standing.right) >= self.best_score.saturating_sub(NEARLY).max(1) => {
                self.consider_miss()
            }
            (false, _) => {}
        }
        self.report.covered += self.weights[open];
    }

    /// Whether a mirror image is searched in the block's place, or its `open` holes cannot hold what it lacks.
    #[inline]
    fn is_ruled_out_unrun(&self, standing: &mut Standing, open: usize) -> bool {
        let Some(undecided) = self.layout.undecided_mirrors(&self.filling, standing.undecided_mirrors) else {
            return true;
        };
        standing.undecided_mirrors = undecided;
        standing.lacking.count_ones() as usize > open
    }

    /// Goes on with the first hole that a program waits for.
    #[inline]
    fn fork(&mut self, standing: Standing, open_hole: usize, open: usize) {
        let needed = standing.needs[..self.layout.program_count()].iter().min().filter(|&&hole| hole != ANSWERED);
        let hole = needed.map_or(open_hole, |&hole| hole.into());
        let mut untried = u128::MAX >> (u128::BITS as usize - self.letters.len());
        if open == 1 {
            untried &= self.screen.sift(self.layout.program(0, &self.filling), &self.letters);
            self.report.covered += (self.letters.len() - untried.count_ones() as usize) as f64;
        }
        self.forks.push(Fork { hole, untried, before: standing });
    }

    /// Looks at the programs that waited for the hole just `filled`, and says whether all may still be right.
    #[inline]
    fn examine(&mut self, standing: &mut Standing, filled: usize, open_hole: Option<usize>) -> bool {
        for index in 0..self.layout.program_count() {
            if usize::from(standing.needs[index]) == filled {
                let probe = self.screen.probe(index, self.layout.program(index, &self.filling), open_hole);
                if !standing.take(index, probe) {
                    return false;
                }
            }
        }
        true
    }

    #[cold]
    fn consider_miss(&mut self) {
        let mut whole = [self.letters[0]; MAX_FREE_CELLS];
        for (cell, &symbol) in whole.iter_mut().zip(&self.filling).filter(|(_, symbol)| symbol.as_hole().is_none()) {
            *cell = symbol;
        }
        let mut standing = Standing::default();
        for index in 0..self.layout.program_count() {
            let probe = self.screen.probe(index, self.layout.program(index, &whole), None);
            standing.take(index, probe);
        }
        if usize::from(standing.right) > self.best_score {
            self.best_score = standing.right.into();
            let block = self.layout.block(&whole);
            self.report.nearest = self.judge(&block).map(|verdict| Miss { block, score: verdict.right() });
        }
    }

    /// The mirror images have the very same programs, so one verdict holds for all.
    #[cold]
    fn confirm(&mut self) {
        let images = self.layout.images(&self.filling);
        if self.judge(&images[0]).is_some_and(|verdict| verdict.is_valid() && !verdict.used_chance()) {
            self.report.found.push(images);
        }
    }

    fn judge(&mut self, block: &str) -> Option<Verdict> {
        let trial = Trial::lay_out(Case { block: block.into(), ..self.space.case.clone() }, None).ok()?;
        let budget = Budget::of_steps(self.space.steps);
        let outcome = |run| {
            if self.screen.blacklist.bars(&trial.code(run).chars().map(Symbol::from).collect::<Vec<_>>()) {
                return Outcome::limited(Limit::Recursion, budget);
            }
            run_part(&trial, run, budget, self.host)
        };
        let findings = Findings::of((0..trial.runs()).map(outcome).map(Some));
        Some(Verdict::new(trial, findings))
    }
}

impl Standing {
    /// Whether the program may still be right.
    #[inline]
    fn take(&mut self, index: usize, probe: Probe) -> bool {
        match probe {
            Probe::Fails => return false,
            Probe::Needs(hole) => self.needs[index] = hole as u8,
            Probe::Passes(claim) => {
                match claim {
                    Claim::Nothing => {}
                    Claim::Alone(bit) if self.claims & bit == 0 => self.claims |= bit,
                    Claim::Shared(hash) if self.claims == 0 || self.claims == hash => self.claims = hash,
                    Claim::Alone(_) | Claim::Shared(_) => return false,
                }
                self.needs[index] = ANSWERED;
                self.right += 1;
            }
        }
        true
    }
}
