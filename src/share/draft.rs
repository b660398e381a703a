//! All that a person has in the app, as it is stored between visits.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::content::{Content, Mode, Options, Round, View};

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub version: u32,
    pub view: View,
    pub block: Rc<str>,
    pub options: Options,
    pub mode: Mode,
    pub game: Round,
    /// The last word of the day, while another game is being played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Round>,
    pub streak: u32,
    pub position: Rc<str>,
    /// What opened links have displaced, oldest first.
    pub shelf: Vec<Content>,
}

impl Draft {
    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_slice(json.as_bytes()).ok().filter(|draft: &Self| draft.version == VERSION)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
