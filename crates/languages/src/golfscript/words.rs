//! The steps that need only integers of one word, which is where loops spend their time.
//!
//! The top of the stack stays in a register for as long as such steps follow each other. Anything else, an overflow
//! included, is left to the general code, which gives the same results.

use super::builtin::Builtin;
use super::store::Store;
use super::value::{Op, Value};
use super::variables::Binding;
use crate::integer::Integer::Small;
use crate::integer::Operator;

impl Store {
    /// Returns the code that is left.
    #[inline(always)]
    pub(super) fn run_on_words<'a>(&mut self, mut code: &'a [Op]) -> &'a [Op] {
        let Self { stack, variables, is_changed, .. } = self;
        let Some(&Value::Int(Small(mut top))) = stack.last() else { return code };
        // A word needs no dropping.
        let discard = |stack: &mut Vec<Value>| std::mem::forget(stack.pop());
        discard(stack);
        // The least height that popping has reached, for the open arrays.
        let mut lowest = usize::MAX;
        let bindings = variables.bindings.as_mut_slice();
        loop {
            // A variable's first assignment has to be recorded, which the general code does.
            if let &[Op::Assign(slot, _), ..] = code
                && is_changed.get(slot as usize) == Some(&true)
                && let Some(Binding::Word(word)) = bindings.get_mut(slot as usize)
            {
                (*word, code) = (top, &code[1..]);
            }
            let meaning = |code: &[Op]| match code {
                &[Op::Use(slot, _), ..] => bindings.get(slot as usize),
                _ => None,
            };
            match meaning(code) {
                Some(&Binding::Word(word)) => {
                    if let Some(&Binding::Builtin(builtin)) = meaning(&code[1..])
                        && let Some(result) = binary(builtin, top, word)
                    {
                        (top, code, lowest) = (result, &code[2..], lowest.min(stack.len()));
                        continue;
                    }
                    stack.push(std::mem::replace(&mut top, word).into());
                    code = &code[1..];
                    continue;
                }
                Some(Binding::Builtin(Builtin::Increment)) if top < i64::MAX => top += 1,
                Some(Binding::Builtin(Builtin::Decrement)) if top > i64::MIN => top -= 1,
                Some(Binding::Builtin(Builtin::Not)) => top = (top == 0).into(),
                Some(Binding::Builtin(Builtin::Duplicate)) => {
                    lowest = lowest.min(stack.len());
                    stack.push(top.into());
                }
                Some(Binding::Builtin(Builtin::Drop)) => {
                    let Some(&Value::Int(Small(second))) = stack.last() else { break };
                    (top, lowest) = (second, lowest.min(stack.len()));
                    discard(stack);
                    code = &code[1..];
                    continue;
                }
                Some(Binding::Builtin(Builtin::Swap)) => {
                    let [.., Value::Int(Small(second))] = &mut stack[..] else { break };
                    (*second, top) = (top, *second);
                    lowest = lowest.min(stack.len() - 1);
                }
                Some(Binding::Builtin(Builtin::Rotate)) => {
                    let [.., Value::Int(Small(third)), Value::Int(Small(second))] = &mut stack[..] else { break };
                    (*third, *second, top) = (*second, top, *third);
                    lowest = lowest.min(stack.len() - 2);
                }
                // White space, mostly.
                Some(Binding::Value(Value::Nil)) => {
                    code = &code[1..];
                    continue;
                }
                Some(&Binding::Builtin(builtin)) => {
                    let Some(&Value::Int(Small(second))) = stack.last() else { break };
                    let Some(result) = binary(builtin, second, top) else { break };
                    top = result;
                    discard(stack);
                }
                _ => break,
            }
            (code, lowest) = (&code[1..], lowest.min(stack.len()));
        }
        stack.push(top.into());
        self.lower_marks_to(lowest);
        code
    }
}

#[inline(always)]
fn binary(builtin: Builtin, a: i64, b: i64) -> Option<i64> {
    match builtin {
        Builtin::Add => Operator::Add.on_words(a, b),
        Builtin::Subtract => Operator::Subtract.on_words(a, b),
        Builtin::Times => Operator::Multiply.on_words(a, b),
        Builtin::Divide => Operator::Divide.on_words(a, b),
        Builtin::Modulo => Operator::Modulo.on_words(a, b),
        Builtin::Or => Some(a | b),
        Builtin::And => Some(a & b),
        Builtin::Xor => Some(a ^ b),
        Builtin::Equal => Some((a == b).into()),
        Builtin::Less => Some((a < b).into()),
        Builtin::Greater => Some((a > b).into()),
        _ => None,
    }
}
