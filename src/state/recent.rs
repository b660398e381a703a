//! Recent: the work that something else has displaced.

use std::rc::Rc;

use super::State;
use super::record::is_under_way;
use formats::content::Content;
use formats::hash;
use formats::work::{Origin, Stamp, Work};

pub const MAX_ENTRIES: usize = 50;
/// Browsers give a site about 5 MB, and the work on screen has to fit too.
pub const MAX_BYTES: usize = 2 << 20;

const TOO_LARGE: &str = "What this replaced is too large for Recent. Until you reload, Undo brings it back.";

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    /// Equal for equal work, so that two tabs do not both list it.
    pub id: u64,
    /// Stamped with the time at which it was displaced.
    pub work: Work,
}

impl Kept {
    pub fn new(work: Work) -> Self {
        Self { id: identify(&work.content), work }
    }

    /// A version 1 draft had no cap, and has to open whole.
    fn is_capped(&self) -> bool {
        self.work.stamp.at.is_some()
    }

    /// A link can be opened again, and what was undone was not wanted.
    fn is_dropped_first(&self) -> bool {
        matches!(self.work.stamp.origin, Origin::Link | Origin::Undone)
    }
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recent(Vec<Kept>);

impl Recent {
    pub fn entries(&self) -> &[Kept] {
        &self.0
    }

    pub(super) fn insert(&mut self, mut kept: Kept) {
        if let Some(twin) = self.0.iter().find(|other| other.id == kept.id) {
            if !twin.is_capped() {
                return;
            }
            if kept.is_dropped_first() && !twin.is_dropped_first() {
                kept.work.stamp.origin = twin.work.stamp.origin;
            }
        }
        self.remove(kept.id);
        let place = self.0.partition_point(|other| other.work.stamp.at > kept.work.stamp.at);
        self.0.insert(place, kept);
        while let Some(id) = self.first_over_the_cap() {
            self.remove(id);
        }
    }

    pub(super) fn remove(&mut self, id: u64) {
        self.0.retain(|kept| kept.id != id);
    }

    /// By size the largest goes, so that one huge file does not push out all the rest.
    fn first_over_the_cap(&self) -> Option<u64> {
        let capped = || self.0.iter().filter(|kept| kept.is_capped());
        let bytes = |kept: &Kept| kept.work.content.size();
        let dropped = if capped().map(bytes).sum::<usize>() > MAX_BYTES {
            capped().max_by_key(|kept| bytes(kept))
        } else if capped().count() > MAX_ENTRIES {
            capped().skip(1).max_by_key(|kept| kept.is_dropped_first())
        } else {
            None
        };
        dropped.map(|kept| kept.id)
    }
}

fn identify(content: &Content) -> u64 {
    match content {
        Content::Block(entry) => {
            let language = entry.options.language.map_or("", |it| it.about().id);
            hash(&[&entry.challenge.to_string(), language, &entry.text, &entry.extras()])
        }
        Content::Position(text) => hash(&["position", text]),
        Content::Game(round) => round.id.into(),
    }
}

impl State {
    /// Recent, less what is back in its slot and the games that have been finished since.
    pub fn recent(&self) -> impl Iterator<Item = &Kept> {
        self.recent.0.iter().filter(|kept| match (&kept.work.content, self.work(kept.work.content.slot()).content) {
            (Content::Game(round), Content::Game(present)) => {
                round.id != present.id && is_under_way(self.hangman.record.latest(round))
            }
            (Content::Block(entry), Content::Block(present)) => !entry.is_same_work(&present),
            (content, present) => *content != present,
        })
    }

    /// Fills the work's slot, and keeps what was there.
    pub(super) fn displace(&mut self, work: Work) {
        let old = self.work(work.content.slot());
        if identify(&old.content) != identify(&work.content) || work.stamp.origin == Origin::StandIn {
            self.keep(old);
        }
        self.put(work);
    }

    pub(super) fn keep(&mut self, work: Work) {
        if is_worth_keeping(&work) {
            let kept = Kept::new(Work { stamp: Stamp::new(work.stamp.origin, self.now), ..work });
            let (id, record, recent) = (kept.id, &self.hangman.record, Rc::make_mut(&mut self.recent));
            // A game that has been finished since is not listed, so it must not take the place of what is.
            recent.0.retain(
                |kept| !matches!(&kept.work.content, Content::Game(round) if !is_under_way(record.latest(round))),
            );
            recent.insert(kept);
            if recent.0.iter().all(|kept| kept.id != id) {
                self.notice = Some(TOO_LARGE.to_owned());
            }
        }
    }

    /// For work that is about to be overwritten in storage, where another tab may have put it.
    pub(super) fn keep_unless_held(&mut self, work: Work) {
        let held = self.work(work.content.slot());
        if identify(&work.content) != identify(&held.content) || held.stamp.origin == Origin::StandIn {
            self.keep(work);
        }
    }

    pub(super) fn keep_undone(&mut self, mut work: Work) {
        if work.stamp.origin == Origin::Own {
            work.stamp.origin = Origin::Undone;
        }
        self.keep(work);
    }

    pub(super) fn forget_undone(&mut self, work: &Work) {
        let id = identify(&work.content);
        if self.recent.0.iter().any(|kept| kept.id == id && kept.work.stamp.origin == Origin::Undone) {
            Rc::make_mut(&mut self.recent).remove(id);
        }
    }
}

fn is_worth_keeping(work: &Work) -> bool {
    match &work.content {
        Content::Game(round) => is_under_way(round),
        content => !matches!(work.stamp.origin, Origin::StandIn | Origin::Example) && content.size() > 0,
    }
}
