//! `+ - | & ^` and joining, which first raise both operands to the higher of their types.

use rustc_hash::FxHashSet;

use super::builtin::Builtin;
use super::machine::Machine;
use super::text::{Style, spell};
use super::value::{Kind, List, Value, flatten, pack, unpack};
use crate::Stop;

impl Machine<'_> {
    #[inline(never)]
    pub(super) fn coerced(&mut self, builtin: Builtin) -> Result<(), Stop> {
        let result = match self.operands()? {
            [Value::List(a), b] if builtin == Builtin::Add && a.kind != Kind::Block && b.kind() <= Some(a.kind) => {
                let tail = match b {
                    Value::List(b) if b.kind == a.kind => b,
                    _ => List::new(a.kind, self.items_as(a.kind, &b)?, Box::default(), self.run)?,
                };
                Value::List(a.append(&tail, self.run)?)
            }
            [a, b] => self.combine(builtin, &a, &b)?,
        };
        self.push(result);
        Ok(())
    }

    #[expect(clippy::mutable_key_type, reason = "a list's count of calls is neither hashed nor compared")]
    fn combine(&mut self, builtin: Builtin, a: &Value, b: &Value) -> Result<Value, Stop> {
        let Some(kind) = a.kind().max(b.kind()) else { return self.on_integers(builtin, a.int()?, b.int()?) };
        let (mut left, right) = (self.items_as(kind, a)?, self.items_as(kind, b)?);
        if builtin == Builtin::Add {
            left.extend((kind == Kind::Block).then(|| i64::from(b' ').into()));
            left.extend(right);
            return self.make(kind, left);
        }
        self.run.spend(a.weight().saturating_add(b.weight()).saturating_mul(4))?;
        let [in_left, in_right] = [&left, &right].map(|items| items.iter().collect::<FxHashSet<_>>());
        let mut seen = FxHashSet::default();
        let items = match builtin {
            Builtin::Subtract => left.iter().filter(|item| !in_right.contains(item)).cloned().collect(),
            _ => (left.iter().chain(&right))
                .filter(|item| match builtin {
                    Builtin::And => in_left.contains(item) && in_right.contains(item),
                    Builtin::Xor => in_left.contains(item) != in_right.contains(item),
                    _ => true,
                })
                .filter(|item| seen.insert(*item))
                .cloned()
                .collect(),
        };
        self.make(kind, items)
    }

    /// The items of `value`, raised to a `kind` that is at least its own.
    fn items_as(&mut self, kind: Kind, value: &Value) -> Result<Vec<Value>, Stop> {
        let source = match (value, kind) {
            (Value::List(list), _) if list.kind == kind => {
                self.run.allot::<Value>(list.items.len() as u64)?;
                return Ok(list.items.clone());
            }
            (Value::List(array), Kind::String) => return flatten(&array.items, self.run),
            (Value::List(array), _) if array.kind == Kind::Array => {
                let space = Value::string(b" ", self.run)?;
                let joined = self.join(&array.items, &space)?;
                if joined.kind() == Some(Kind::Block) {
                    return Err(Stop::Unsupported(
                        "an array of blocks that becomes a block, which gives a Ruby address",
                    ));
                }
                pack(&joined.list()?.items)?
            }
            (Value::Int(_), Kind::Array) => return Ok(vec![value.clone()]),
            _ => {
                let mut text = Vec::new();
                spell(value, Style::Plain, &mut text, self.run)?;
                text
            }
        };
        Ok(if kind == Kind::Block { self.compile(&source)?.items.clone() } else { unpack(&source) })
    }

    /// The result's type rises as higher types are met.
    pub(super) fn join(&mut self, items: &[Value], separator: &Value) -> Result<Value, Stop> {
        let separator_kind = separator.list()?.kind;
        let Some((first, rest)) = items.split_first() else { return self.make(separator_kind, Vec::new()) };
        let mut kind = separator_kind.max(first.kind().unwrap_or(Kind::Array));
        let mut joined = self.items_as(kind, first)?;
        let mut code = first.list().map(|list| list.code.clone()).unwrap_or_default();
        for part in rest.iter().flat_map(|item| [separator, item]) {
            let raised = kind.max(part.kind().unwrap_or(Kind::Array));
            if raised == Kind::Block && part.kind() != Some(kind) {
                let so_far = Value::List(List::new(kind, joined, code, self.run)?);
                let sum = self.combine(Builtin::Add, &so_far, part)?;
                (joined, code) = sum.list().map(|sum| (sum.items.clone(), sum.code.clone()))?;
            } else {
                // A block that is appended to a block adds to its text, but not to what it does.
                joined = if raised > kind { flatten(&joined, self.run)? } else { joined };
                joined.extend(self.items_as(raised, part)?);
            }
            kind = raised;
        }
        Ok(Value::List(List::new(kind, joined, code, self.run)?))
    }
}
