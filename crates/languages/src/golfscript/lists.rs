//! The built-ins that treat an array, a string or a block as its items.

use std::rc::Rc;

use super::builtin::{Builtin, holds};
use super::machine::Machine;
use super::value::{HUGE_INDEX, Kind, List, Value, pack, total_weight};
use crate::Stop;
use crate::integer::{DIVISION_BY_ZERO, Integer};
use engine::outcome::Limit;

const NO_ORDER: Stop = Stop::error("An integer and a list cannot be compared.");

impl Machine<'_> {
    /// `a` is a list, of a type at least as high as `b`'s.
    #[inline(never)]
    pub(super) fn on_list(&mut self, builtin: Builtin, a: &Value, b: &Value) -> Result<Value, Stop> {
        let list = a.list()?;
        match (builtin, b) {
            (Builtin::Question, _) => self.position(a, b),
            (_, Value::Int(int)) => self.by_integer(builtin, list, int),
            (Builtin::Times, _) if b.kind() < a.kind() => self.join(&b.list()?.items, a),
            (Builtin::Times, _) if list.kind == Kind::String => {
                let letters = list.items.iter().map(|item| self.make(Kind::String, vec![item.clone()]));
                letters.collect::<Result<Vec<_>, _>>().and_then(|letters| self.join(&letters, b))
            }
            (Builtin::Times, _) => self.join(&list.items, b),
            (Builtin::Divide | Builtin::Modulo, _) => self.split(list, b.list()?, builtin == Builtin::Divide),
            _ => {
                self.run.spend(a.weight().min(b.weight()))?;
                let mut failed = false;
                let order = a.compare(b, &mut failed);
                if failed && builtin != Builtin::Equal { Err(NO_ORDER) } else { Ok(holds(builtin, order)) }
            }
        }
    }

    /// `= * / %`
    fn by_integer(&mut self, builtin: Builtin, list: &List, int: &Integer) -> Result<Value, Stop> {
        let (items, number) = (&list.items, int.clamped());
        let word = || int.as_word().ok_or(HUGE_INDEX);
        let stride = usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX);
        let in_order = || if number < 0 { items.iter().rev().cloned().collect() } else { items.clone() };
        if builtin == Builtin::Equal {
            return Ok(item_at(items, word()?));
        }
        self.run.allot::<Value>(items.len() as u64)?;
        let items = match builtin {
            Builtin::Times => {
                let count = u64::try_from(word()?).map_err(|_| Stop::error("A list cannot be repeated below zero."))?;
                let total = self.run.allot::<Value>(count.saturating_mul(items.len() as u64))?;
                items.iter().cycle().take(total).cloned().collect()
            }
            Builtin::Divide if items.is_empty() => return Value::array(Vec::new(), self.run),
            // Ruby goes on making empty groups.
            Builtin::Divide if stride == 0 => return Err(Limit::Memory.into()),
            Builtin::Divide => {
                word()?;
                let items: Vec<Value> = in_order();
                let groups = items.chunks(stride).map(|group| self.make(list.kind, group.to_vec()));
                return groups.collect::<Result<_, _>>().and_then(|groups| Value::array(groups, self.run));
            }
            _ if stride == 0 => return Err(DIVISION_BY_ZERO),
            _ => in_order().into_iter().step_by(stride).collect(),
        };
        self.make(list.kind, items)
    }

    /// The items before `index`, or those from it on.
    pub(super) fn slice(&mut self, list: Rc<List>, index: &Integer, keeps_front: bool) -> Result<Value, Stop> {
        let (length, number) = (list.items.len(), index.clamped());
        if keeps_front || number > 0 {
            index.as_word().ok_or(HUGE_INDEX)?;
        }
        let cut = if number < 0 { number + length as i64 } else { number }.clamp(0, length as i64) as usize;
        let kept = if keeps_front { 0..cut } else { cut..length };
        if list.kind == Kind::Block {
            return self.make(Kind::Block, list.items[kept].to_vec());
        }
        Ok(Value::List(list.cut(kept, self.run)?))
    }

    fn position(&mut self, a: &Value, b: &Value) -> Result<Value, Stop> {
        let (list, wanted) = if b.kind() == Some(Kind::Array) && a.kind() > b.kind() { (b, a) } else { (a, b) };
        let list = list.list()?;
        self.run.spend(list.weight)?;
        let found = if list.kind == Kind::String && wanted.kind() == Some(Kind::String) {
            let (text, part) = (pack(&list.items)?, pack(&wanted.list()?.items)?);
            self.run.spend(text.len() as u64 * part.len() as u64 / 64)?;
            (0..=text.len()).find(|&start| text[start..].starts_with(&part))
        } else {
            list.items.iter().position(|item| item == wanted)
        };
        Ok(found.map_or(-1, |index| index as i64).into())
    }

    /// The pieces have the separator's type. An empty separator matches for ever.
    fn split(&mut self, list: &List, separator: &List, keeps_empty: bool) -> Result<Value, Stop> {
        let (mut pieces, mut piece) = (Vec::new(), Vec::new());
        let mut rest = list.items.as_slice();
        loop {
            self.run.spend(separator.weight)?;
            let after = rest.strip_prefix(separator.items.as_slice());
            if rest.is_empty() || after.is_some() {
                if keeps_empty || !piece.is_empty() {
                    pieces.push(self.make(separator.kind, std::mem::take(&mut piece))?);
                }
                match after.filter(|_| !rest.is_empty()) {
                    Some(after) => rest = after,
                    None => return Value::array(pieces, self.run),
                }
            } else {
                piece.extend(rest.split_off_first().cloned());
            }
        }
    }

    /// Sorts a list by one key for each item. Equal ones keep their order.
    pub(super) fn sort(&mut self, list: &List, keys: &[Value]) -> Result<Value, Stop> {
        let weight = total_weight(keys);
        self.run.spend(weight.saturating_mul(u64::from(keys.len().max(2).ilog2())))?;
        let mut pairs: Vec<_> = keys.iter().zip(&list.items).collect();
        let mut failed = false;
        pairs.sort_by(|(a, _), (b, _)| a.compare(b, &mut failed));
        if failed {
            return Err(NO_ORDER);
        }
        self.make(list.kind, pairs.into_iter().map(|(_, item)| item.clone()).collect())
    }

    /// Pushes the list without its first or last item, then that item, or nil.
    #[inline(never)]
    pub(super) fn uncons(&mut self, list: &List, from_left: bool) -> Result<(), Stop> {
        let mut rest = list.items.as_slice();
        let item = if from_left { rest.split_off_first() } else { rest.split_off_last() };
        let rest = self.make(list.kind, rest.to_vec())?;
        self.store.stack.extend([rest, item.cloned().unwrap_or_default()]);
        Ok(())
    }

    /// The columns have the first row's type. As blocks they are text that does nothing.
    #[inline(never)]
    pub(super) fn zip(&mut self, rows: &List) -> Result<Value, Stop> {
        let mut columns: Vec<Vec<Value>> = Vec::new();
        for row in &rows.items {
            let row = &row.list()?.items;
            self.run.allot::<Vec<Value>>(row.len() as u64)?;
            columns.resize(columns.len().max(row.len()), Vec::new());
            columns.iter_mut().zip(row).for_each(|(column, item)| column.push(item.clone()));
        }
        let kind = rows.items.first().and_then(Value::kind).unwrap_or(Kind::Array);
        let columns =
            columns.into_iter().map(|items| List::new(kind, items, Box::default(), self.run).map(Value::List));
        Value::array(columns.collect::<Result<_, _>>()?, self.run)
    }
}

/// A negative index counts from the end. Beyond either end is nil.
pub fn item_at(items: &[Value], index: i64) -> Value {
    let index = if index < 0 { index + items.len() as i64 } else { index };
    usize::try_from(index).ok().and_then(|index| items.get(index)).cloned().unwrap_or_default()
}
