//! All that can happen to the state.

use std::rc::Rc;

use super::history::{Selection, Typing};
use super::judging::News;
use engine::hangman::words::Day;
use engine::judge::Case;
use formats::content::{Mode, Options, View};
use formats::work::{Origin, Work};

#[derive(Clone, Debug)]
pub enum Action {
    Show(View),
    /// An edit that the textarea on screen has made.
    Type(Typing),
    /// An edit that the textarea has yet to make: this text in place of that selection.
    Splice(Selection, String),
    Undo,
    Redo,
    SetOptions(Options),
    NameLanguage(Rc<str>),
    OpenFile(Vec<u8>),
    ReplaceBlock(String),
    /// An example or a find, with its challenge and language.
    Load(Case, Origin),
    OpenFragment(String),
    /// Work that was on screen before: from Recent, or from the browser's Back and Forward.
    Reopen(Work),
    RemoveRecent(u64),
    SetMode(Mode),
    Guess(char),
    Hint,
    NewGame {
        seed: u32,
    },
    /// Goes back to the unfinished game of that kind, or starts one.
    PlayRandom {
        seed: u32,
        is_evil: bool,
    },
    PlayDay(Day),
    SetAttribute {
        name: String,
        value: Option<String>,
        seed: u32,
    },
    Notify(Option<String>),
    /// In UTF-16 units.
    MoveCaret(usize),
    PointAt((usize, usize)),
    Judged(Case, News),
    ForgetOldOutcomes,
    JudgeAgain,
}

impl Action {
    /// Whether it leaves the person's work, and any message about it, as they are.
    pub(super) fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::MoveCaret(_) | Self::PointAt(_) | Self::Judged(..) | Self::ForgetOldOutcomes | Self::JudgeAgain
        )
    }
}
