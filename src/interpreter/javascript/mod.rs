//! JavaScript in QuickJS: sloppy mode, and a fresh runtime with nothing of the outside in it.

mod console;
mod heap;

use std::cell::RefCell;
use std::rc::Rc;

use rquickjs::context::EvalOptions;
use rquickjs::convert::Coerced;
use rquickjs::{Context, Ctx, Function, Object, Runtime, Value};

use super::{Interpreter, Run, Stop, Symbol};
use crate::language::outcome::Limit;

/// QuickJS calls its interrupt handler once in this many calls and jumps.
const STEPS_BETWEEN_INTERRUPTS: u64 = 10_000;
const STACK_BYTES: usize = 1 << 20;
const STACK_OVERFLOWS: [&str; 2] = ["RangeError: Maximum call stack size exceeded", "SyntaxError: stack overflow"];
const MAX_MESSAGE_LENGTH: usize = 500;

/// Sends every reading of the clock through `now`.
const WATCH_CLOCK: &str = "now => {
    Date.now = () => Math.floor(now());
    Date = Date.prototype.constructor = new Proxy(Date, {
        apply: Date => new Date(now()).toString(),
        construct: (Date, given, kind) => Reflect.construct(Date, given.length ? given : [now()], kind),
    });
    globalThis.performance = (start => ({ now: () => (start ??= now(), now() - start) }))();
}";

pub struct JavaScript;

/// The run, as the runtime's callbacks share it. A limit sticks, so that `catch` cannot hide it.
struct Shared {
    run: Run,
    limit: Option<Limit>,
}

#[derive(Clone)]
struct Watch(Rc<RefCell<Shared>>);

impl Watch {
    /// Whether the program may go on after `action`.
    fn allows(&self, action: impl FnOnce(&mut Run) -> Result<(), Limit>) -> bool {
        let shared = &mut *self.0.borrow_mut();
        shared.limit = shared.limit.or_else(|| action(&mut shared.run).err());
        shared.limit.is_none()
    }

    fn with_run<T>(&self, action: impl FnOnce(&mut Run) -> T) -> T {
        action(&mut self.0.borrow_mut().run)
    }
}

impl Interpreter for JavaScript {
    fn execute(&mut self, program: &[Symbol], run: &mut Run) -> Result<(), Stop> {
        let source = program.iter().map(|symbol| symbol.read()).collect::<Result<String, _>>()?;
        run.check_time()?;
        let watch = Watch(Rc::new(RefCell::new(Shared { run: run.clone(), limit: None })));
        let ending = evaluate(source, &watch);
        let shared = watch.0.borrow();
        run.clone_from(&shared.run);
        shared.limit.map_or(ending, |limit| Err(limit.into()))
    }
}

fn evaluate(source: String, watch: &Watch) -> Result<(), Stop> {
    let runtime = Runtime::new_with_alloc(heap::Heap(watch.clone())).map_err(|_| Limit::Memory)?;
    runtime.set_max_stack_size(STACK_BYTES);
    let context = Context::full(&runtime).map_err(|_| Limit::Memory)?;
    context.with(|ctx| furnish(&ctx, watch)).map_err(|_| Limit::Memory)?;
    let watcher = watch.clone();
    let interrupt = move || !watcher.allows(|run| run.spend(STEPS_BETWEEN_INTERRUPTS).and(run.check_time()));
    runtime.set_interrupt_handler(Some(Box::new(interrupt)));

    context.with(|ctx| {
        let mut options = EvalOptions::default();
        options.strict = false;
        let last: Value = ctx.eval_with_options(source, options).map_err(|_| thrown(&ctx))?;
        ctx.drain_jobs().map_err(|_| thrown(&ctx))?;
        if last.is_number() {
            let Coerced::<String>(number) = last.get().map_err(|_| thrown(&ctx))?;
            watch.allows(|run| run.echo(number));
        }
        Ok(())
    })
}

fn furnish<'js>(ctx: &Ctx<'js>, watch: &Watch) -> rquickjs::Result<()> {
    console::install(ctx, watch)?;
    let (for_chance, for_clock) = (watch.clone(), watch.clone());
    let random = Function::new(ctx.clone(), move || for_chance.with_run(|run| run.random().f64()))?;
    ctx.globals().get::<_, Object>("Math")?.set("random", random.with_name("random")?)?;
    let now = Function::new(ctx.clone(), move || for_clock.with_run(Run::now))?;
    ctx.eval::<Function, _>(WATCH_CLOCK)?.call((now,))
}

fn thrown(ctx: &Ctx) -> Stop {
    let exception = ctx.catch();
    let text = console::plain(&exception).unwrap_or_else(|_| "an exception".to_owned());
    let text: String = text.chars().take(MAX_MESSAGE_LENGTH).collect();
    match text.as_str() {
        _ if !exception.is_error() => Stop::Error(format!("Uncaught {text}").into()),
        "InternalError: string too long" | "RangeError: invalid string length" => Limit::Memory.into(),
        "RangeError: BigInt is too large to allocate" => Limit::Memory.into(),
        overflow if STACK_OVERFLOWS.contains(&overflow) => Limit::Recursion.into(),
        _ => Stop::Error(text.into()),
    }
}
