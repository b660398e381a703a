//! The functions behind `gridgolf.js`. Lists cross to JavaScript as JSON.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::components::STYLES;
use crate::block::Block;
use crate::challenge::{Challenge, Program};

#[derive(Serialize)]
struct Listed {
    name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<char>,
    program: String,
}

fn programs(challenge: Challenge, block: &str, final_newline: bool) -> Result<String, JsError> {
    let programs = challenge.programs(Block::parse(block)?.grid(), final_newline);
    let listed = programs.into_iter().map(|Program { name, letter, text }| Listed { name, letter, program: text });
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
    Ok(crate::hangman(word, guesses)?)
}

#[wasm_bindgen]
pub fn styles() -> String {
    STYLES.to_owned()
}
