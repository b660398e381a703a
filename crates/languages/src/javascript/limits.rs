//! Tells the errors that QuickJS throws at its own limits from those that any engine would throw.
//!
//! A program can catch either kind, so each error is looked at when it is made.

use std::mem::MaybeUninit;

use rquickjs::atom::PredefinedAtom;
use rquickjs::object::{Accessor, Property};
use rquickjs::{Ctx, Function, Object, Result, Value, qjs};

use super::watch::{Watch, refuse};
use super::{site, syntax};
use crate::Stop;
use engine::outcome::Limit;

const MEMORY: Stop = Stop::Limit(Limit::Memory);
const RECURSION: Stop = Stop::Limit(Limit::Recursion);
const VARIABLES: Stop = Stop::Unsupported("more than 65,535 variables in a function");
const ARGUMENTS: Stop = Stop::Unsupported("more than 65,535 arguments");
const PATTERN: Stop = Stop::Unsupported("a regular expression that is too complex for QuickJS");
const CODE: Stop = Stop::Unsupported("code that QuickJS cannot compile");
/// Longer than any message that we look for. A program can make its own as long as it likes.
const MAX_KNOWN_MESSAGE_BYTES: usize = 64;

/// How each such message starts, in `quickjs.c` and `libregexp.c`. Go through those again after an update.
const LIMITS: [(&str, Stop); 31] = [
    ("Maximum call stack size exceeded", RECURSION),
    // This one is about the operands of one function, and so comes before the one about patterns.
    ("stack overflow (op=", CODE),
    ("stack overflow", RECURSION),
    ("out of memory", MEMORY),
    ("string too long", MEMORY),
    ("invalid string length", MEMORY),
    ("invalid array buffer length", MEMORY),
    ("invalid max array buffer length", MEMORY),
    ("too many properties", MEMORY),
    ("input too large", MEMORY),
    ("output too large", MEMORY),
    ("BigInt is too large", Stop::Unsupported("a BigInt of more than 2²⁰ bits")),
    ("too many arguments in function call", ARGUMENTS),
    ("Too many arguments in function call", ARGUMENTS),
    ("too many parameters", ARGUMENTS),
    ("too many variables", VARIABLES),
    ("too many closure variables", VARIABLES),
    ("too many captured variables", VARIABLES),
    ("too many captures", PATTERN),
    ("too many named groups", PATTERN),
    ("too many imbricated quantifiers", PATTERN),
    ("too many ranges", PATTERN),
    ("corrupted bytecode", PATTERN),
    ("inconsistent stack size", CODE),
    ("inconsistent catch position", CODE),
    ("stack underflow", CODE),
    ("bytecode buffer overflow", CODE),
    ("invalid opcode", CODE),
    ("nip_catch", CODE),
    ("too complicated destructuring expression", CODE),
    ("could not load module", Stop::Unsupported("import")),
];

/// QuickJS hands each new error to `Error.prepareStackTrace`, and can call a Rust function even when the stack is
/// full. The hook and the traces that it spoils are then put out of the program's reach.
pub fn watch_errors<'js>(ctx: &Ctx<'js>, watch: &Watch) -> Result<()> {
    let errors: Object = ctx.globals().get(PredefinedAtom::Error)?;
    let watch = watch.clone();
    let trace = |ctx: Ctx<'js>| -> Result<()> { Err(refuse(&ctx, "stack traces")) };
    let frames = if watch.with_run(|run| run.places_errors()) { site::FRAMES } else { 0 };
    let hook = move |error: Value<'js>, frames: Value<'js>| {
        examine(&error, &watch);
        if let Some(stop) = message_of(&error).and_then(|message| syntax::doubt_in_unseen_code(&message)) {
            watch.stop(stop);
        }
        site::note(&error, frames, &watch);
        if let Some(error) = error.as_object() {
            // In V8 the trace is the error's own property. This fails only if the run is out of memory, and so over.
            let _ = error.prop("stack", Accessor::new_get(trace).configurable());
        }
        // With no trace at all, QuickJS would ask again in each frame that the error leaves.
        ""
    };
    errors.set("prepareStackTrace", Function::new(ctx.clone(), hook)?)?;
    errors.set("stackTraceLimit", frames)?;

    errors.prop("prepareStackTrace", Accessor::new(trace, trace))?;
    errors.set("captureStackTrace", Function::new(ctx.clone(), trace)?)?;
    errors.prop("stackTraceLimit", Property::from(10).writable().configurable())?;
    errors.get::<_, Object>(PredefinedAtom::Prototype)?.prop("stack", Accessor::new_get(trace).configurable())
}

/// Stops the run if `thrown` stands for one of QuickJS's limits.
pub fn examine(thrown: &Value, watch: &Watch) {
    let Some(message) = message_of(thrown) else { return };
    if let Some((_, stop)) = LIMITS.iter().find(|(start, _)| message.starts_with(start)) {
        watch.stop(stop.clone());
    }
}

/// The start of an error's message, which is all that tells QuickJS's own apart.
pub fn message_of(thrown: &Value) -> Option<String> {
    let message = own_message(thrown)?.to_cstring().ok()?;
    let bytes = message.as_bytes();
    Some(String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_KNOWN_MESSAGE_BYTES)]).into())
}

/// Runs none of the program's getters, which a plain `get` would.
fn own_message<'js>(thrown: &Value<'js>) -> Option<rquickjs::String<'js>> {
    if !thrown.is_error() {
        return None;
    }
    let (ctx, key) = (thrown.ctx(), PredefinedAtom::Message as qjs::JSAtom);
    let mut found = MaybeUninit::uninit();
    // SAFETY: an error is an object. A result of 1 means that `found` is filled with three values that are ours to free.
    let [message, _getter, _setter] = unsafe {
        if qjs::JS_GetOwnProperty(ctx.as_raw().as_ptr(), found.as_mut_ptr(), thrown.as_raw(), key) != 1 {
            return None;
        }
        let found = found.assume_init();
        [found.value, found.getter, found.setter].map(|raw| Value::from_raw(ctx.clone(), raw))
    };
    message.into_string()
}
