//! The functions that golfers read input with, each as its own host has it.

use std::cell::OnceCell;

use rquickjs::function::{Opt, Rest};
use rquickjs::{Ctx, Error, Function, JsLifetime, Object, Result, Type, Value};

use super::buffer::{self, Encoding};
use super::missing::{Missing, add_member};
use super::watch::{refuse, unwind, watch_of};
use crate::Run;
use engine::outcome::Limit;

pub fn install<'js>(ctx: &Ctx<'js>, missing: Missing) -> Result<()> {
    ctx.store_userdata(FileSystem(OnceCell::new())).map_err(|_| Error::Unknown)?;
    let globals = ctx.globals();
    globals.set("readline", Function::new(ctx.clone(), readline)?.with_name("readline")?)?;
    globals.set("prompt", Function::new(ctx.clone(), prompt)?.with_name("prompt")?)?;
    let require = move |ctx: Ctx<'js>, Opt(name): Opt<Value<'js>>| require(&ctx, name, missing);
    let require = Function::new(ctx.clone(), require)?.with_name("require")?;
    missing.guard(&require, &"require.")?;
    globals.set("require", require)
}

/// SpiderMonkey's shell reads bytes as Latin-1 and ends a line at a carriage return. V8's shell does neither.
fn readline(ctx: Ctx) -> Result<Value> {
    let line = read(&ctx, Run::read_line)?;
    if !line.is_ascii() || line.contains(&b'\r') {
        return Err(refuse(&ctx, "readline() of a line with a carriage return or more than ASCII; try prompt()"));
    }
    without_ending(&ctx, &line)
}

fn prompt(ctx: Ctx) -> Result<Value> {
    without_ending(&ctx, &read(&ctx, Run::read_line)?)
}

/// Null at the end of the input.
fn without_ending<'js>(ctx: &Ctx<'js>, line: &[u8]) -> Result<Value<'js>> {
    match line {
        [] => Ok(Value::new_null(ctx.clone())),
        [text @ .., b'\r', b'\n'] | [text @ .., b'\n'] | text => Encoding::Utf8.decode(ctx, text),
    }
}

/// Node.js's `fs`, once a program has asked for it.
struct FileSystem<'js>(OnceCell<Object<'js>>);

// SAFETY: `'js` is its only lifetime.
unsafe impl<'js> JsLifetime<'js> for FileSystem<'js> {
    type Changed<'to> = FileSystem<'to>;
}

/// Node.js's `require`, with only `fs.readFileSync`.
fn require<'js>(ctx: &Ctx<'js>, name: Option<Value<'js>>, missing: Missing) -> Result<Object<'js>> {
    if !matches!(name.as_ref().and_then(text_of).as_deref(), Some("fs" | "node:fs")) {
        return Err(refuse(ctx, "require of anything but \"fs\""));
    }
    let loaded = ctx.userdata::<FileSystem>().ok_or(Error::Unknown)?;
    if let Some(module) = loaded.0.get() {
        return Ok(module.clone());
    }
    let module = missing.partial_object(ctx, &"fs.")?;
    let read_file = move |ctx: Ctx<'js>, Rest(values): Rest<Value<'js>>| read_file(&ctx, &values, missing);
    add_member(&module, "readFileSync", Function::new(ctx.clone(), read_file)?.with_name("readFileSync")?)?;
    Ok(loaded.0.get_or_init(|| module).clone())
}

fn read_file<'js>(ctx: &Ctx<'js>, values: &[Value<'js>], missing: Missing) -> Result<Value<'js>> {
    if !values.first().is_some_and(is_standard_input) {
        return Err(refuse(ctx, "readFileSync of anything but 0 or \"/dev/stdin\""));
    }
    let encoding = match values.get(1) {
        Some(options) => encoding_in(options)?,
        None => None,
    };
    // What is left for a second read depends on whether the input is a file or a pipe.
    if watch_of(ctx)?.with_run(|run| run.unread_input().len() < run.input().len()) {
        return Err(refuse(ctx, "readFileSync after input has been read"));
    }
    let bytes = read(ctx, |run| run.read_bytes(usize::MAX))?;
    match encoding {
        Some(encoding) => encoding.decode(ctx, &bytes),
        None => buffer::new(ctx, &bytes, missing),
    }
}

fn is_standard_input(path: &Value) -> bool {
    path.as_number().is_some_and(|number| number.to_bits() == 0) || text_of(path).as_deref() == Some("/dev/stdin")
}

/// The options are the name of an encoding, or an object with only that.
fn encoding_in(options: &Value) -> Result<Option<Encoding>> {
    let name = match options.as_object() {
        Some(object) if options.type_of() == Type::Object && has_only_encoding(object)? => object.get("encoding")?,
        _ => options.clone(),
    };
    if name.is_undefined() || name.is_null() { Ok(None) } else { Encoding::named(&name).map(Some) }
}

fn has_only_encoding(options: &Object) -> Result<bool> {
    let keys = options.keys::<Value>().collect::<Result<Vec<_>>>()?;
    Ok(matches!(keys.as_slice(), [key] if text_of(key).as_deref() == Some("encoding")))
}

fn text_of(value: &Value) -> Option<String> {
    value.as_string()?.to_string().ok()
}

/// Copies what `take` reads, since making a JavaScript value needs the run too.
fn read(ctx: &Ctx, take: impl FnOnce(&mut Run) -> std::result::Result<&[u8], Limit>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let may_go_on = watch_of(ctx)?.allows(|run| {
        bytes.extend_from_slice(take(run)?);
        Ok(())
    });
    if may_go_on { Ok(bytes) } else { Err(unwind(ctx)) }
}
