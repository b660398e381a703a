//! The functions behind `gridgolf.js`. Lists cross to JavaScript as JSON.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::components::STYLES;
use super::runner;
use engine::block::Block;
use engine::challenge::{Challenge, Program};
use engine::examples::EXAMPLES;
use engine::judge::{Case, Mark, Verdict};
use engine::language::Language;
use engine::outcome::{Budget, Outcome};
use engine::prose::choose;
use protocol::Request;
use protocol::progress::Report;
use protocol::space::{Query, Space};

#[derive(Serialize)]
struct Listed {
    name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<char>,
    program: String,
}

fn programs(challenge: Challenge, block: &str, final_newline: bool) -> Result<String, JsError> {
    let programs = challenge.programs(Block::parse(block)?.grid(), final_newline);
    let listed = programs.into_iter().map(|Program { name, letter, text, .. }| Listed { name, letter, program: text });
    Ok(serde_json::to_string(&listed.collect::<Vec<_>>())?)
}

#[wasm_bindgen]
pub fn directions(block: &str) -> Result<String, JsError> {
    programs(Challenge::Directions, block, false)
}

#[wasm_bindgen]
pub fn tetrominoes(block: &str, final_newline: bool) -> Result<String, JsError> {
    programs(Challenge::Tetrominoes, block, final_newline)
}

#[wasm_bindgen]
pub fn hangman(word: &str, guesses: &str) -> Result<String, JsError> {
    Ok(engine::hangman(word, guesses)?)
}

#[wasm_bindgen]
pub fn examples() -> Result<String, JsError> {
    Ok(serde_json::to_string(&EXAMPLES[..])?)
}

/// `steps` is a count that JavaScript has checked.
#[wasm_bindgen]
pub async fn run(language: String, program: String, repl: bool, steps: Option<f64>) -> Result<String, JsError> {
    let language = Language::from_id(&language).map_err(refusal)?;
    let budget = steps.map_or(Budget::FULL, |steps| Budget::of_steps(steps as u64));
    Ok(serde_json::to_string(&runner::run(&Request::Run { language, program, repl, budget }, budget).await?)?)
}

#[derive(Serialize)]
struct Judgement {
    valid: bool,
    area: usize,
    summary: String,
    runs: Vec<JudgedRun>,
}

#[derive(Serialize)]
struct JudgedRun {
    name: &'static str,
    ok: bool,
    outcome: Option<Outcome>,
}

#[wasm_bindgen]
pub async fn judge(challenge: String, language: String, block: String, final_newline: bool) -> Result<String, JsError> {
    let case = case(&challenge, &language, &block, final_newline)?;
    let block = Block::parse(&block)?;
    let area = block.grid().area();
    let outcomes = if area == 0 { Vec::new() } else { runner::judge(&case, 0, &|_| {}).await? };
    let Verdict { marks, is_valid, summary, .. } = Verdict::new(case.challenge, &block, &outcomes);
    let runs = (case.challenge.names().into_iter().zip(marks).zip(outcomes))
        .map(|((name, mark), outcome)| JudgedRun { name, ok: mark == Mark::Right, outcome })
        .collect();
    let summary = if area == 0 { "The block is empty.".to_owned() } else { summary };
    Ok(serde_json::to_string(&Judgement { valid: is_valid, area, summary, runs })?)
}

/// Checks a search, and gives it as the workers take it.
#[wasm_bindgen]
pub fn query(
    challenge: &str,
    language: &str,
    template: &str,
    alphabet: String,
    final_newline: bool,
) -> Result<String, JsError> {
    let query = Query { case: case(challenge, language, template, final_newline)?, alphabet };
    Space::new(query.clone()).map_err(refusal)?;
    Ok(serde_json::to_string(&query)?)
}

/// The blocks in a worker's reply to a search.
#[wasm_bindgen]
pub fn finds(reply: &JsValue) -> Result<Vec<String>, JsError> {
    Ok(runner::parse::<Report>(reply)?.found.into_iter().flatten().collect())
}

fn case(challenge: &str, language: &str, block: &str, final_newline: bool) -> Result<Case, JsError> {
    let challenges = [Challenge::Directions, Challenge::Tetrominoes].map(|challenge| (challenge.id(), challenge));
    let challenge = choose("challenge", challenge, &challenges).map_err(refusal)?;
    Ok(Case { challenge, language: Language::from_id(language).map_err(refusal)?, block: block.into(), final_newline })
}

fn refusal(message: String) -> JsError {
    JsError::new(&message)
}

#[wasm_bindgen]
pub fn styles() -> String {
    STYLES.to_owned()
}
