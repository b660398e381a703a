//! The languages that programs can be run in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Language {
    JavaScript,
    Fish,
    Befunge98,
    GolfScript,
    Brainfuck,
}

pub struct About {
    /// In links, attributes and the JavaScript interface.
    pub id: &'static str,
    pub name: &'static str,
    /// For an answer that is copied out: it names our implementation where others may differ from it.
    pub implementation_name: &'static str,
    pub extension: &'static str,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::JavaScript, Self::Fish, Self::Befunge98, Self::GolfScript, Self::Brainfuck];

    pub fn about(self) -> About {
        let (id, name, extension) = match self {
            Self::JavaScript => ("javascript", "JavaScript", "js"),
            Self::Fish => ("fish", "><>", "fish"),
            Self::Befunge98 => ("befunge98", "Befunge-98", "b98"),
            Self::GolfScript => ("golfscript", "GolfScript", "gs"),
            Self::Brainfuck => ("brainfuck", "Brainfuck", "b"),
        };
        let implementation_name = if self == Self::JavaScript { "JavaScript (QuickJS)" } else { name };
        About { id, name, implementation_name, extension }
    }

    /// Whether the inspector can step through a run.
    pub fn has_steps(self) -> bool {
        self != Self::JavaScript
    }

    pub fn from_id(id: &str) -> Result<Self, String> {
        crate::prose::choose("language", id, &Self::ALL.map(|language| (language.about().id, language)))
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
