//! GolfScript as golfscript.rb runs it.

mod assignment;
mod blocks;
mod builtin;
mod coerce;
mod compile;
mod depth;
mod lists;
mod text;
mod value;
mod variables;
mod words;

use std::rc::Rc;

use rustc_hash::FxHashSet;

use self::compile::Op;
use self::depth::Descent;
use self::value::{Kind, List, Value};
use self::variables::{Binding, Slot, Variables};
use super::integer::Integer;
use super::{Host, Interpreter, Run, Stop, Symbol};
use engine::outcome::{Budget, Limit};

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
    /// The slots that are used by a block which Ruby would have compiled.
    in_hot_blocks: FxHashSet<Slot>,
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
    /// Their calls are counted afresh in each run.
    library: Vec<Rc<List>>,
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
        let mut library = Vec::new();
        for (name, source) in LIBRARY {
            let slot = machine.state.variables.slot(name.as_bytes());
            let block = machine.compile(source.as_bytes()).map(Value::List).unwrap_or_default();
            library.extend(block.list().cloned());
            machine.assign(slot, block);
        }
        Self { at_start: state.variables.clone(), state, library, input, source: Vec::new(), code: Vec::new() }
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
        machine.compile_ops(&mut self.source.as_slice(), &mut self.code)?;
        machine.push(self.input.clone());
        machine.call(&self.code)?;
        machine.push(Value::WholeStack);
        let puts = machine.state.variables.slot(b"puts");
        machine.call(&[Op::Use(puts)])
    }
}

impl GolfScript {
    fn reset(&mut self) {
        let State { stack, marks, variables, changed, is_changed, in_hot_blocks, .. } = &mut self.state;
        self.code.clear();
        stack.clear();
        marks.clear();
        in_hot_blocks.clear();
        for block in &self.library {
            block.calls.set(0);
        }
        variables.rewind(&self.at_start, changed.drain(..).inspect(|&slot| is_changed[slot as usize] = false));
        if variables.bindings.len() > MAX_KEPT_NAMES {
            variables.clone_from(&self.at_start);
        }
    }
}

impl Machine<'_> {
    #[inline(always)]
    fn call_block(&mut self, block: &List) -> Result<(), Stop> {
        self.count_call(block);
        self.call(&block.code)
    }

    fn call(&mut self, code: &[Op]) -> Result<(), Stop> {
        match self.start(code)? {
            [] => Ok(()),
            rest => self.carry_on(rest, Descent::Builtin),
        }
    }

    /// Pays for `code`, runs as much as needs only small integers, and returns the rest.
    #[inline(always)]
    fn start<'a>(&mut self, code: &'a [Op]) -> Result<&'a [Op], Limit> {
        self.run.spend(code.len() as u64 + 1)?;
        Ok(self.state.run_on_words(code))
    }

    /// Kept small, since a recursive program has one of these on the host's stack for each call.
    #[inline(never)]
    fn carry_on(&mut self, mut code: &[Op], descent: Descent) -> Result<(), Stop> {
        self.descend(descent)?;
        while let Some((block, start)) = self.run_until_call(&mut code)? {
            self.carry_on(&block.code[start..], Descent::Call)?;
        }
        self.ascend(descent);
        Ok(())
    }

    /// Runs `rest` to its end, or into a block that it calls by name or by `if`. What is left of that block, from the
    /// index given, is for the caller to run.
    #[inline(never)]
    fn run_until_call(&mut self, rest: &mut &[Op]) -> Result<Option<(Rc<List>, usize)>, Stop> {
        let mut code = *rest;
        while let Some(op) = code.split_off_first() {
            if let Some(block) = self.step(op)? {
                self.count_call(&block);
                let start = block.code.len() - self.start(&block.code)?.len();
                if start < block.code.len() {
                    *rest = code;
                    return Ok(Some((block, start)));
                }
            }
            if let [Op::Use(_), ..] = code {
                code = self.state.run_on_words(code);
            }
        }
        Ok(None)
    }

    /// Returns the block that `op` calls, unrun.
    #[inline(always)]
    fn step(&mut self, op: &Op) -> Result<Option<Rc<List>>, Stop> {
        match *op {
            Op::Use(slot) => match &self.state.variables.bindings[slot as usize] {
                &Binding::Builtin(builtin) => return self.builtin(builtin),
                &Binding::Word(word) => self.push(word.into()),
                Binding::Value(Value::Nil) => {}
                Binding::Value(Value::List(block)) if block.kind == Kind::Block => return Ok(Some(Rc::clone(block))),
                Binding::Value(value) => self.state.stack.push(value.clone()),
            },
            Op::Assign(slot) => self.assign_top(slot)?,
            Op::Push(ref block) => self.push(Value::List(Rc::clone(block))),
        }
        Ok(None)
    }

    /// Runs a block, and pushes anything else.
    #[inline(always)]
    fn perform(&mut self, value: &Value) -> Result<(), Stop> {
        match value {
            Value::List(list) if list.kind == Kind::Block => return self.call_block(list),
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
