//! What each built-in does for the types that it gets.

use std::rc::Rc;

use super::builtin::Builtin::{self, *};
use super::builtin::holds;
use super::lists::item_at;
use super::machine::Machine;
use super::text::{Style, spell};
use super::value::{HUGE_INDEX, Kind, List, Value, WRONG_TYPE};
use crate::Stop;
use crate::integer::{Integer, Operator};

impl Machine<'_> {
    /// Returns the block that `if` has chosen, for the caller to run.
    #[inline(always)]
    pub(super) fn builtin(&mut self, builtin: Builtin) -> Result<Option<Rc<List>>, Stop> {
        match builtin {
            Drop => drop(self.take()),
            Duplicate => {
                let top = self.top::<1>()[0].clone();
                self.push(top);
            }
            Swap => self.top::<2>().swap(0, 1),
            Rotate => {
                let top = self.top::<3>();
                top.swap(0, 1);
                top.swap(1, 2);
            }
            Open => self.store.marks.push(self.store.stack.len() as isize),
            Close => self.close_array()?,
            If => return self.choose(),
            Do | While | Until => self.repeat(builtin)?,
            Add | Subtract | Or | And | Xor => self.coerced(builtin)?,
            Times | Divide | Modulo | Equal | Less | Greater | Question => self.ordered(builtin)?,
            Base => self.base()?,
            Help => return Err(Stop::Unsupported("V and Q, which print the interpreter’s version and help")),
            _ => self.unary(builtin)?,
        }
        Ok(None)
    }

    /// The top values, as if popped and pushed again. Nils make up for those that are missing.
    #[inline(always)]
    fn top<const COUNT: usize>(&mut self) -> &mut [Value] {
        while self.store.stack.len() < COUNT {
            self.store.stack.insert(0, Value::Nil);
        }
        let start = self.store.stack.len() - COUNT;
        self.store.lower_marks_to(start);
        &mut self.store.stack[start..]
    }

    #[inline(never)]
    fn close_array(&mut self) -> Result<(), Stop> {
        let (mark, height) = (self.store.marks.pop().unwrap_or(0), self.store.stack.len() as isize);
        // Ruby counts a negative start from the top.
        let start = usize::try_from(if mark < 0 { mark + height } else { mark }).unwrap_or(usize::MAX);
        let array = self.array_from(start)?;
        self.store.stack.truncate(start);
        self.push(array);
        Ok(())
    }

    #[inline(never)]
    fn unary(&mut self, builtin: Builtin) -> Result<(), Stop> {
        let [operand] = self.operands()?;
        let result = match (builtin, &operand) {
            (Not, _) => (!operand.is_true()?).into(),
            (Inspect | Print, _) => {
                let mut text = std::mem::take(&mut self.store.scratch);
                text.clear();
                spell(&operand, if builtin == Print { Style::Plain } else { Style::Source }, &mut text, self.run)?;
                self.store.scratch = text;
                if builtin == Print {
                    return Ok(self.run.write(&self.store.scratch)?);
                }
                Value::string(&self.store.scratch, self.run)?
            }
            (_, Value::Int(int)) => self.unary_on_integer(builtin, int)?,
            (Tilde, Value::List(list)) => return self.evaluate(list),
            (Dollar, Value::List(block)) if block.kind == Kind::Block => self.sort_by(block)?,
            (Comma, Value::List(block)) if block.kind == Kind::Block => self.select(block)?,
            (Dollar, Value::List(list)) => self.sort(list, &list.items)?,
            (Comma, Value::List(list)) => (list.items.len() as i64).into(),
            (Increment | Decrement, Value::List(list)) => return self.uncons(list, builtin == Decrement),
            (Zip, Value::List(rows)) => self.zip(rows)?,
            _ => return Err(WRONG_TYPE),
        };
        self.push_unless_nil(result);
        Ok(())
    }

    fn unary_on_integer(&mut self, builtin: Builtin, int: &Integer) -> Result<Value, Stop> {
        let [minus_one, zero, one] = [-1, 0, 1].map(Integer::Small);
        Ok(Value::Int(match builtin {
            Tilde => minus_one.apply(Operator::Subtract, int, self.run)?,
            Increment => int.apply(Operator::Add, &one, self.run)?,
            Decrement => int.apply(Operator::Subtract, &one, self.run)?,
            Abs => zero.apply(if *int < zero { Operator::Subtract } else { Operator::Add }, int, self.run)?,
            Random if *int <= one => zero,
            Random => {
                let end = int.as_word().ok_or(Stop::Unsupported("rand of 2⁶³ or more"))?;
                Integer::Small(self.run.random().i64(0..end))
            }
            Dollar => return Ok(item_at(&self.store.stack, !int.as_word().ok_or(HUGE_INDEX)?)),
            Comma => {
                let count = self.run.allot::<Value>(int.clamped().max(0).unsigned_abs())?;
                return Value::array((0..count as i64).map(Value::from).collect(), self.run);
            }
            _ => return Err(WRONG_TYPE),
        }))
    }

    /// The operators that take the operand of the higher type first, whichever is on top.
    #[inline(never)]
    fn ordered(&mut self, builtin: Builtin) -> Result<(), Stop> {
        let [mut a, mut b] = self.operands()?;
        if a.kind() < b.kind() {
            std::mem::swap(&mut a, &mut b);
        }
        let result = match (builtin, a, &b) {
            (_, Value::Int(int), _) => self.on_integers(builtin, &int, b.int()?)?,
            (Times | Divide | Modulo | Question, Value::List(block), _) if block.kind == Kind::Block => {
                self.on_block(builtin, &block, &b)?
            }
            (Less | Greater, Value::List(list), Value::Int(index)) => self.slice(list, index, builtin == Less)?,
            (_, a, _) => self.on_list(builtin, &a, &b)?,
        };
        self.push_unless_nil(result);
        Ok(())
    }

    pub(super) fn on_integers(&mut self, builtin: Builtin, a: &Integer, b: &Integer) -> Result<Value, Stop> {
        let operator = match builtin {
            Add => Operator::Add,
            Subtract => Operator::Subtract,
            Times => Operator::Multiply,
            Divide => Operator::Divide,
            Modulo => Operator::Modulo,
            Or => Operator::Or,
            And => Operator::And,
            Xor => Operator::Xor,
            Question if b.clamped() < 0 => return Err(Stop::Unsupported("a negative power, which gives a fraction")),
            Question => return a.power(b, self.run).map(Value::Int),
            _ => {
                self.run.spend(a.words())?;
                return Ok(holds(builtin, a.cmp(b)));
            }
        };
        a.apply(operator, b, self.run).map(Value::Int)
    }

    #[inline(never)]
    fn base(&mut self) -> Result<(), Stop> {
        let [subject, radix] = self.operands()?;
        let radix = radix.int()?;
        let result = if let Value::List(digits) = &subject {
            self.run.spend(digits.items.len() as u64)?;
            Value::Int(digits.items.iter().try_fold(Integer::Small(0), |number, digit| {
                number.apply(Operator::Multiply, radix, self.run)?.apply(Operator::Add, digit.int()?, self.run)
            })?)
        } else {
            let mut rest = self.unary_on_integer(Abs, subject.int()?)?.int()?.clone();
            let mut digits = Vec::new();
            while !rest.is_zero() {
                self.run.spend(1)?;
                digits.push(Value::Int(rest.apply(Operator::Modulo, radix, self.run)?));
                rest = rest.apply(Operator::Divide, radix, self.run)?;
            }
            digits.reverse();
            Value::array(digits, self.run)?
        };
        self.push(result);
        Ok(())
    }
}
