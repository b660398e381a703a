//! One of the browser's two storages, seen as the pieces of a version 2 draft.

use std::rc::Rc;

use super::{Piece, SEARCH_PREFIX};
use crate::state::search::Search;

/// Version 1 had the one key `gridgolf.draft`, which a tab of that release may still overwrite at any time.
const PREFIX: &str = "gridgolf.2.";

/// One that is switched off holds nothing and refuses everything.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether there was room.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

pub struct Pieces {
    pub storage: Rc<dyn Storage>,
    /// Each piece as this tab last read or wrote it.
    pub known: Vec<Piece>,
}

impl Pieces {
    pub fn names(&self) -> Vec<String> {
        self.storage.keys().iter().filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect()
    }

    pub fn all(&self) -> Vec<Piece> {
        self.names().into_iter().filter_map(|name| self.read(&name).map(|value| (name, value))).collect()
    }

    pub fn read(&self, name: &str) -> Option<String> {
        self.storage.get(&(PREFIX.to_owned() + name))
    }

    pub fn write(&self, name: &str, value: &str) -> bool {
        self.storage.set(&(PREFIX.to_owned() + name), value)
    }

    pub fn remove(&self, name: &str) {
        self.storage.remove(&(PREFIX.to_owned() + name));
    }

    pub fn knows(&self, name: &str, value: &str) -> bool {
        self.known.iter().any(|(known_name, known_value)| known_name == name && known_value == value)
    }

    pub fn learn(&mut self, piece: &Piece) {
        self.forget(&piece.0);
        self.known.push(piece.clone());
    }

    pub fn forget(&mut self, name: &str) {
        self.known.retain(|(known_name, _)| known_name != name);
    }

    /// Removes the searches that this tab has known and has no more, but none to which another tab has added finds.
    pub fn remove_dropped_searches(&mut self, held: &[Piece]) {
        let is_dropped = |(name, _): &&Piece| name.starts_with(SEARCH_PREFIX) && held.iter().all(|it| it.0 != *name);
        let finds = |json: &str| Search::from_json(json).map(|search| search.progress.found);
        for (name, known) in self.known.iter().filter(is_dropped).cloned().collect::<Vec<_>>() {
            if self.read(&name).is_some_and(|stored| finds(&stored) <= finds(&known)) {
                self.remove(&name);
            }
            self.forget(&name);
        }
    }

    /// Writes the piece if this tab has changed it. Returns whether it is stored.
    pub fn update(&mut self, piece: &Piece) -> bool {
        let (name, value) = piece;
        if self.knows(name, value) {
            return true;
        }
        let is_written = self.write(name, value);
        if is_written {
            self.learn(piece);
        }
        is_written
    }
}
