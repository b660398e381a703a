//! `gridgolf judge`

use std::process::ExitCode;
use std::rc::Rc;

use engine::language::Language;
use engine::outcome::Budget;
use engine::trial::Trial;
use engine::verdict::{Findings, Verdict};
use formats::command::runner;
use formats::judgement::judgement;

use crate::answer::{Answer, AnswerArguments};
use crate::batch::{self, Runner};
use crate::shell::{self, Shell};
use crate::worker::{Interpreter, Worker};
use crate::{NOT_VALID, files, process, report, terminal};

/// Longer than a built-in language's limit, since it has to cover a compiler too.
const COMMAND_MILLIS: u32 = 10_000;
/// A day. In milliseconds it fits a budget with room to spare.
const MAX_SECONDS: i64 = 24 * 60 * 60;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    answer: AnswerArguments,
    /// A built-in language, such as javascript or fish. A link brings its own
    #[arg(long, value_name = "ID", value_parser = Language::from_id)]
    language: Option<Language>,
    /// A shell command that runs one program, with {} for its file, as in 'perl {}'. It is not sandboxed
    #[arg(long, value_name = "COMMAND", conflicts_with = "language")]
    run: Option<String>,
    /// The extension of that file
    #[arg(long, value_parser = files::parse_extension)]
    extension: Option<String>,
    /// The time that each run may take [default: 10 with --run, or else 2]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=MAX_SECONDS))]
    time_limit: Option<u32>,
    /// Print the verdict and all runs as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    fn budget(&self, usual_millis: u32) -> Budget {
        Budget { millis: self.time_limit.map_or(usual_millis, |seconds| seconds * 1000), ..Budget::FULL }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, String> {
    let answer = arguments.answer.read()?;
    let verdict = match &arguments.run {
        Some(template) => {
            let shell = Shell::new(template, arguments.extension.as_deref(), arguments.budget(COMMAND_MILLIS))?;
            process::catch_interrupts()?;
            // A case needs a language, but only an interpreter would read it.
            let verdict = judge(&answer, Language::JavaScript, || shell.clone())?;
            shell::check_started(&verdict)?;
            verdict
        }
        None => {
            let language = built_in(arguments.language.or(answer.language))?;
            let (repl, budget) = (answer.challenge.repl, arguments.budget(Budget::FULL.millis));
            judge(&answer, language, || Interpreter { worker: Worker::default(), language, repl, budget })?
        }
    };
    if arguments.json {
        terminal::print_json(&judgement(&verdict))?;
    } else {
        terminal::print(&report::table(&verdict))?;
    }
    Ok(if verdict.is_valid() { ExitCode::SUCCESS } else { NOT_VALID.into() })
}

/// The language, if the command can run it by itself.
pub fn built_in(language: Option<Language>) -> Result<Language, String> {
    let language = language.ok_or("Name a built-in language with --language, or a command as in --run 'perl {}'.")?;
    if !language.needs_runtime() {
        return Ok(language);
    }
    let about = language.about();
    let (run, _) = runner(about.id);
    Err(format!(
        "{} is built into the app only. To judge with your own, use: --run '{run}' --extension {}\n\
        That assumes no REPL, so each program has to print.",
        about.name, about.extension
    ))
}

fn judge<R: Runner>(answer: &Answer, language: Language, new_runner: impl Fn() -> R) -> Result<Verdict, String> {
    let trial = Trial::new(answer.case(language), Rc::new(answer.programs()?))?;
    let mut findings = Findings::of(batch::run_all(&trial, new_runner)?);
    if answer.challenge.goal.script().is_some() && trial.runs() > 0 {
        findings.objections = Some(Ok(Worker::default().object(&trial, &findings.outcomes)?));
    }
    Ok(Verdict::new(trial, findings))
}
