//! Integers without bounds, as Python and Ruby have them. One that fits a word allocates nothing.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer as _;
use num_traits::{Signed, ToPrimitive};

use super::{Run, Stop};
use engine::outcome::Limit;

pub const DIVISION_BY_ZERO: Stop = Stop::error("Division by zero.");

/// About this many products of two words take as long as a step.
const PRODUCTS_IN_A_STEP: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Integer {
    Small(i64),
    /// Never one that would fit `Small`.
    Big(Rc<BigInt>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Rounds down.
    Divide,
    /// Takes the divisor's sign.
    Modulo,
    And,
    Or,
    Xor,
}

impl Operator {
    /// `None` where the result does not fit a word, or there is none.
    #[inline(always)]
    pub fn on_words(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            // Wasm has no overflow flag, so a checked product is slow there.
            Self::Multiply if i32::try_from(a).is_ok() && i32::try_from(b).is_ok() => Some(a * b),
            Self::Multiply => a.checked_mul(b),
            // Division of half words is several times faster on many processors.
            Self::Divide | Self::Modulo if b > 0 && u32::try_from(a | b).is_ok() => {
                Some(if self == Self::Divide { a as u32 / b as u32 } else { a as u32 % b as u32 }.into())
            }
            Self::Divide => a.checked_div(b).map(|_| num_integer::div_floor(a, b)),
            Self::Modulo => a.checked_rem(b).map(|_| a.mod_floor(&b)),
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
        }
    }
}

impl Integer {
    pub fn apply(&self, operator: Operator, other: &Self, run: &mut Run) -> Result<Self, Stop> {
        if let (&Self::Small(a), &Self::Small(b)) = (self, other)
            && let Some(result) = operator.on_words(a, b)
        {
            return Ok(Self::Small(result));
        }
        run.allot::<u64>(self.words() + other.words())?;
        if matches!(operator, Operator::Multiply | Operator::Divide | Operator::Modulo) {
            run.spend(self.words() * other.words() / PRODUCTS_IN_A_STEP)?;
        }
        let (a, b) = (&*self.to_big(), &*other.to_big());
        Ok(Self::from(match operator {
            Operator::Divide | Operator::Modulo if other.is_zero() => return Err(DIVISION_BY_ZERO),
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            Operator::Divide => a.div_floor(b),
            Operator::Modulo => a.mod_floor(b),
            Operator::And => a & b,
            Operator::Or => a | b,
            Operator::Xor => a ^ b,
        }))
    }

    /// For an exponent that is not negative.
    pub fn power(&self, exponent: &Self, run: &mut Run) -> Result<Self, Stop> {
        let exponent = match self {
            Self::Small(-1..=1) if !exponent.is_zero() => 2 - u64::from(exponent.low_byte() & 1),
            _ => exponent.clamped().unsigned_abs(),
        };
        let small_exponent = u32::try_from(exponent).map_err(|_| Limit::Memory)?;
        if let Some(result) = self.as_word().and_then(|base| base.checked_pow(small_exponent)) {
            return Ok(Self::Small(result));
        }
        let base = self.to_big();
        let words = run.allot::<u64>(base.bits().saturating_mul(exponent) / 64)? as u64;
        run.spend(words * words / 4 / PRODUCTS_IN_A_STEP)?;
        Ok(base.pow(small_exponent).into())
    }

    pub fn parse(digits: &[u8], run: &mut Run) -> Result<Self, Stop> {
        if let Some(word) = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()) {
            return Ok(Self::Small(word));
        }
        run.spend((digits.len() as u64 / 19).pow(2) / PRODUCTS_IN_A_STEP)?;
        BigInt::parse_bytes(digits, 10).map(Self::from).ok_or(Stop::error("That is not a number."))
    }

    /// The number in decimal, which for a huge one has its price.
    pub fn digits(&self, run: &mut Run) -> Result<&dyn std::fmt::Display, Limit> {
        run.spend(self.words().pow(2) / PRODUCTS_IN_A_STEP)?;
        Ok(match self {
            Self::Small(word) => word,
            Self::Big(big) => big,
        })
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Small(0))
    }

    pub fn as_word(&self) -> Option<i64> {
        match *self {
            Self::Small(word) => Some(word),
            Self::Big(_) => None,
        }
    }

    /// The nearest word that can be negated.
    pub fn clamped(&self) -> i64 {
        match self {
            Self::Small(word) => (*word).max(-i64::MAX),
            Self::Big(big) if big.is_negative() => -i64::MAX,
            Self::Big(_) => i64::MAX,
        }
    }

    pub fn low_byte(&self) -> u8 {
        match self {
            Self::Small(word) => *word as u8,
            Self::Big(big) => {
                let magnitude = big.iter_u32_digits().next().unwrap_or(0) as u8;
                if big.is_negative() { magnitude.wrapping_neg() } else { magnitude }
            }
        }
    }

    /// Infinite if it is too large.
    pub fn to_float(&self) -> f64 {
        match self {
            Self::Small(word) => *word as f64,
            Self::Big(big) => big.to_f64().unwrap_or(f64::NAN),
        }
    }

    pub fn to_big(&self) -> Cow<'_, BigInt> {
        match self {
            Self::Small(word) => Cow::Owned((*word).into()),
            Self::Big(big) => Cow::Borrowed(big),
        }
    }

    pub fn words(&self) -> u64 {
        match self {
            Self::Small(_) => 1,
            Self::Big(big) => big.bits().div_ceil(64),
        }
    }
}

impl From<BigInt> for Integer {
    fn from(big: BigInt) -> Self {
        big.to_i64().map_or_else(|| Self::Big(big.into()), Self::Small)
    }
}

impl Ord for Integer {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Small(a), Self::Small(b)) => a.cmp(b),
            _ => self.to_big().cmp(&other.to_big()),
        }
    }
}

impl PartialOrd for Integer {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
