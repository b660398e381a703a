//! What the inspector shows of GolfScript.

use engine::prose::glimpse;
use protocol::trace::Panel;

use super::GolfScript;
use super::text::quote;
use super::value::{Kind, Op, Slot, Value};
use super::variables::Binding;
use crate::observer::Observer;
use crate::place::Spot;
use crate::trace::panel::{self, MAX_VALUE_LENGTH};
use crate::trace::{Traceable, Tracer};
use crate::{Run, Stop, Symbol};

/// Spelling stops here, where even characters of four bytes are more than a panel shows.
const MAX_SPELLED_BYTES: usize = 4 * (MAX_VALUE_LENGTH + 1);

impl Traceable for GolfScript {
    fn trace(&mut self, program: &[Symbol], run: &mut Run, tracer: &mut Tracer) -> Result<(), Stop> {
        let ending = self.perform(program, run, Some(tracer));
        self.report_reads(tracer);
        ending
    }

    fn panels(&self) -> Vec<Panel> {
        let (stack, assigned) = (&self.store.stack, &self.notes.assigned);
        let mut panels = vec![panel::stack(stack.len(), &|index| inspected(&stack[index]))];
        if !assigned.is_empty() {
            panels.push(panel::first("Variables", assigned.len(), &|index| self.variable(assigned[index])));
        }
        panels
    }
}

impl GolfScript {
    /// The outermost tokens run in order, and a block is read whole when it is pushed.
    fn report_reads(&self, tracer: &mut Tracer) {
        let Some(length) = self.notes.length else { return };
        let starts = || self.code.iter().filter_map(|op| op.origin().offset());
        for ((op, start), end) in self.code.iter().zip(starts()).zip(starts().skip(1).chain([length])) {
            if start > self.notes.furthest {
                break;
            }
            let is_comment =
                self.source[start] == b'#' && matches!(op, Op::Use(slot, _) if !self.notes.is_assigned.contains(slot));
            tracer.read(Spot::at_offset(start), if is_comment { 1 } else { end - start });
        }
        if length < self.source.len() {
            tracer.read(Spot::at_offset(length), 1);
        }
    }

    fn variable(&self, slot: Slot) -> String {
        let value = match &self.store.variables.bindings[slot as usize] {
            Binding::Word(word) => word.to_string(),
            Binding::Value(value) => inspected(value),
            Binding::Builtin(_) => String::new(),
        };
        format!("{} = {value}", glimpse(&String::from_utf8_lossy(&self.store.variables.name(slot))))
    }
}

/// The start of what `` ` `` makes of a value. Unlike that, it takes nil, and is quick however large the value is.
fn inspected(value: &Value) -> String {
    let mut text = Vec::new();
    spell_start(value, &mut text);
    String::from_utf8_lossy(&text).into()
}

fn spell_start(value: &Value, text: &mut Vec<u8>) {
    match value {
        Value::Nil => text.extend(b"nil"),
        Value::WholeStack => text.extend(b"[...]"),
        Value::Int(int) => text.extend(panel::integer(int).bytes()),
        Value::List(array) if array.kind == Kind::Array => {
            text.push(b'[');
            for (index, item) in array.items.iter().enumerate() {
                if text.len() > MAX_SPELLED_BYTES {
                    break;
                }
                text.extend((index > 0).then_some(b' '));
                spell_start(item, text);
            }
            text.push(b']');
        }
        Value::List(list) => {
            let items = list.items.iter().take(MAX_SPELLED_BYTES);
            let bytes: Vec<u8> = items.map(|item| item.int().map_or(b'?', |int| int.low_byte())).collect();
            match list.kind {
                Kind::Block => text.extend([b"{", &*bytes, b"}"].concat()),
                _ => quote(&bytes, text),
            }
        }
    }
}
