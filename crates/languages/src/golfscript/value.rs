//! GolfScript's values. Arrays, strings and blocks are all lists, and compare by their items alone.

use std::cell::Cell;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

use super::depth::MAX_NESTING;
use super::origin::Origin;
use crate::integer::Integer;
use crate::{Run, Stop};
use engine::outcome::Limit;

pub const WRONG_TYPE: Stop = Stop::error("An operator got a value of a type that it cannot take.");
pub const NIL: Stop = Stop::error("An operator got nil: the stack or a list was empty.");
pub const HUGE_INDEX: Stop = Stop::error("An index or a count is too large.");

/// A variable's number. A token of one byte has the slot of that number.
pub type Slot = u32;

/// A token of a compiled block.
#[derive(Clone, Debug)]
pub enum Op {
    Use(Slot, Origin),
    Assign(Slot, Origin),
    Push(Rc<List>, Origin),
}

impl Op {
    pub fn origin(&self) -> Origin {
        let (Self::Use(_, origin) | Self::Assign(_, origin) | Self::Push(_, origin)) = self;
        *origin
    }
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    /// What an empty stack gives. It can be moved about, but not used.
    #[default]
    Nil,
    Int(Integer),
    List(Rc<List>),
    /// The array that `puts` gets at the end. It is no copy of the stack but the stack itself.
    WholeStack,
}

/// In the order in which they win a coercion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Array,
    String,
    Block,
}

#[derive(Clone, Debug)]
pub struct List {
    pub kind: Kind,
    /// A string's or a block's are its bytes, though nothing holds them to 0 to 255.
    pub items: Vec<Value>,
    /// Empty, except in a block.
    pub code: Box<[Op]>,
    /// How often it has been run, if it is a block.
    pub calls: Cell<u32>,
    /// The steps that a walk through all nested items takes. Lists share items, so this can dwarf their memory.
    pub weight: u64,
    depth: usize,
}

impl List {
    pub fn new(kind: Kind, items: Vec<Value>, code: Box<[Op]>, run: &mut Run) -> Result<Rc<Self>, Limit> {
        let (weight, depth) = measure(&items, run)?;
        Ok(Rc::new(Self { kind, items, code, calls: Cell::new(0), weight, depth }))
    }

    /// Copies the list only if something else holds it, so that building one up takes linear time.
    pub fn append(mut self: Rc<Self>, tail: &Self, run: &mut Run) -> Result<Rc<Self>, Limit> {
        let copied = if Rc::strong_count(&self) > 1 { self.items.len() } else { 0 };
        run.allot::<Value>((copied + tail.items.len()) as u64)?;
        let list = Rc::make_mut(&mut self);
        list.items.extend_from_slice(&tail.items);
        (list.weight, list.depth) = (list.weight.saturating_add(tail.weight - 1), list.depth.max(tail.depth));
        Ok(self)
    }

    /// Cuts an array or a string down to `kept`, in place if nothing else holds it.
    pub fn cut(mut self: Rc<Self>, kept: Range<usize>, run: &mut Run) -> Result<Rc<Self>, Limit> {
        let Some(list) = Rc::get_mut(&mut self) else {
            run.allot::<Value>(kept.len() as u64)?;
            return Self::new(self.kind, self.items[kept].to_vec(), Box::default(), run);
        };
        list.items.truncate(kept.end);
        list.items.drain(..kept.start);
        // A short piece of a long list must not hold on to all its memory.
        list.items.shrink_to(2 * kept.len() + 16);
        (list.weight, list.depth) = measure(&list.items, run)?;
        Ok(self)
    }
}

/// The weight and the depth of a list of these items.
fn measure(items: &[Value], run: &mut Run) -> Result<(u64, usize), Limit> {
    run.spend(items.len() as u64)?;
    let (weight, depth) = items.iter().fold((1_u64, 0), |(weight, depth), item| match item {
        Value::List(list) => (weight.saturating_add(list.weight), depth.max(list.depth + 1)),
        _ => (weight.saturating_add(item.weight()), depth),
    });
    if depth > MAX_NESTING { Err(Limit::Recursion) } else { Ok((weight, depth)) }
}

