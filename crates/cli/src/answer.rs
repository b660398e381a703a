//! From the arguments that all subcommands share to a challenge, a source and its setup.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use engine::block::unify_line_endings;
use engine::challenge::{Challenge, ChallengeId};
use engine::language::Language;
use engine::layout::Programs;
use engine::setup::Setup;
use engine::trial::Case;
use formats::content::{Content, Entry, Options, View};
use formats::link::{self, Route};

use crate::worker::Worker;
use crate::{catalogue, files};

#[derive(clap::Args)]
pub struct AnswerArguments {
    /// directions, tetrominoes, the number of a catalogue challenge, a JSON file with your own, or a Gridgolf link
    challenge: String,
    /// The source, or - for standard input. A link brings its own
    file: Option<PathBuf>,
    /// End each tetromino program with a line break
    #[arg(long)]
    final_newline: bool,
    /// An input in place of the challenge's samples. Repeat it for more
    #[arg(long = "input", value_name = "TEXT", allow_hyphen_values = true)]
    inputs: Vec<String>,
    /// Code that stands before each program, and is neither transformed nor scored
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    header: Option<String>,
    /// The same, after each program
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    footer: Option<String>,
}

/// A source, with all that decides which programs it makes.
pub struct Answer {
    pub id: ChallengeId,
    pub challenge: Rc<Challenge>,
    pub source: Rc<str>,
    pub final_newline: bool,
    pub setup: Rc<Setup>,
    /// The one that a link names.
    pub language: Option<Language>,
}

impl AnswerArguments {
    /// A file and the flags win over what a link holds.
    pub fn read(&self) -> Result<Answer, String> {
        self.read_with(None)
    }

    /// `given` is a source that takes the file's place.
    pub fn read_with(&self, given: Option<&str>) -> Result<Answer, String> {
        let (entry, has_source) = entry_of(&self.challenge)?;
        let mut challenge = match (entry.challenge, entry.rules) {
            (ChallengeId::Own, Some(rules)) => rules,
            (ChallengeId::Own, None) => return Err("An own challenge needs its JSON file, or a link to it.".to_owned()),
            (id, _) => catalogue::challenge(id)?,
        };
        let source = match (given, &self.file) {
            (Some(source), _) => source.into(),
            (_, Some(file)) => files::read_text(file)?.into(),
            _ if has_source => unify_line_endings(&entry.text).into(),
            _ => return Err("Name the source’s file after the challenge, or - for standard input.".to_owned()),
        };
        if self.final_newline && entry.challenge != ChallengeId::Tetrominoes {
            return Err("Only tetrominoes takes --final-newline.".to_owned());
        }
        if !self.inputs.is_empty() && challenge.inputs.is_empty() {
            if entry.challenge != ChallengeId::Own {
                return Err("This challenge’s input is empty, so it takes no --input.".to_owned());
            }
            Rc::make_mut(&mut challenge).inputs.clone_from(&self.inputs);
        }
        Ok(Answer {
            id: entry.challenge,
            challenge,
            source,
            final_newline: self.final_newline
                || entry.options.final_newline && entry.challenge == ChallengeId::Tetrominoes,
            setup: Rc::new(self.setup_over(&entry.setup)),
            language: entry.options.language,
        })
    }

    fn setup_over(&self, linked: &Setup) -> Setup {
        Setup {
            inputs: if self.inputs.is_empty() { &linked.inputs } else { &self.inputs }.clone(),
            header: self.header.as_ref().unwrap_or(&linked.header).clone(),
            footer: self.footer.as_ref().unwrap_or(&linked.footer).clone(),
        }
    }
}

impl Answer {
    pub fn case(&self, language: Language) -> Case {
        Case {
            challenge: self.challenge.clone(),
            language,
            block: self.source.clone(),
            final_newline: self.final_newline,
            setup: self.setup.clone(),
        }
    }

    pub fn programs(&self) -> Result<Programs, String> {
        let block = self.challenge.read(&self.source)?;
        match self.challenge.layout.script().filter(|_| block.grid().area() > 0) {
            Some(script) => {
                let written = Worker::default().lay_out(script, &self.source)?;
                self.challenge.written_programs(block, &self.setup, written.into())
            }
            None => self.challenge.programs(block, &self.setup, self.final_newline),
        }
    }
}

/// What the first argument stands for, and whether that includes a source.
fn entry_of(argument: &str) -> Result<(Entry, bool), String> {
    let blank = |id| Entry::new(id, "".into(), Options::default());
    if let Ok(id) = argument.parse() {
        return Ok((blank(id), false));
    }
    let path = Path::new(argument);
    if let Some((_, fragment)) = argument.split_once('#').filter(|_| !path.exists()) {
        return match link::decode(fragment.trim()).map_err(|error| error.to_string())? {
            Route::Content(Content::Block(entry)) => Ok((entry, true)),
            Route::View(View::Challenge(id)) => Ok((blank(id), false)),
            _ => Err("This link holds no challenge. Take one from “Copy link” in the app.".to_owned()),
        };
    }
    if !path.exists() && path.extension().is_none_or(|extension| extension != "json") {
        return Err(ChallengeId::unknown(argument)
            + " `gridgolf --help` lists them. A JSON file or a Gridgolf link will do too.");
    }
    let rules = serde_json::from_str(&files::read_text(path)?);
    let rules = rules.map_err(|error| {
        format!("“{argument}” is not a challenge: {error}. The challenge comes first, and the source’s file second.")
    })?;
    Ok((Entry { rules: Some(rules), ..blank(ChallengeId::Own) }, false))
}
