//! GolfScript as golfscript.rb runs it.

mod blocks;
mod builtin;
mod coerce;
mod compile;
mod lists;
mod text;
mod value;
mod variables;
mod words;

use std::rc::Rc;

use self::compile::Op;
use self::value::{Kind, List, Value};
use self::variables::{Binding, Slot, Variables};
use super::integer::Integer;
use super::{Host, Interpreter, Run, Stop, Symbol};
use crate::language::outcome::{Budget, Limit};

/// For calls, and for lists within lists. Ruby's own stack ends at about this depth.
const MAX_DEPTH: usize = 2000;
/// Beyond this many, the names of earlier runs are forgotten.
const MAX_KEPT_NAMES: usize = 1 << 14;

/// The words that are written in GolfScript. A program that assigns to `$`, `1` or the space changes them too.
const LIBRARY: [(&str, &str); 5] =
    [("puts", "print n print"), ("p", "`puts"), ("and", "1$if"), ("or", "1$\\if"), ("xor", "\\!!{!}*")];

#[derive(Default)]
struct State {
    stack: Vec<Value>,
    /// For each open `[`, where its array starts. Popping below that takes the start down too.
    marks: Vec<isize>,
    variables: Variables,
    /// The slots that this run has set, each once.
    changed: Vec<Slot>,
    is_changed: Vec<bool>,
    /// For text on its way out.
    scratch: Vec<u8>,
}

impl State {
    /// Does to the open arrays what popping the stack down to `height` does.
    #[inline(always)]
    fn lower_marks_to(&mut self, height: usize) {
        let height = isize::try_from(height).unwrap_or(isize::MAX);
        for mark in self.marks.iter_mut().rev().take_while(|mark| **mark > height) {
            *mark = height;
        }
    }
}

/// A state in the course of a run.
struct Machine<'a> {
    state: &'a mut State,
    run: &'a mut Run,
    depth: usize,
}

pub struct GolfScript {
    state: State,
    at_start: Variables,
    input: Value,
    source: Vec<u8>,
    code: Vec<Op>,
}

impl Default for GolfScript {
    fn default() -> Self {
        let mut state = State::default();
        let run = &mut Run::new(Budget::FULL, false, Host { clock: || 0.0, seed: 0 });
        let input = Value::string(b"", run).unwrap_or_default();
        let mut machine = Machine { state: &mut state, run, depth: 0 };
        let newline = Value::string(b"\n", machine.run).unwrap_or_default();
        machine.assign(b'n'.into(), newline);
        for (name, source) in LIBRARY {
            let slot = machine.state.variables.slot(name.as_bytes());
            let block = machine.compile(source.as_bytes()).map(Value::List).unwrap_or_default();
            machine.assign(slot, block);
        }
        Self { at_start: state.variables.clone(), state, input, source: Vec::new(), code: Vec::new() }
    }
}

impl Interpreter for GolfScript {
    fn execute(&mut self, program: &[Symbol], run: &mut Run) -> Result<(), Stop> {
        self.source.clear();
        for symbol in program {
            self.source.extend(symbol.read()?.encode_utf8(&mut [0; 4]).bytes());
        }
        self.reset();
        let mut machine = Machine { state: &mut self.state, run, depth: 0 };
        machine.compile_ops(&mut self.source.as_slice(), 0, &mut self.code)?;
        machine.push(self.input.clone());
        machine.call(&self.code)?;
        machine.push(Value::WholeStack);
        let puts = machine.state.variables.slot(b"puts");
        machine.call(&[Op::Use(puts)])
    }
}

impl GolfScript {
    fn reset(&mut self) {
        let State { stack, marks, variables, changed, is_changed, .. } = &mut self.state;
        self.code.clear();
        stack.clear();
        marks.clear();
        variables.rewind(&self.at_start, changed.drain(..).inspect(|&slot| is_changed[slot as usize] = false));
        if variables.bindings.len() > MAX_KEPT_NAMES {
            variables.clone_from(&self.at_start);
        }
    }
}

