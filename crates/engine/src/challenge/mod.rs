//! A challenge is a layout, a goal and a few options.

pub mod directions;
mod id;
mod score;
pub mod tetrominoes;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::id::ChallengeId;
pub use self::score::Score;
use crate::block::Block;
use crate::goal::Goal;
use crate::layout::{Layout, MAX_PROGRAM_BYTES, Programs, Written, check_size};
use crate::setup::Setup;

/// One of the programs that a block turns into.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Program {
    /// Such as `LTR-TTB` or `S (v1)`.
    pub name: &'static str,
    /// The source code, exactly.
    pub text: String,
    /// The letter that a tetromino must print. A reading has none.
    pub letter: Option<char>,
}

/// Links, drafts and the JavaScript interface hold this as JSON. A misspelt option must not pass for an absent one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Challenge {
    #[serde(default)]
    pub title: String,
    /// The task in a sentence.
    #[serde(default)]
    pub rule: String,
    /// The rules that are not judged.
    #[serde(default)]
    pub note: String,
    pub layout: Layout,
    pub goal: Goal,
    /// Samples. With none, the input is empty.
    #[serde(default)]
    pub inputs: Vec<String>,
    /// How far an endless rule is checked, as in “for N up to 6”.
    #[serde(default)]
    pub scope: String,
    /// Otherwise an error after the right output is accepted.
    #[serde(default)]
    pub no_errors: bool,
    #[serde(default)]
    pub repl: bool,
    /// All white space around an output is ignored, and not only one final newline.
    #[serde(default)]
    pub trim: bool,
    #[serde(default)]
    pub score: Score,
}

/// The plainest case: one program, and no goal.
impl Default for Challenge {
    fn default() -> Self {
        Self {
            title: String::new(),
            rule: String::new(),
            note: String::new(),
            layout: Layout::Reverse("itself".into()),
            goal: Goal::None,
            inputs: Vec::new(),
            scope: String::new(),
            no_errors: false,
            repl: false,
            trim: false,
            score: Score::Bytes,
        }
    }
}

impl Challenge {
    /// Whether the source is a padded block, or else text as typed.
    pub fn is_on_grid(&self) -> bool {
        self.layout.is_on_grid() || self.layout.script().is_some() && self.score == Score::Area
    }

    pub fn read(&self, source: &str) -> Result<Rc<Block>, String> {
        let block =
            if self.is_on_grid() { Block::parse(source).map_err(|it| it.to_string()) } else { Block::of_text(source) };
        block.map(Rc::new)
    }

    /// For a built-in layout.
    pub fn programs(&self, source: Rc<Block>, setup: &Setup, final_newline: bool) -> Result<Programs, String> {
        let programs = Programs::plan(&self.layout, source, setup.runs_for_each_program(&self.inputs), final_newline)?;
        self.within_limits(programs, setup)
    }

    /// From what the layout's script has made.
    pub fn written_programs(&self, source: Rc<Block>, setup: &Setup, list: Rc<[Written]>) -> Result<Programs, String> {
        self.within_limits(Programs::written(list, source), setup)
    }

    fn within_limits(&self, programs: Programs, setup: &Setup) -> Result<Programs, String> {
        let count = programs.count() as u64;
        let wrapping = count * (setup.header.len() + setup.footer.len()) as u64;
        let mut bytes = programs.bytes().saturating_add(wrapping);
        if bytes > MAX_PROGRAM_BYTES as u64 && self.takes_every_block() {
            bytes = wrapping;
        }
        check_size(count, setup.runs_for_each_program(&self.inputs), bytes).and(Ok(programs))
    }

    /// The first two challenges do, though the largest block makes more than the limit. Their layouts are built to
    /// compare with, which is too slow for every key.
    fn takes_every_block(&self) -> bool {
        self.layout == tetrominoes::layout() || self.layout == directions::layout()
    }
}
