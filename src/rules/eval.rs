//! The value of an expression. Nothing wraps or rounds silently.

use super::{Binary, Expr, Unary};
use crate::base::Cause;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Overflow,
    DivisionByZero,
    NegativeOperand,
    OptionTooLarge,
    RunsOn,
}

impl Fault {
    pub fn cause(self, piece: String, clause: String) -> Cause {
        match self {
            Self::Overflow => Cause::Overflow { piece, clause },
            Self::DivisionByZero => Cause::DivisionByZero { piece, clause },
            Self::NegativeOperand => Cause::NegativeOperand { piece, clause },
            Self::OptionTooLarge => Cause::OptionTooLarge { piece, clause },
            Self::RunsOn => Cause::RuleRunsOn { piece, clause },
        }
    }
}

impl Expr {
    #[inline]
    pub fn value(&self, variables: &[i64]) -> Result<i64, Fault> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Variable(place) => Ok(variables[*place]),
            _ => self.compound_value(variables),
        }
    }

    fn compound_value(&self, variables: &[i64]) -> Result<i64, Fault> {
        match self {
            Self::Number(_) | Self::Variable(_) => self.value(variables),
            Self::Unary(operator, operand) => operator.apply(operand.value(variables)?),
            Self::Choice(parts) => {
                parts[if parts[0].value(variables)? != 0 { 1 } else { 2 }].value(variables)
            }
            Self::Chain(first, rest) => {
                let mut left = first.value(variables)?;
                for (operator, right) in rest {
                    left = match operator {
                        Binary::And if left == 0 => 0,
                        Binary::Or if left != 0 => 1,
                        _ => operator.apply(left, right.value(variables)?)?,
                    };
                }
                Ok(left)
            }
        }
    }
}

impl Unary {
    pub fn apply(self, x: i64) -> Result<i64, Fault> {
        match self {
            Self::Negate => x.checked_neg(),
            Self::Not => Some((x == 0).into()),
            Self::Abs => x.checked_abs(),
            Self::Isqrt => Some(x.checked_isqrt().ok_or(Fault::NegativeOperand)?),
            Self::Popcount => Some(x.count_ones().into()),
            Self::Lowbit => Some(x & x.wrapping_neg()),
            Self::IsPrime => Some((x > 1 && primal_check::miller_rabin(x as u64)).into()),
        }
        .ok_or(Fault::Overflow)
    }
}

impl Binary {
    #[inline]
    pub fn apply(self, a: i64, b: i64) -> Result<i64, Fault> {
        match self {
            Self::Divide | Self::Remainder if b == 0 => return Err(Fault::DivisionByZero),
            Self::ShiftLeft | Self::ShiftRight | Self::Pow if b < 0 => return Err(Fault::NegativeOperand),
            Self::Or => Some((a != 0 || b != 0).into()),
            Self::And => Some((a != 0 && b != 0).into()),
            Self::BitOr => Some(a | b),
            Self::BitXor => Some(a ^ b),
            Self::BitAnd => Some(a & b),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::Less => Some((a < b).into()),
            Self::AtMost => Some((a <= b).into()),
            Self::Greater => Some((a > b).into()),
            Self::AtLeast => Some((a >= b).into()),
            Self::ShiftLeft => (i128::from(a) << b.min(64)).try_into().ok(),
            Self::ShiftRight => Some(a >> b.min(63)),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            // Wasm has no cheap check for overflow, and small factors need none.
            Self::Multiply if a as i32 as i64 == a && b as i32 as i64 == b => Some(a * b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => Some(a.wrapping_rem(b)),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Gcd => num_integer::gcd(a.unsigned_abs(), b.unsigned_abs()).try_into().ok(),
            // Past 64, only the exponent's parity can matter without overflow.
            Self::Pow => a.checked_pow(b.min(64 + b % 2) as u32),
        }
        .ok_or(Fault::Overflow)
    }
}
