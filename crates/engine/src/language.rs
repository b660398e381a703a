//! The languages that programs can be run in, a row of data each.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Language {
    JavaScript,
    Python,
    Ruby,
    Fish,
    Befunge93,
    Befunge98,
    GolfScript,
    Brainfuck,
}

/// What carries a language's programs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// An interpreter of our own, which the inspector can step through.
    Own,
    QuickJs,
    /// A download of its own, with an adapter in `static/runtimes/`.
    Runtime,
}

#[derive(Clone, Copy)]
pub struct About {
    pub language: Language,
    /// In links, attributes and the JavaScript interface.
    pub id: &'static str,
    pub name: &'static str,
    /// For an answer that is copied out: it names our implementation where others may differ from it.
    pub implementation_name: &'static str,
    pub extension: &'static str,
    pub engine: Engine,
    /// Whether it has a console, where a program's last value is shown.
    pub has_repl: bool,
}

const fn own(language: Language, id: &'static str, name: &'static str, extension: &'static str) -> About {
    About { language, id, name, implementation_name: name, extension, engine: Engine::Own, has_repl: false }
}

impl About {
    const fn run_by(self, engine: Engine, implementation_name: &'static str) -> Self {
        Self { engine, implementation_name, has_repl: true, ..self }
    }
}

/// In the order of the menu, and of `Language`.
static ROWS: &[About] = &[
    own(Language::JavaScript, "javascript", "JavaScript", "js").run_by(Engine::QuickJs, "JavaScript (QuickJS)"),
    own(Language::Python, "python", "Python", "py").run_by(Engine::Runtime, "Python 3"),
    own(Language::Ruby, "ruby", "Ruby", "rb").run_by(Engine::Runtime, "Ruby"),
    own(Language::Fish, "fish", "><>", "fish"),
    own(Language::Befunge93, "befunge93", "Befunge-93", "bf"),
    own(Language::Befunge98, "befunge98", "Befunge-98", "b98"),
    own(Language::GolfScript, "golfscript", "GolfScript", "gs"),
    own(Language::Brainfuck, "brainfuck", "Brainfuck", "b"),
];

impl Language {
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        ROWS.iter().map(|row| row.language)
    }

    pub fn about(self) -> &'static About {
        &ROWS[self as usize]
    }

    /// Whether the inspector can step through a run.
    pub fn has_steps(self) -> bool {
        self.about().engine == Engine::Own
    }

    pub fn needs_runtime(self) -> bool {
        self.about().engine == Engine::Runtime
    }

    pub fn from_id(id: &str) -> Result<Self, String> {
        crate::prose::choose("language", id, &ROWS.iter().map(|row| (row.id, row.language)).collect::<Vec<_>>())
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::from_id(&id)
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.about().id
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_finds_its_own_row() {
        for language in Language::all() {
            assert_eq!(Language::from_id(language.about().id), Ok(language));
        }
    }
}
