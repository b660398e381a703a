//! The functions behind `gridgolf.js` that take a challenge and a source.

use std::pin::pin;
use std::rc::Rc;

use engine::block::unify_line_endings;
use engine::catalogue::Catalogue;
use engine::challenge::{Challenge, ChallengeId};
use engine::language::Language;
use engine::layout::Programs;
use engine::setup::Setup;
use engine::trial::{Case, Trial};
use engine::verdict::{Findings, Verdict};
use formats::judgement::judgement;
use futures::future::{Either, select};
use js_sys::{Function, Promise};
use protocol::query::{Query, Strategy};
use protocol::space::Space;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::exports::{NamedProgram, refusal};
use super::searcher::Searcher;
use super::{catalogue, runner, runtime};

#[wasm_bindgen]
pub struct Job {
    id: ChallengeId,
    /// `None` for one that needs the catalogue.
    at_hand: Option<Rc<Challenge>>,
    source: Rc<str>,
    final_newline: bool,
    setup: Rc<Setup>,
}

#[wasm_bindgen]
impl Job {
    /// `own` is the JSON of an own challenge.
    #[wasm_bindgen(constructor)]
    pub fn new(
        id: &str,
        own: Option<String>,
        source: &str,
        final_newline: bool,
        inputs: Vec<String>,
        header: String,
        footer: String,
    ) -> Result<Self, JsError> {
        let id = id.parse().map_err(refusal)?;
        let at_hand = match own.map(|json| serde_json::from_slice(json.as_bytes())) {
            Some(Err(error)) => return Err(refusal(format!("That is not a challenge: {error}."))),
            Some(Ok(own)) if inputs.is_empty() => Some(Rc::new(own)),
            Some(Ok(own)) => Some(Rc::new(Challenge { inputs: inputs.clone(), ..own })),
            None => Catalogue::default().get(id).map(|question| question.challenge.clone()),
        };
        let (source, setup) = (unify_line_endings(source).into(), Rc::new(Setup { inputs, header, footer }));
        Ok(Self { id, at_hand, source, final_newline: final_newline && id == ChallengeId::Tetrominoes, setup })
    }

    pub async fn programs(self) -> Result<String, JsError> {
        let (_, programs) = self.lay_out().await.map_err(refusal)?;
        let named = |index| NamedProgram { name: programs.name(index), letter: None, program: programs.text(index) };
        Ok(serde_json::to_string(&(0..programs.count()).map(named).collect::<Vec<_>>())?)
    }

    pub async fn judge(self, language: String) -> Result<String, JsError> {
        let language = Language::from_id(&language).map_err(refusal)?;
        let (challenge, programs) = self.lay_out().await.map_err(refusal)?;
        let trial = Trial::new(self.case(challenge, language), Rc::new(programs)).map_err(refusal)?;
        let findings = match trial.runs() {
            0 => Findings::of([]),
            _ => {
                runtime::load(language).await.map_err(refusal)?;
                runner::judge(&trial, 0, &|_| {}).await.map_err(refusal)?
            }
        };
        Ok(serde_json::to_string(&judgement(&Verdict::new(trial, findings)))?)
    }

    /// Refuses at once what it can, which is all but a challenge that needs the catalogue.
    pub fn search(self, language: &str, alphabet: String, seed: u32, strategy: &str) -> Result<PlannedSearch, JsError> {
        let language = Language::from_id(language).map_err(refusal)?;
        let strategy = Strategy::from_id(strategy).map_err(refusal)?;
        let search = PlannedSearch { job: self, language, alphabet, seed, strategy };
        if let Some(challenge) = &search.job.at_hand {
            search.space(challenge.clone()).map_err(refusal)?;
        }
        Ok(search)
    }
}

impl Job {
    async fn challenge(&self) -> Result<Rc<Challenge>, String> {
        let challenge = match &self.at_hand {
            Some(challenge) => Some(challenge.clone()),
            None => catalogue::load().await?.get(self.id).map(|question| question.challenge.clone()),
        };
        let challenge = challenge.ok_or_else(|| ChallengeId::unknown(&self.id.to_string()))?;
        if challenge.inputs.is_empty() && self.setup.inputs.iter().any(|input| !input.is_empty()) {
            return Err("This challenge’s input is empty, so it takes no inputs.".to_owned());
        }
        Ok(challenge)
    }

    async fn lay_out(&self) -> Result<(Rc<Challenge>, Programs), String> {
        let challenge = self.challenge().await?;
        let block = challenge.read(&self.source)?;
        let programs = match challenge.layout.script().filter(|_| block.grid().area() > 0) {
            Some(script) => {
                challenge.written_programs(block, &self.setup, runner::lay_out(script, &self.source).await?)?
            }
            None => challenge.programs(block, &self.setup, self.final_newline)?,
        };
        Ok((challenge, programs))
    }

    fn case(&self, challenge: Rc<Challenge>, language: Language) -> Case {
        Case {
            challenge,
            language,
            block: self.source.clone(),
            final_newline: self.final_newline,
            setup: self.setup.clone(),
        }
    }
}

#[wasm_bindgen]
pub struct PlannedSearch {
    job: Job,
    language: Language,
    alphabet: String,
    seed: u32,
    strategy: Strategy,
}

#[wasm_bindgen]
impl PlannedSearch {
    /// Gives each find to `take` and waits for its promise, until the space is covered or `stopped` settles.
    pub async fn run(self, take: Function, stopped: Promise) -> Result<(), JsValue> {
        match select(pin!(self.hand_over(&take)), JsFuture::from(stopped)).await {
            Either::Left((ending, _)) => ending,
            Either::Right(_) => Ok(()),
        }
    }
}

impl PlannedSearch {
    fn space(&self, challenge: Rc<Challenge>) -> Result<Space, String> {
        let usual = Query::new(self.job.case(challenge, self.language));
        Space::new(Query { alphabet: self.alphabet.clone(), strategy: self.strategy, ..usual })
    }

    async fn hand_over(&self, take: &Function) -> Result<(), JsValue> {
        let space = self.job.challenge().await.and_then(|challenge| self.space(challenge)).map_err(refusal)?;
        runtime::load(self.language).await.map_err(refusal)?;
        let mut searcher = Searcher::new(&space, self.seed);
        // In order. Two workers that anneal may find the same block.
        let mut given: Vec<String> = Vec::new();
        while let Some(report) = searcher.next().await.map_err(refusal)? {
            for block in report.found.into_iter().flatten() {
                match given.binary_search(&block) {
                    Ok(_) => continue,
                    Err(place) if self.strategy == Strategy::Anneal => given.insert(place, block.clone()),
                    Err(_) => {}
                }
                JsFuture::from(Promise::from(take.call1(&JsValue::NULL, &block.into())?)).await?;
            }
        }
        Ok(())
    }
}
