//! The challenges that go by an id.

use std::rc::Rc;

use engine::catalogue::{Catalogue, Question};
use engine::challenge::{Challenge, ChallengeId};
use include_dir::{Dir, File, include_dir};

static DATA_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../static/challenges");

pub fn challenge(id: ChallengeId) -> Result<Rc<Challenge>, String> {
    if let Some(question) = Catalogue::default().get(id) {
        return Ok(question.challenge.clone());
    }
    let text = DATA_FILES.get_file(format!("{id}.toml")).and_then(File::contents_utf8);
    let text = text.ok_or_else(|| ChallengeId::unknown(&id.to_string()))?;
    let question: Question = toml::from_str(text).map_err(|error| format!("Challenge {id} is damaged: {error}"))?;
    Ok(question.challenge)
}

/// A line for each, with its id and its title.
pub fn listing() -> String {
    let listed = DATA_FILES.files().filter_map(|file| file.path().file_stem()?.to_str()?.parse().ok());
    let line = |id: ChallengeId| Some(format!("  {:<13}{}\n", id.to_string(), challenge(id).ok()?.title));
    let lines = [ChallengeId::Directions, ChallengeId::Tetrominoes].into_iter().chain(listed).filter_map(line);
    format!("Challenges:\n{}", lines.collect::<String>())
}
