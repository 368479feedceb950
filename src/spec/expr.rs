//! Expressions over an instruction's fields. They state conditions and operand widths.

use std::fmt;
use std::sync::Arc;

use super::{Field, Wave};
use crate::bits::{Pattern, Words};

/// An unsigned integer expression; as a condition, anything but zero is true.
///
/// `I` is what it can refer to. Loaders use their own until everything but an [`Input`] is known.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr<I = Input> {
    /// A constant.
    Number(u64),
    /// A value from outside.
    Input(I),
    /// 1 if the operand is zero, else 0.
    Not(Arc<Self>),
    /// The number of set bits.
    Ones(Arc<Self>),
    /// An operator and its two operands.
    Binary(Operator, Arc<[Self; 2]>),
    /// A condition, the value when it holds, and the value when it does not.
    If(Arc<[Self; 3]>),
}

/// What an expression in a loaded instruction set can refer to.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// The value of a field.
    Field(Arc<Field>),
    /// The number of lanes in a wave.
    Wave,
}

/// The binary operators. Arithmetic saturates, and division by zero gives zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Greater,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// Every operator.
    pub const ALL: [Self; 10] = {
        use Operator::*;
        [Or, And, Equal, Unequal, Greater, Add, Subtract, Multiply, Divide, Remainder]
    };

    /// How specs spell it, and how tightly it binds.
    pub fn spelling(self) -> (&'static str, u8) {
        match self {
            Self::Or => ("or", 1),
            Self::And => ("and", 2),
            Self::Equal => ("==", 3),
            Self::Unequal => ("!=", 3),
            Self::Greater => (">", 3),
            Self::Add => ("+", 4),
            Self::Subtract => ("-", 4),
            Self::Multiply => ("*", 5),
            Self::Divide => ("/", 5),
            Self::Remainder => ("%", 5),
        }
    }

    fn apply(self, left: u64, right: u64) -> u64 {
        match self {
            Self::Or => (left != 0 || right != 0).into(),
            Self::And => (left != 0 && right != 0).into(),
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Greater => (left > right).into(),
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div(right).unwrap_or(0),
            Self::Remainder => left.checked_rem(right).unwrap_or(0),
        }
    }
}

/// The constructors fold constants, so what is known when a spec loads costs nothing later.
impl<I: Clone> Expr<I> {
    /// Always true.
    pub const TRUE: Self = Self::Number(1);
    /// Never true.
    pub const FALSE: Self = Self::Number(0);

    /// The value, if it depends on nothing.
    #[inline]
    pub fn constant(&self) -> Option<u64> {
        match self {
            Self::Number(value) => Some(*value),
            _ => None,
        }
    }

    /// `not self`.
    pub fn negated(self) -> Self {
        self.constant().map_or_else(|| Self::Not(Arc::new(self)), |value| Self::Number((value == 0).into()))
    }

    /// `ones(self)`.
    pub fn ones(self) -> Self {
        self.constant().map_or_else(|| Self::Ones(Arc::new(self)), |value| Self::Number(value.count_ones().into()))
    }

    /// `left operator right`. The operands of `and` and `or` are taken to be 0 or 1 where the result is used as a number.
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        use Operator::*;
        match (operator, left.constant(), right.constant()) {
            (_, Some(left), Some(right)) => Self::Number(operator.apply(left, right)),
            (And | Multiply, Some(0), _) | (And | Multiply, _, Some(0)) => Self::FALSE,
            (Or, Some(1..), _) | (Or, _, Some(1..)) => Self::TRUE,
            (And, Some(_), _) | (Or | Add, Some(0), _) | (Multiply, Some(1), _) => right,
            (And, _, Some(_)) | (Or | Add | Subtract, _, Some(0)) | (Multiply | Divide, _, Some(1)) => left,
            _ => Self::Binary(operator, Arc::new([left, right])),
        }
    }

    /// `self ? then : otherwise`.
    pub fn choose(self, then: Self, otherwise: Self) -> Self {
        match self.constant() {
            Some(0) => otherwise,
            Some(_) => then,
            None => Self::If(Arc::new([self, then, otherwise])),
        }
    }

    /// The value, if the inputs that `known` gives are enough to tell it.
    #[inline]
    pub fn evaluate(&self, known: &impl Fn(&I) -> Option<u64>) -> Option<u64> {
        match self {
            Self::Number(value) => Some(*value),
            Self::Input(input) => known(input),
            _ => self.evaluate_parts(known),
        }
    }

    fn evaluate_parts(&self, known: &impl Fn(&I) -> Option<u64>) -> Option<u64> {
        Some(match self {
            Self::Number(value) => *value,
            Self::Input(input) => known(input)?,
            Self::Not(inner) => (inner.evaluate(known)? == 0).into(),
            Self::Ones(inner) => inner.evaluate(known)?.count_ones().into(),
            Self::Binary(operator, sides) => match (operator, sides[0].evaluate(known)?) {
                (Operator::And, 0) => 0,
                (Operator::Or, 1..) => 1,
                (_, left) => operator.apply(left, sides[1].evaluate(known)?),
            },
            Self::If(parts) => parts[if parts[0].evaluate(known)? == 0 { 2 } else { 1 }].evaluate(known)?,
        })
    }

    /// The same expression with each input replaced.
    pub fn substitute<J: Clone>(&self, replace: &impl Fn(&I) -> Expr<J>) -> Expr<J> {
        match self {
            Self::Number(value) => Expr::Number(*value),
            Self::Input(input) => replace(input),
            Self::Not(inner) => inner.substitute(replace).negated(),
            Self::Ones(inner) => inner.substitute(replace).ones(),
            Self::Binary(operator, sides) => match (operator, sides[0].substitute(replace)) {
                (Operator::And, Expr::Number(0)) => Expr::FALSE,
                (_, left) => Expr::binary(*operator, left, sides[1].substitute(replace)),
            },
            Self::If(parts) => match parts[0].substitute(replace) {
                Expr::Number(value) => parts[if value == 0 { 2 } else { 1 }].substitute(replace),
                test => test.choose(parts[1].substitute(replace), parts[2].substitute(replace)),
            },
        }
    }
}

