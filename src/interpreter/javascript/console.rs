//! `console.log`, `print` and `alert`. Each writes one line.

use rquickjs::convert::Coerced;
use rquickjs::function::Rest;
use rquickjs::{Ctx, Exception, Function, Object, Result, Type, Value};

use super::Watch;

/// How much of an array or an object is shown, as in Node.js.
const MAX_DEPTH: usize = 2;
const MAX_ITEMS: usize = 100;

pub(super) fn install<'js>(ctx: &Ctx<'js>, watch: &Watch) -> Result<()> {
    let printer = |name, line: fn(&[Value<'js>]) -> Result<String>| {
        let watch = watch.clone();
        let print = move |ctx: Ctx<'js>, Rest(values): Rest<Value<'js>>| {
            let line = line(&values)?;
            let may_go_on = watch.allows(|run| run.print(format_args!("{line}\n")));
            if may_go_on { Ok(()) } else { Err(Exception::throw_internal(&ctx, "limit reached")) }
        };
        Function::new(ctx.clone(), print)?.with_name(name)
    };
    let console = Object::new(ctx.clone())?;
    console.set("log", printer("log", log)?)?;
    ctx.globals().set("console", console)?;
    ctx.globals().set("print", printer("print", |values| joined(values.iter().map(plain), " "))?)?;
    ctx.globals().set("alert", printer("alert", |values| joined(values.iter().take(1).map(plain), ""))?)
}

fn joined(texts: impl Iterator<Item = Result<String>>, separator: &str) -> Result<String> {
    Ok(texts.collect::<Result<Vec<_>>>()?.join(separator))
}

/// As `"" + value`, with U+FFFD for half a surrogate pair.
pub(super) fn plain(value: &Value) -> Result<String> {
    let Coerced::<rquickjs::String>(string) = value.get()?;
    string.to_string().or_else(|_| value.ctx().eval::<Function, _>("text => text.toWellFormed()")?.call((string,)))
}

fn log(values: &[Value]) -> Result<String> {
    let mut rest = values.iter();
    let first = match values {
        [pattern, _, ..] if pattern.is_string() => rest.next().map(plain).map(|pattern| fill(&pattern?, &mut rest)),
        _ => None,
    };
    joined(first.into_iter().chain(rest.map(|value| inspect(value, 0))), " ")
}

/// Puts values in the place of `%s`, `%d` and their like.
fn fill<'a, 'js: 'a>(pattern: &str, values: &mut impl Iterator<Item = &'a Value<'js>>) -> Result<String> {
    let mut line = String::new();
    let mut characters = pattern.chars().peekable();
    while let Some(character) = characters.next() {
        let Some(kind) = characters.next_if(|&kind| character == '%' && "%sdifoOc".contains(kind)) else {
            line.push(character);
            continue;
        };
        let converted = |name, value: &Value<'js>| {
            inspect(&value.ctx().globals().get::<_, Function>(name)?.call((value.clone(),))?, 0)
        };
        line += &match (kind, (kind != '%').then(|| values.next()).flatten()) {
            ('%', _) => "%".to_owned(),
            (_, None) => format!("%{kind}"),
            ('c', _) => String::new(),
            ('d', Some(value)) => converted("Number", value)?,
            ('i', Some(value)) => converted("parseInt", value)?,
            ('f', Some(value)) => converted("parseFloat", value)?,
            (_, Some(value)) => inspect(value, usize::from(kind != 's'))?,
        };
    }
    Ok(line)
}

/// A console shows `[1]` and `1n` as such, so they must not pass for `1`.
fn inspect(value: &Value, depth: usize) -> Result<String> {
    let bracketed = |open, items: String, close| match items.as_str() {
        "" => format!("{open}{close}"),
        _ => format!("{open} {items} {close}"),
    };
    Ok(match value.type_of() {
        Type::String if depth > 0 => format!("'{}'", plain(value)?),
        Type::BigInt => plain(value)? + "n",
        Type::Float if value.as_float().is_some_and(|float| float == 0.0 && float.is_sign_negative()) => "-0".into(),
        Type::Symbol => value.ctx().globals().get::<_, Function>("String")?.call((value.clone(),))?,
        Type::Function | Type::Constructor => "[Function]".into(),
        _ => match value.as_object().filter(|_| !value.is_error()) {
            None => plain(value)?,
            Some(_) if depth > MAX_DEPTH => if value.is_array() { "[Array]" } else { "[Object]" }.into(),
            Some(object) => {
                let item = |entry: Result<(String, Value)>| {
                    let (key, item) = entry?;
                    let item = inspect(&item, depth + 1)?;
                    Ok(if value.is_array() { item } else { format!("{key}: {item}") })
                };
                let items = joined(object.props().take(MAX_ITEMS).map(item), ", ")?;
                if value.is_array() { bracketed('[', items, ']') } else { bracketed('{', items, '}') }
            }
        },
    })
}