impl Machine<'_> {
    fn call(&mut self, code: &[Op]) -> Result<(), Stop> {
        self.run.spend(code.len() as u64 + 1)?;
        match self.state.run_on_words(code) {
            [] => Ok(()),
            rest => self.carry_on(rest),
        }
    }

    #[inline(never)]
    fn carry_on(&mut self, mut code: &[Op]) -> Result<(), Stop> {
        if self.depth > MAX_DEPTH {
            return Err(Limit::Recursion.into());
        }
        self.depth += 1;
        while let Some(op) = code.split_off_first() {
            match *op {
                Op::Use(slot) => match &self.state.variables.bindings[slot as usize] {
                    &Binding::Builtin(builtin) => self.builtin(builtin)?,
                    &Binding::Word(word) => self.push(word.into()),
                    Binding::Value(Value::Nil) => {}
                    Binding::Value(Value::List(block)) if block.kind == Kind::Block => {
                        self.call(&block.clone().code)?
                    }
                    Binding::Value(value) => self.state.stack.push(value.clone()),
                },
                Op::Assign(slot) => {
                    let top = self.state.stack.last().ok_or(Stop::error("There is nothing on the stack to assign."))?;
                    self.assign(slot, top.clone());
                }
                Op::Push(ref block) => self.push(Value::List(Rc::clone(block))),
            }
            if let [Op::Use(_), ..] = code {
                code = self.state.run_on_words(code);
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Runs a block, and pushes anything else.
    #[inline(always)]
    fn perform(&mut self, value: &Value) -> Result<(), Stop> {
        match value {
            Value::List(list) if list.kind == Kind::Block => return self.call(&list.code),
            Value::Nil => {}
            _ => self.push(value.clone()),
        }
        Ok(self.run.spend(1)?)
    }

    #[inline(always)]
    fn assign(&mut self, slot: Slot, value: Value) {
        let State { variables, changed, is_changed, .. } = self.state;
        variables.bindings[slot as usize] = match value {
            Value::Int(Integer::Small(word)) => Binding::Word(word),
            _ => Binding::Value(value),
        };
        if is_changed.get(slot as usize) != Some(&true) {
            is_changed.resize(is_changed.len().max(variables.bindings.len()), false);
            is_changed[slot as usize] = true;
            changed.push(slot);
        }
    }

    #[inline(always)]
    fn push(&mut self, value: Value) {
        self.state.stack.push(value);
    }

    /// Takes a value to move it. An empty stack gives nil.
    #[inline(always)]
    fn take(&mut self) -> Value {
        let value = self.state.stack.pop().unwrap_or_default();
        self.state.lower_marks_to(self.state.stack.len());
        value
    }

    /// Takes the values that an operator works on, the top one last.
    #[inline(always)]
    fn operands<const COUNT: usize>(&mut self) -> Result<[Value; COUNT], Stop> {
        let mut operands = [const { Value::Nil }; COUNT];
        for operand in operands.iter_mut().rev() {
            *operand = self.take();
        }
        if operands.iter().any(|operand| matches!(operand, Value::Nil | Value::WholeStack)) {
            self.settle(&mut operands)?;
        }
        Ok(operands)
    }

    /// Refuses nil, and turns the whole stack into an array.
    #[cold]
    fn settle(&mut self, operands: &mut [Value]) -> Result<(), Stop> {
        let meets_block = operands.iter().any(|operand| operand.kind() == Some(Kind::Block));
        for operand in operands {
            match operand {
                Value::Nil => return Err(value::NIL),
                Value::WholeStack if meets_block => return Err(Stop::Unsupported("a block run over the final stack")),
                Value::WholeStack => *operand = self.array_from(0)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The stack from `start` up as an array.
    fn array_from(&mut self, start: usize) -> Result<Value, Stop> {
        let items = self.state.stack.get(start..).unwrap_or_default();
        if items.iter().any(|item| matches!(item, Value::WholeStack)) {
            return Err(Stop::Unsupported("a stack that holds itself"));
        }
        self.run.allot::<Value>(items.len() as u64)?;
        Value::array(items.to_vec(), self.run)
    }

    /// A list of any kind. A block is compiled from its items.
    fn make(&mut self, kind: Kind, items: Vec<Value>) -> Result<Value, Stop> {
        Ok(Value::List(match kind {
            Kind::Block => self.compile(&value::pack(&items)?)?,
            _ => List::new(kind, items, Box::default(), self.run)?,
        }))
    }
}
