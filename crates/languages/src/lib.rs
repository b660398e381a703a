//! The five interpreters, behind one interface.

mod befunge;
mod brainfuck;
mod fish;
mod golfscript;
mod integer;
mod javascript;
mod judging;
mod memory;
mod run;
mod sheet;
mod symbol;
#[cfg(test)]
mod tests;

pub use javascript::script;
pub use judging::{judge, lay_out, run_part};
pub use run::{Hope, Host, Run, Stop};
pub use symbol::Symbol;

use engine::language::Language;
use engine::outcome::{Budget, Outcome};

/// An interpreter keeps its buffers from one run to the next, and nothing else.
pub trait Interpreter {
    fn execute(&mut self, program: &[Symbol], run: &mut Run) -> Result<(), Stop>;
}

pub fn for_language(language: Language) -> Box<dyn Interpreter> {
    match language {
        Language::JavaScript => Box::new(javascript::JavaScript),
        Language::Fish => Box::<fish::Fish>::default(),
        Language::Befunge98 => Box::<befunge::Befunge>::default(),
        Language::GolfScript => Box::<golfscript::GolfScript>::default(),
        Language::Brainfuck => Box::<brainfuck::Brainfuck>::default(),
    }
}

/// Runs one program in a fresh interpreter.
pub fn run(language: Language, program: &str, input: &str, repl: bool, budget: Budget, host: Host) -> Outcome {
    let program: Vec<Symbol> = program.chars().map(Symbol::from).collect();
    let mut run = Run::new(budget, repl, host).with_input(input);
    let ending = for_language(language).execute(&program, &mut run);
    run.outcome(ending)
}
