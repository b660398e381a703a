//! The state as named pieces of text, each of which is stored on its own. docs/formats.md describes them.

mod import;
mod saver;
mod storage;

use std::rc::Rc;

pub use self::saver::Saver;
pub use self::storage::Storage;
use super::State;
use super::record::Record;
use super::search::Search;
use formats::content::{Content, Mode, Slot};
use formats::work::Work;

const VIEW: &str = "view";
const MODE: &str = "mode";
const POSITION: &str = "position";
const GAME: &str = "game";
const RECORD: &str = "record";
const SPLIT: &str = "split";
const QWERTY: &str = "qwerty";
const BLOCK_PREFIX: &str = "block.";
const SEARCH_PREFIX: &str = "search.";
const SEARCH_SETTINGS_PREFIX: &str = "searchSettings.";

/// A name and its value, which holds no line break.
type Piece = (String, String);

impl State {
    /// All that an element needs to carry on after it has been out of the page.
    pub fn to_text(&self) -> String {
        let record = (RECORD.to_owned(), self.hangman.record.to_json());
        [record].into_iter().chain(self.pieces()).map(|(name, value)| name + " " + &value + "\n").collect()
    }

    pub fn resume(&mut self, text: &str) {
        for (name, value) in text.lines().filter_map(|line| line.split_once(' ')) {
            match Record::from_json(value).filter(|_| name == RECORD) {
                Some(record) => self.hangman.record = Rc::new(record),
                None => self.take_piece(name, value),
            }
        }
    }

    /// What one tab has in its slots. The record and Recent are common to all tabs, and are merged instead.
    fn pieces(&self) -> Vec<Piece> {
        let mut pieces = vec![
            (MODE.to_owned(), self.hangman.mode.id().to_owned()),
            (POSITION.to_owned(), self.work(Slot::Position).to_json()),
            (GAME.to_owned(), self.work(Slot::Game).to_json()),
            (VIEW.to_owned(), self.view.to_string()),
            (SPLIT.to_owned(), self.preferences.split.to_string()),
            (QWERTY.to_owned(), self.preferences.is_qwerty.to_string()),
        ];
        for (entry, stamp) in self.desk.sheets() {
            let work = Work { content: Content::Block(entry.clone()), stamp: *stamp };
            pieces.push((piece_name(work.content.slot()), work.to_json()));
        }
        for settings in self.searches.all_settings() {
            let name = format!("{SEARCH_SETTINGS_PREFIX}{}.{}", settings.challenge, settings.language.about().id);
            pieces.push((name, serde_json::to_string(settings).unwrap_or_default()));
        }
        // Last, so that where there is no room for all, the blocks have it.
        pieces.extend(self.searches.all().iter().map(|it| (format!("{SEARCH_PREFIX}{}", it.id), it.to_json())));
        pieces
    }

    /// A piece that cannot be read is ignored.
    fn take_piece(&mut self, name: &str, value: &str) {
        match name {
            VIEW => self.show(value.parse().unwrap_or(self.view)),
            MODE => self.hangman.set_mode(Mode::from_id(value).unwrap_or(self.hangman.mode)),
            SPLIT => self.preferences = self.preferences.with_split(value.parse().unwrap_or(self.preferences.split)),
            QWERTY => self.preferences.is_qwerty = value == "true",
            _ if matches!(name, POSITION | GAME) || name.starts_with(BLOCK_PREFIX) => {
                if let Some(work) = Work::from_json(value) {
                    self.displace(work);
                    self.rewrite_field(None);
                }
            }
            _ if name.starts_with(SEARCH_PREFIX) => {
                if let Some(search) = Search::from_json(value) {
                    self.searches.add(search);
                }
            }
            _ if name.starts_with(SEARCH_SETTINGS_PREFIX) => {
                if let Ok(settings) = serde_json::from_slice(value.as_bytes()) {
                    self.searches.set(settings);
                }
            }
            _ => {}
        }
    }
}

fn piece_name(slot: Slot) -> String {
    match slot {
        Slot::Block(challenge) => format!("{BLOCK_PREFIX}{challenge}"),
        Slot::Position => POSITION.to_owned(),
        Slot::Game => GAME.to_owned(),
    }
}

impl Record {
    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_slice(json.as_bytes()).ok()
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