impl From<i64> for Value {
    #[inline(always)]
    fn from(word: i64) -> Self {
        Self::Int(Integer::Small(word))
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        i64::from(truth).into()
    }
}

impl Value {
    pub fn array(items: Vec<Self>, run: &mut Run) -> Result<Self, Stop> {
        Ok(Self::List(List::new(Kind::Array, items, Box::default(), run)?))
    }

    pub fn string(bytes: &[u8], run: &mut Run) -> Result<Self, Stop> {
        run.allot::<Self>(bytes.len() as u64)?;
        Ok(Self::List(List::new(Kind::String, unpack(bytes), Box::default(), run)?))
    }

    pub fn int(&self) -> Result<&Integer, Stop> {
        if let Self::Int(int) = self { Ok(int) } else { Err(self.misfit()) }
    }

    pub fn list(&self) -> Result<&Rc<List>, Stop> {
        if let Self::List(list) = self { Ok(list) } else { Err(self.misfit()) }
    }

    /// `None` for an integer, which loses every coercion.
    pub fn kind(&self) -> Option<Kind> {
        if let Self::List(list) = self { Some(list.kind) } else { None }
    }

    pub fn misfit(&self) -> Stop {
        if let Self::Nil = self { NIL } else { WRONG_TYPE }
    }

    pub fn weight(&self) -> u64 {
        match self {
            Self::List(list) => list.weight,
            Self::Int(int) => int.words(),
            Self::Nil | Self::WholeStack => 1,
        }
    }

    #[inline(always)]
    pub fn is_true(&self) -> Result<bool, Stop> {
        match self {
            Self::Int(int) => Ok(!int.is_zero()),
            other => Ok(!other.list()?.items.is_empty()),
        }
    }

    /// Ruby cannot order an integer and a list. That sets `failed`, and the order stays total for the sort's sake.
    pub fn compare(&self, other: &Self, failed: &mut bool) -> Ordering {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) => (a.items.iter().zip(&b.items))
                .map(|(a, b)| a.compare(b, failed))
                .find(|order| order.is_ne())
                .unwrap_or(a.items.len().cmp(&b.items.len())),
            _ => {
                *failed |= self != other;
                let rank = |value: &Self| (value.list().is_ok(), value.int().is_ok());
                rank(self).cmp(&rank(other))
            }
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::List(a), Self::List(b)) => a.items == b.items,
            (Self::Nil, Self::Nil) => true,
            _ => false,
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Int(int) => int.hash(state),
            Self::List(list) => list.items.hash(state),
            Self::Nil | Self::WholeStack => {}
        }
    }
}

pub fn total_weight(items: &[Value]) -> u64 {
    items.iter().map(Value::weight).fold(0, u64::saturating_add)
}

pub fn unpack(bytes: &[u8]) -> Vec<Value> {
    bytes.iter().map(|&byte| i64::from(byte).into()).collect()
}

pub fn pack(items: &[Value]) -> Result<Vec<u8>, Stop> {
    items.iter().map(|item| Ok(item.int()?.low_byte())).collect()
}

/// The integers in nested lists, in order: an array's items as a string's.
pub fn flatten(items: &[Value], run: &mut Run) -> Result<Vec<Value>, Stop> {
    fn gather(items: &[Value], flat: &mut Vec<Value>) -> Result<(), Stop> {
        items.iter().try_for_each(|item| match item {
            Value::List(list) => gather(&list.items, flat),
            Value::Int(_) => {
                flat.push(item.clone());
                Ok(())
            }
            _ => Err(Stop::Unsupported("nil in an array that becomes a string")),
        })
    }
    let mut flat = Vec::with_capacity(run.allot::<Value>(total_weight(items))?);
    gather(items, &mut flat)?;
    Ok(flat)
}
