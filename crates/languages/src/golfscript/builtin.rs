//! The built-ins, and their names.

use std::cmp::Ordering;

use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Builtin {
    Open,
    Close,
    Drop,
    Duplicate,
    Swap,
    Rotate,
    Add,
    Subtract,
    Or,
    And,
    Xor,
    Times,
    Divide,
    Modulo,
    Equal,
    Less,
    Greater,
    Question,
    Not,
    Tilde,
    Inspect,
    Dollar,
    Comma,
    Increment,
    Decrement,
    Random,
    Abs,
    Print,
    If,
    Do,
    While,
    Until,
    Zip,
    Base,
    Help,
}

use Builtin::*;

#[rustfmt::skip]
pub const BUILTINS: [(&str, Builtin); 36] = [
    ("[", Open), ("]", Close), (";", Drop), (".", Duplicate), ("\\", Swap), ("@", Rotate),
    ("+", Add), ("-", Subtract), ("|", Or), ("&", And), ("^", Xor), ("*", Times), ("/", Divide), ("%", Modulo),
    ("=", Equal), ("<", Less), (">", Greater), ("?", Question), ("!", Not), ("~", Tilde), ("`", Inspect),
    ("$", Dollar), (",", Comma), (")", Increment), ("(", Decrement),
    ("rand", Random), ("abs", Abs), ("print", Print), ("zip", Zip), ("base", Base),
    ("if", If), ("do", Do), ("while", While), ("until", Until), ("V", Help), ("Q", Help),
];

/// What `=`, `<` or `>` says of an order.
pub fn holds(comparison: Builtin, order: Ordering) -> Value {
    matches!((comparison, order), (Equal, Ordering::Equal) | (Less, Ordering::Less) | (Greater, Ordering::Greater))
        .into()
}
