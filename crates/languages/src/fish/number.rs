//! Python's numbers, as fish.py uses them.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::Ratio;
use num_traits::{FromPrimitive, ToPrimitive};

use crate::integer::{DIVISION_BY_ZERO, Integer, Operator};
use crate::{Run, Stop};

pub const OVERFLOW: Stop = Stop::error("A number is too large for a float.");

#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    Whole(Integer),
    /// Has a fraction, or has overflowed, which is an error only once it is popped.
    Float(f64),
}

impl From<i64> for Number {
    fn from(word: i64) -> Self {
        Self::Whole(Integer::Small(word))
    }
}

impl From<f64> for Number {
    fn from(float: f64) -> Self {
        match float.fract() {
            0.0 if float.abs() < i64::MAX as f64 => Self::from(float as i64),
            0.0 => Self::Whole(BigInt::from_f64(float).unwrap_or_default().into()),
            _ => Self::Float(float),
        }
    }
}

impl Number {
    pub fn apply(&self, operator: Operator, other: &Self, run: &mut Run) -> Result<Self, Stop> {
        if let (Self::Whole(a), Self::Whole(b)) = (self, other) {
            return a.apply(operator, b, run).map(Self::Whole);
        }
        let (a, b) = (self.finite()?, other.finite()?);
        Ok(Self::from(match operator {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            _ if b == 0.0 => return Err(DIVISION_BY_ZERO),
            _ => match a % b {
                rest if rest != 0.0 && (rest < 0.0) != (b < 0.0) => rest + b,
                rest => rest,
            },
        }))
    }

    pub fn divide(&self, divisor: &Self, run: &mut Run) -> Result<Self, Stop> {
        match (self, divisor) {
            _ if divisor.is_zero() => Err(DIVISION_BY_ZERO),
            (Self::Whole(a), Self::Whole(b)) if self.finite().is_err() || divisor.finite().is_err() => {
                run.spend(a.words() + b.words())?;
                let quotient = Ratio::new_raw(a.to_big().into_owned(), b.to_big().into_owned()).to_f64();
                quotient.filter(|quotient| quotient.is_finite()).map(Self::from).ok_or(OVERFLOW)
            }
            _ => Ok(Self::from(self.finite()? / divisor.finite()?)),
        }
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a.cmp(b),
            // Exact, since no whole number rounds to a float with a fraction.
            _ => self.to_float().total_cmp(&other.to_float()),
        }
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Whole(whole) if whole.is_zero())
    }

    /// Rounded towards zero, and clamped to a word.
    pub fn truncated(&self) -> i64 {
        match self {
            Self::Whole(whole) => whole.clamped(),
            Self::Float(float) => *float as i64,
        }
    }

    pub fn to_float(&self) -> f64 {
        match self {
            Self::Whole(whole) => whole.to_float(),
            Self::Float(float) => *float,
        }
    }

    fn finite(&self) -> Result<f64, Stop> {
        Some(self.to_float()).filter(|float| float.is_finite()).ok_or(OVERFLOW)
    }

    pub fn print(&self, run: &mut Run) -> Result<(), Stop> {
        Ok(match self {
            Self::Whole(whole) => whole.digits(run).and_then(|digits| run.print(digits)),
            Self::Float(float) if float.abs() >= 1e-4 => run.print(float),
            Self::Float(float) => {
                let text = format!("{float:e}");
                let (digits, exponent) = text.split_once("e-").unwrap_or_default();
                run.print(format_args!("{digits}e-{exponent:0>2}"))
            }
        }?)
    }
}
