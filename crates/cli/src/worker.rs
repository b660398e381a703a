//! The built-in interpreters and a challenge's scripts run in a second copy of this command, as the page runs them in a
//! worker. One that hangs within a single step, or crashes, then costs only that process.

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitCode, Stdio};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use engine::language::Language;
use engine::layout::Written;
use engine::outcome::{Budget, End, Limit, Outcome};
use engine::trial::Trial;
use engine::verdict::Objections;
use languages::{Host, script};
use protocol::{Reply, Request, Subject};
use search::Search;

use crate::batch::Runner;

/// How long past its time limit a worker may stay silent. It covers starting one on a busy machine.
const WATCHDOG_MARGIN: Duration = Duration::from_secs(1);
/// Many times what the interpreters' own limits on depth allow. Only the part that is used takes memory.
pub const STACK_BYTES: usize = 256 << 20;

/// The real clock, and a fresh seed.
pub fn host() -> Host {
    let clock = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() * 1000.0;
    Host { clock, seed: fastrand::u64(..) }
}

/// The worker's side: a line of JSON out for each line in. It ends with its input, even in the middle of a run, and so
/// never outlives the command.
pub fn serve() -> Result<ExitCode, String> {
    let (sender, requests) = mpsc::channel::<String>();
    let answer_all = move || {
        let mut search = None;
        requests.iter().try_for_each(|request| {
            let reply = Request::from_json(&request).and_then(|request| reply_to(request, &mut search));
            writeln!(io::stdout(), "{}", reply.unwrap_or_else(Reply::Refusal).to_json())
        })
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(answer_all).map_err(|error| error.to_string())?;
    for request in io::stdin().lines().map_while(Result::ok) {
        sender.send(request).map_err(|_| "An interpreter crashed.")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn reply_to(request: Request, search: &mut Option<Search>) -> Result<Reply, String> {
    Ok(match request {
        Request::Run { language, program, input, repl, budget } => {
            Reply::Outcome(languages::run(language, &program, &input, repl, budget, host()))
        }
        Request::LayOut { script, source } => Reply::Programs(script::lay_out(&script, &source, host())?),
        Request::Object { subject, outcomes } => {
            Reply::Objections(script::object(&subject.lay_out()?, &outcomes, host())?)
        }
        Request::Search(errand) => Reply::Report(search.insert(Search::new(*errand, host())?).report()),
        Request::SearchOn { one_candidate } => {
            Reply::Report(search.as_mut().ok_or("No search has been started.")?.go_on(one_candidate))
        }
        _ => return Err("The command’s worker does not serve this request.".to_owned()),
    })
}

/// Why a request got no reply.
pub enum Silence {
    Hung,
    Died,
}

/// The command's side. Its process starts with the first request, and again after a death.
#[derive(Default)]
pub struct Worker(Option<Process>);

impl Worker {
    pub fn lay_out(&mut self, script: &str, source: &str) -> Result<Vec<Written>, String> {
        let request = Request::LayOut { script: script.to_owned(), source: source.to_owned() };
        match self.ask(&request, Budget::FULL)? {
            Reply::Programs(written) => Ok(written),
            other => Err(script_failure("layout", other)),
        }
    }

    pub fn object(&mut self, trial: &Trial, outcomes: &[Option<Rc<Outcome>>]) -> Result<Objections, String> {
        let request = Request::Object { subject: Subject::of(trial), outcomes: outcomes.to_vec() };
        match self.ask(&request, Budget::FULL)? {
            Reply::Objections(objections) => Ok(objections),
            other => Err(script_failure("goal", other)),
        }
    }

    /// If the process hangs or dies, the reply is an outcome that says so.
    fn ask(&mut self, request: &Request, budget: Budget) -> Result<Reply, String> {
        Ok(match self.ask_within(request, Duration::from_millis(budget.millis.into()) + WATCHDOG_MARGIN)? {
            Ok(reply) => reply,
            Err(Silence::Hung) => Reply::Outcome(Outcome::limited(Limit::Time, budget)),
            Err(Silence::Died) => {
                Reply::Outcome(Outcome::ended(End::Unsupported, "The interpreter crashed.".to_owned()))
            }
        })
    }

    /// The outer error is no fault of a program's.
    pub fn ask_within(&mut self, request: &Request, patience: Duration) -> Result<Result<Reply, Silence>, String> {
        let failure = |error: io::Error| format!("Cannot start the interpreter’s process: {error}.");
        let mut process = self.0.take().map_or_else(Process::start, Ok).map_err(failure)?;
        let request = serde_json::to_string(request).map_err(|error| error.to_string())?;
        writeln!(process.requests, "{request}").map_err(failure)?;
        Ok(match process.replies.recv_timeout(patience) {
            Ok(reply) => {
                self.0 = Some(process);
                Ok(reply)
            }
            Err(RecvTimeoutError::Timeout) => Err(Silence::Hung),
            Err(RecvTimeoutError::Disconnected) => Err(Silence::Died),
        })
    }
}

fn script_failure(role: &str, reply: Reply) -> String {
    match reply {
        Reply::Refusal(reason) => reason,
        Reply::Outcome(Outcome { error: Some(cause), .. }) => format!("The {role}’s script was stopped. {cause}"),
        _ => format!("The {role}’s script gave no result."),
    }
}

/// Runs programs in a built-in language.
pub struct Interpreter {
    pub worker: Worker,
    pub language: Language,
    pub repl: bool,
    pub budget: Budget,
}

impl Runner for Interpreter {
    fn run(&mut self, code: &str, input: &str) -> Result<Outcome, String> {
        let Self { language, repl, budget, .. } = *self;
        let request = Request::Run { language, program: code.to_owned(), input: input.to_owned(), repl, budget };
        match self.worker.ask(&request, budget)? {
            Reply::Outcome(outcome) => Ok(outcome),
            Reply::Refusal(reason) => Err(reason),
            _ => Err("The interpreter gave no outcome.".to_owned()),
        }
    }
}

struct Process {
    child: Child,
    requests: io::PipeWriter,
    replies: Receiver<Reply>,
}

impl Process {
    fn start() -> io::Result<Self> {
        let ((its_input, requests), (output, its_output)) = (io::pipe()?, io::pipe()?);
        let mut command = Command::new(env::current_exe()?);
        // In a group of its own it is not ended by Ctrl-C, which a search would count as a program's doing.
        command.arg("worker").process_group(0);
        let child = command.stdin(its_input).stdout(its_output).stderr(Stdio::null()).spawn()?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            let lines = BufReader::new(output).lines();
            lines.map_while(|line| serde_json::from_str(&line.ok()?).ok()).try_for_each(|reply| sender.send(reply).ok())
        });
        Ok(Self { child, requests, replies })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