impl Expr {
    /// The value of `field`.
    pub fn field(field: Field) -> Self {
        Self::Input(Input::Field(Arc::new(field)))
    }

    /// The value for one instruction.
    #[inline]
    pub fn value(&self, words: &Words, wave: Wave) -> u64 {
        let known = |input: &Input| match input {
            Input::Field(field) => Some(field.bits.get(words)),
            Input::Wave => Some(wave.lanes().into()),
        };
        self.constant().or_else(|| self.evaluate_parts(&known)).unwrap_or(0)
    }

    /// Whether the condition is true for one instruction.
    #[inline]
    pub fn holds(&self, words: &Words, wave: Wave) -> bool {
        self.value(words, wave) != 0
    }

    /// Bit values without which the condition cannot come out as `outcome`. They need not be enough.
    pub fn requires(&self, outcome: bool) -> Pattern {
        match self {
            Self::Input(Input::Field(field)) if !outcome || field.bits.width() == 1 => {
                field.bits.place(outcome.into()).unwrap_or_default()
            }
            Self::Not(inner) => inner.requires(!outcome),
            Self::Binary(operator @ (Operator::And | Operator::Or), sides) => {
                let (left, right) = (sides[0].requires(outcome), sides[1].requires(outcome));
                if (*operator == Operator::And) == outcome {
                    left.and(right).unwrap_or_default()
                } else {
                    left.within(right.mask & !(left.value ^ right.value))
                }
            }
            Self::Binary(operator @ (Operator::Equal | Operator::Unequal), sides) => match &**sides {
                [Self::Input(Input::Field(field)), Self::Number(value)]
                    if (*operator == Operator::Equal) == outcome =>
                {
                    field.bits.place(*value).unwrap_or_default()
                }
                _ => Pattern::default(),
            },
            _ => Pattern::default(),
        }
    }

    /// A number that the value never exceeds.
    pub fn bound(&self) -> u64 {
        match self {
            Self::Number(value) => *value,
            Self::Input(Input::Field(field)) => field.bits.max(),
            Self::Input(Input::Wave) => Wave::Wave64.lanes().into(),
            Self::Not(_) => 1,
            Self::Ones(inner) => (u64::BITS - inner.bound().leading_zeros()).into(),
            Self::Binary(operator @ (Operator::Add | Operator::Multiply), sides) => {
                operator.apply(sides[0].bound(), sides[1].bound())
            }
            Self::Binary(Operator::Divide, sides) => sides[0].bound() / sides[1].constant().unwrap_or(1).max(1),
            Self::Binary(Operator::Subtract | Operator::Remainder, sides) => sides[0].bound(),
            Self::Binary(..) => 1,
            Self::If(parts) => parts[1].bound().max(parts[2].bound()),
        }
    }

    /// The bits that the value depends on.
    pub fn mask(&self) -> Words {
        let operands: &[Self] = match self {
            Self::Number(_) | Self::Input(Input::Wave) => &[],
            Self::Input(Input::Field(field)) => return field.bits.mask(),
            Self::Not(inner) | Self::Ones(inner) => std::slice::from_ref(inner),
            Self::Binary(_, sides) => &**sides,
            Self::If(parts) => &**parts,
        };
        operands.iter().fold(Words::default(), |mask, operand| mask | operand.mask())
    }

    /// Writes the expression, in parentheses if it binds less tightly than `binding`.
    fn write(&self, f: &mut fmt::Formatter<'_>, binding: u8) -> fmt::Result {
        match self {
            Self::Number(value) => write!(f, "{value}"),
            Self::Input(Input::Field(field)) => f.write_str(&field.name),
            Self::Input(Input::Wave) => f.write_str("WAVE"),
            Self::Not(inner) => f.write_str("not ").and_then(|()| inner.write(f, u8::MAX)),
            Self::Ones(inner) => write!(f, "ones({inner})"),
            Self::Binary(operator, sides) if operator.spelling().1 >= binding => {
                let (symbol, binding) = operator.spelling();
                sides[0].write(f, binding)?;
                write!(f, " {symbol} ")?;
                sides[1].write(f, binding + 1)
            }
            Self::If(parts) if binding == 0 => {
                parts[0].write(f, 1)?;
                write!(f, " ? {} : {}", parts[1], parts[2])
            }
            _ => write!(f, "({self})"),
        }
    }
}

/// As specs write it.
impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}
