//! Source text as blocks that are ready to run.

use std::rc::Rc;

use super::depth::Descent;
use super::machine::Machine;
use super::text::unquote;
use super::value::{Kind, List, Op, Slot, Value, pack, unpack};
use crate::Stop;
use crate::integer::Integer;

impl Machine<'_> {
    pub(super) fn compile(&mut self, mut source: &[u8]) -> Result<Rc<List>, Stop> {
        self.compile_block(&mut source)
    }

    /// A list of any kind. A block is compiled from its items.
    pub(super) fn make(&mut self, kind: Kind, items: Vec<Value>) -> Result<Value, Stop> {
        Ok(Value::List(match kind {
            Kind::Block => self.compile(&pack(&items)?)?,
            _ => List::new(kind, items, Box::default(), self.run)?,
        }))
    }

    /// Takes tokens up to a `}` or the end, either of which ends any block, and the program too.
    fn compile_block(&mut self, rest: &mut &[u8]) -> Result<Rc<List>, Stop> {
        self.depth.descend(Descent::Brace)?;
        let (start, mut code) = (*rest, Vec::new());
        let length = self.compile_ops(rest, &mut code)?;
        self.depth.ascend(Descent::Brace);
        self.run.allot::<Value>(length as u64)?;
        Ok(List::new(Kind::Block, unpack(&start[..length]), code.into(), self.run)?)
    }

    /// Returns the length of the source that it took, without the closing brace.
    pub(super) fn compile_ops(&mut self, rest: &mut &[u8], code: &mut Vec<Op>) -> Result<usize, Stop> {
        let whole = rest.len();
        loop {
            let taken = whole - rest.len();
            let origin = self.text_end.back_by(rest.len());
            code.push(match next_token(rest) {
                b"" | b"}" => return Ok(taken),
                b"{" => Op::Push(self.compile_block(rest)?, origin),
                b":" => Op::Assign(self.store.variables.slot(next_token(rest)), origin),
                token => Op::Use(self.declare(token).inspect_err(|_| self.blame(origin))?, origin),
            });
        }
    }

    #[inline(always)]
    fn declare(&mut self, token: &[u8]) -> Result<Slot, Stop> {
        let slot = self.store.variables.slot(token);
        let is_unset = self.store.variables.is_unset(slot);
        match token {
            [b'"' | b'\'', ..] => self.declare_string(slot, token)?,
            [b'0'..=b'9', ..] | [b'-', _, ..] if is_unset => self.declare_number(slot, token)?,
            _ => {}
        }
        Ok(slot)
    }

    /// A bad string is refused even if its token has a value.
    #[inline(never)]
    fn declare_string(&mut self, slot: Slot, token: &[u8]) -> Result<(), Stop> {
        let string = Value::string(&unquote(token)?, self.run)?;
        if self.store.variables.is_unset(slot) {
            self.assign(slot, string);
        }
        Ok(())
    }

    #[inline(never)]
    fn declare_number(&mut self, slot: Slot, token: &[u8]) -> Result<(), Stop> {
        let number = Integer::parse(token, self.run)?;
        self.assign(slot, Value::Int(number));
        Ok(())
    }
}

/// The longest token at the front, which is empty at the end.
#[inline(always)]
fn next_token<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let first_and = |belongs: fn(&u8) -> bool| 1 + rest[1..].iter().take_while(|byte| belongs(byte)).count();
    let length = match **rest {
        [] => 0,
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => first_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_'),
        [b'0'..=b'9' | b'-', ..] => first_and(u8::is_ascii_digit),
        [b'#', ..] => first_and(|byte| !b"\n\r".contains(byte)),
        [mark @ (b'"' | b'\''), ..] => {
            let mut end = 1;
            while let Some(&byte) = rest.get(end).filter(|&&byte| byte != mark) {
                end += if byte == b'\\' { 2 } else { 1 };
            }
            rest.len().min(end + 1)
        }
        _ => 1,
    };
    rest.split_off(..length).unwrap_or_default()
}
