//! Putting a file, an example, a link or earlier work on screen, without losing what it displaces.

use super::State;
use super::editor::file_text;
use super::history::Step;
use engine::block::unify_line_endings;
use formats::content::{Content, Entry, Mode, Slot};
use formats::link::{self, Route};
use formats::work::{Origin, Stamp, Work};

impl State {
    /// Why the block on screen may not be the one that the person expects.
    pub fn provenance(&self) -> Option<&'static str> {
        let Work { content, stamp } = self.shown();
        let is_own = |work: &Work| matches!(work.stamp.origin, Origin::Own | Origin::EditedLink);
        match stamp.origin {
            Origin::Link
                if self.recent().any(|kept| kept.work.content.slot() == content.slot() && is_own(&kept.work)) =>
            {
                Some("This block came from a link. What you had written here is in Recent.")
            }
            Origin::StandIn if self.example().is_none() && !content.text().is_empty() => {
                Some("This is the block that you last wrote in another challenge.")
            }
            _ => None,
        }
    }

    pub(super) fn open_file(&mut self, bytes: &[u8]) {
        match file_text(bytes) {
            Ok(text) => self.replace_block(&text),
            Err(message) => self.notice = Some(message),
        }
    }

    pub(super) fn replace_block(&mut self, text: &str) {
        self.open(Content::Block(Entry { text: text.into(), ..self.entry().clone() }), Origin::Own);
    }

    pub(super) fn open_fragment(&mut self, fragment: &str) {
        match link::decode(fragment) {
            Ok(Route::Home) => {}
            Ok(Route::View(view)) => self.show(view),
            Ok(Route::Content(content)) => self.open(with_unified_line_endings(content), Origin::Link),
            Err(error) => self.notice = Some(error.to_string()),
        }
    }

    pub(super) fn reopen(&mut self, Work { content, stamp }: Work) {
        let origin = if stamp.origin == Origin::Undone { Origin::Own } else { stamp.origin };
        self.open(content.clone(), origin);
        // What a stand-in showed may have changed since.
        if self.shown().content.text() != content.text() {
            self.put(Work { content, stamp: Stamp::new(Origin::Own, self.now) });
        }
    }

    pub(super) fn open(&mut self, content: Content, origin: Origin) {
        let (slot, view) = (content.slot(), content.view());
        self.replace(content, origin);
        match slot {
            Slot::Block(_) => {}
            Slot::Position => self.hangman.set_mode(Mode::Draw),
            Slot::Game => self.hangman.set_mode(Mode::Play),
        }
        self.show(view);
    }

    /// Fills the content's slot in a way that can be undone, and keeps what was there in Recent.
    pub(super) fn replace(&mut self, mut content: Content, origin: Origin) {
        let old = self.work(content.slot());
        // A link does not carry the name that the person gave the language of this very block.
        if let (Content::Block(old), Content::Block(new)) = (&old.content, &mut content)
            && old.is_same_work(new)
            && new.language_name.is_empty()
        {
            new.language_name = old.language_name.clone();
        }
        if old.content == content && (old.stamp.origin != Origin::StandIn || origin == Origin::StandIn) {
            return;
        }
        let step = Step { work: old.clone(), view: self.view, selections: None };
        if let Some(history) = self.history_of(content.slot()).filter(|_| old.content != content) {
            history.push(step);
        }
        // Work does not turn into a link's, which Recent drops first, because its own link is opened.
        let is_same_work = old.content.text() == content.text() && old.stamp.origin != Origin::StandIn;
        let origin = if is_same_work && origin == Origin::Link && content.slot() != Slot::Game {
            old.stamp.origin
        } else {
            origin
        };
        self.displace(Work { content, stamp: Stamp::new(origin, self.now) });
    }
}

/// A textarea would do this to the text, and the two must not differ.
fn with_unified_line_endings(content: Content) -> Content {
    match content {
        Content::Block(entry) => Content::Block(Entry { text: unify_line_endings(&entry.text).into(), ..entry }),
        Content::Position(text) => Content::Position(unify_line_endings(&text).into()),
        Content::Game(_) => content,
    }
}
