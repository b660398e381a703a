//! Valid blocks to start from. docs/examples.md says how they were found.

use serde::Serialize;

use crate::challenge::Challenge;
use crate::judge::Case;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Example {
    pub challenge: Challenge,
    pub language: Language,
    pub block: &'static str,
    pub about: &'static str,
}

impl Example {
    pub fn first_of(challenge: Challenge) -> &'static Self {
        EXAMPLES.iter().find(|example| example.challenge == challenge).unwrap_or(&EXAMPLES[0])
    }

    pub fn case(&self) -> Case {
        Case { challenge: self.challenge, language: self.language, block: self.block.into(), final_newline: false }
    }
}

pub static EXAMPLES: [Example; 1] =
    [Example { challenge: Challenge::Directions, language: Language::JavaScript, block: "1", about: "" }];
