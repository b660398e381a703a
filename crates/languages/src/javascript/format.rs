//! Values as Node.js's `console.log` shows them.

use rquickjs::convert::Coerced;
use rquickjs::{Ctx, Error, Function, JsLifetime, Object, Result, Type, Value};

use super::line::Line;
use super::watch::refuse;

/// How much of an array or an object is shown, as in Node.js.
const MAX_DEPTH: usize = 2;
const MAX_ITEMS: usize = 100;

/// The built-ins that formats need, taken before the program can assign to their names.
struct Originals<'js> {
    parse_int: Function<'js>,
    parse_float: Function<'js>,
}

// SAFETY: `'js` is its only lifetime.
unsafe impl<'js> JsLifetime<'js> for Originals<'js> {
    type Changed<'to> = Originals<'to>;
}

pub fn keep_originals(ctx: &Ctx) -> Result<()> {
    let globals = ctx.globals();
    let originals = Originals { parse_int: globals.get("parseInt")?, parse_float: globals.get("parseFloat")? };
    ctx.store_userdata(originals).map_err(|_| Error::Unknown)?;
    Ok(())
}

pub fn log(line: &mut Line, values: &[Value]) -> Result<()> {
    let mut rest = values;
    if let [first, _, ..] = values
        && let Some(pattern) = first.as_string()
    {
        rest = fill(line, pattern.clone().to_cstring()?.as_bytes(), &values[1..])?;
        if !rest.is_empty() {
            line.push(" ")?;
        }
    }
    line.push_all(rest, " ", |line, value| inspect(line, value, 0))
}

/// Puts values in the place of `%s`, `%d` and their like, and returns those that are left.
fn fill<'a, 'js>(line: &mut Line, mut pattern: &[u8], mut values: &'a [Value<'js>]) -> Result<&'a [Value<'js>]> {
    while let Some(at) = pattern.iter().position(|&byte| byte == b'%') {
        line.push(&pattern[..at])?;
        pattern = &pattern[at + 1..];
        match (pattern, values) {
            ([b'%', after @ ..], _) => {
                line.push("%")?;
                pattern = after;
            }
            ([kind, after @ ..], [value, others @ ..]) if b"sdifjoOc".contains(kind) => {
                convert(line, *kind, value)?;
                (pattern, values) = (after, others);
            }
            _ => line.push("%")?,
        }
    }
    line.push(pattern)?;
    Ok(values)
}

fn convert<'js>(line: &mut Line, kind: u8, value: &Value<'js>) -> Result<()> {
    let ctx = value.ctx();
    match (kind, value.type_of()) {
        (b'c', _) => Ok(()),
        (b'd' | b'i', Type::BigInt) => inspect(line, value, 0),
        (b'd' | b'i' | b'f', Type::Symbol) => line.push("NaN"),
        (b'd', _) => inspect(line, &Value::new_float(ctx.clone(), value.get::<Coerced<f64>>()?.0), 0),
        (b'i' | b'f', _) => {
            let originals = ctx.userdata::<Originals>().ok_or(Error::Unknown)?;
            let parse = if kind == b'i' { &originals.parse_int } else { &originals.parse_float };
            inspect(line, &parse.call((value.clone(),))?, 0)
        }
        (b'j', _) => json(line, value),
        (b's', Type::Function | Type::Constructor) => line.push_plain(value),
        // Node.js chooses between `toString` and its own layout by the name of the class that has the method.
        (b's', _) if value.is_object() => Err(refuse(ctx, "%s with an object")),
        (b's', _) => inspect(line, value, 0),
        _ => inspect(line, value, 1),
    }
}

fn json(line: &mut Line, value: &Value) -> Result<()> {
    let ctx = value.ctx();
    match ctx.json_stringify(value.clone()) {
        Ok(Some(text)) => line.push_plain(&text),
        Ok(None) => line.push("undefined"),
        Err(_) => {
            let thrown = ctx.catch();
            let message = thrown.as_exception().and_then(|error| error.message());
            if message.as_deref() == Some("circular reference") {
                line.push("[Circular]")
            } else {
                Err(ctx.throw(thrown))
            }
        }
    }
}

/// A console shows `[1]` and `1n` as such, so they must not pass for `1`.
fn inspect(line: &mut Line, value: &Value, depth: usize) -> Result<()> {
    let mut enclose = |open: &str, value: &Value, close: &str| {
        line.push(open)?;
        line.push_plain(value)?;
        line.push(close)
    };
    match value.type_of() {
        Type::String if depth > 0 => enclose("'", value, "'"),
        Type::BigInt => enclose("", value, "n"),
        Type::Float if value.as_float().is_some_and(|float| float == 0.0 && float.is_sign_negative()) => {
            line.push("-0")
        }
        Type::Symbol => match value.as_symbol().map(|symbol| symbol.description()).transpose()? {
            Some(description) if description.is_string() => enclose("Symbol(", &description, ")"),
            _ => line.push("Symbol()"),
        },
        Type::Function | Type::Constructor => line.push("[Function]"),
        // Node.js's form for an error that has no stack trace.
        _ if value.is_error() => enclose("[", value, "]"),
        _ => match value.as_object() {
            None => line.push_plain(value),
            Some(object) if object.is_typed_array::<u8>() => {
                Err(refuse(value.ctx(), "showing a Buffer or a Uint8Array"))
            }
            Some(_) if depth > MAX_DEPTH => line.push(if value.is_array() { "[Array]" } else { "[Object]" }),
            Some(object) => inspect_items(line, object, depth),
        },
    }
}

fn inspect_items(line: &mut Line, object: &Object, depth: usize) -> Result<()> {
    let (open, close) = if object.is_array() { ("[", "]") } else { ("{", "}") };
    let mut entries = object.props::<Value, Value>().take(MAX_ITEMS).peekable();
    let padding = if entries.peek().is_some() { " " } else { "" };
    line.push([open, padding].concat())?;
    line.push_all(entries, ", ", |line, entry| {
        let (key, item) = entry?;
        if !object.is_array() {
            line.push_plain(&key)?;
            line.push(": ")?;
        }
        inspect(line, &item, depth + 1)
    })?;
    line.push([padding, close].concat())
}
