//! The expressions that say when an encoding applies, in both of AMD's spellings.

use super::{Error, Node, Result};
use crate::bits::Bits;
use crate::spec::{Expr, Field, Input, Operator};

/// The most elements in one expression, which bounds the depth of what is built from it.
const MAX_ELEMENTS: usize = 1024;

/// One node of an expression, whichever way the file spells it.
enum Term<'d> {
    Number(u64),
    Name(String),
    Call(String, Vec<Node<'d>>),
}

impl<'d> Term<'d> {
    /// Schemas up to 1.1.0 have `<Expression Type=...>`; later ones have `<op>`, `<id>` and `<lit>`.
    fn read(node: Node<'d>) -> Result<Self> {
        let attribute = |name| node.attribute(name).map(Option::unwrap_or_default);
        let number = |text: &str| match text.to_ascii_lowercase().as_str() {
            "" | "true" => Ok(Self::Number(1)),
            "false" => Ok(Self::Number(0)),
            text => (text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| u64::from_str_radix(hex, 16)))
                .map(Self::Number)
                .map_err(|_| node.error(format_args!("`{text}` is not a valid number"))),
        };
        match (node.tag(), &*attribute("Type")?) {
            ("lit", _) => number(&attribute("val")?),
            ("id", _) => Ok(Self::Name(attribute("val")?)),
            ("op", _) => Ok(Self::Call(attribute("type")?, terms(node)?)),
            (_, "Literal") => number(&node.required("Value")?.text()),
            (_, "Id") => Ok(Self::Name(node.label("Label"))),
            _ => Ok(Self::Call(node.required("Operator")?.text().into(), terms(node.required("Subexpressions")?)?)),
        }
    }
}

/// The children that are values, rather than types or comments.
fn terms(parent: Node<'_>) -> Result<Vec<Node<'_>>> {
    let mut terms = Vec::new();
    for child in parent.children().filter(|child| matches!(child.tag(), "op" | "id" | "lit" | "Expression")) {
        if !matches!(child.attribute("Type")?.as_deref(), Some("ReturnType" | "ValueType" | "Comment")) {
            terms.push(child);
        }
    }
    Ok(terms)
}

/// Joins `conditions` with `and` or `or`.
pub(super) fn joined(operator: Operator, conditions: impl IntoIterator<Item = Expr>) -> Expr {
    let neutral = if operator == Operator::And { Expr::TRUE } else { Expr::FALSE };
    conditions.into_iter().fold(neutral, |all, next| if all == next { all } else { Expr::binary(operator, all, next) })
}

/// Reads the conditions of one encoding.
pub(super) struct Reader<'r> {
    pub fields: &'r [Field],
    pub skipped: &'r mut Vec<Error>,
}

impl Reader<'_> {
    /// Reads an `<EncodingCondition>`.
    pub fn condition(&mut self, condition: Node) -> Result<Expr> {
        // The misspelling is AMD's.
        let holder =
            condition.child("ConditionExpression").map_or_else(|| condition.required("CondtionExpression"), Ok)?;
        if holder.size() > MAX_ELEMENTS {
            return Err(holder.error(format_args!("an expression has at most {MAX_ELEMENTS} elements")));
        }
        match terms(holder)?[..] {
            [root] => self.expr(root),
            _ => Err(holder.error("one expression is expected here")),
        }
    }

    fn expr(&mut self, node: Node) -> Result<Expr> {
        use Operator::*;
        let (symbol, operands) = match Term::read(node)? {
            Term::Number(value) => return Ok(Expr::Number(value)),
            Term::Name(name) => return Ok(self.field(node, &name)),
            Term::Call(symbol, operands) => (symbol, operands),
        };
        let unknown = || node.error(format_args!("cannot evaluate `{symbol}` of these {} operands", operands.len()));
        match (&*symbol, &operands[..]) {
            // `INST.family.FIELD`, where the family is sometimes another encoding's.
            (".fieldderef", &[_, field]) => return self.expr(field),
            (".within" | ".notwithin", &[value, list]) => {
                let (value @ (Expr::Input(_) | Expr::Number(_)), Term::Call(_, members)) =
                    (self.expr(value)?, Term::read(list)?)
                else {
                    return Err(unknown());
                };
                let (test, join) = if symbol == ".within" { (Equal, Or) } else { (Unequal, And) };
                let tests = members.into_iter().map(|member| Ok(Expr::binary(test, value.clone(), self.expr(member)?)));
                return Ok(joined(join, tests.collect::<Result<Vec<_>>>()?));
            }
            _ => {}
        }
        let values = operands.iter().map(|&operand| self.expr(operand)).collect::<Result<Vec<_>>>()?;
        let binary = |operator, left: &Expr, right: &Expr| Expr::binary(operator, left.clone(), right.clone());
        Ok(match (&*symbol, &values[..]) {
            ("&&", _) => joined(And, values),
            ("||", _) => joined(Or, values),
            ("!" | ".boolneg", [value]) => value.clone().negated(),
            ("?:", [test, then, otherwise]) => test.clone().choose(then.clone(), otherwise.clone()),
            ("<>", [left, right]) => binary(Unequal, left, right),
            ("<", [left, right]) => binary(Greater, right, left),
            ("<=", [left, right]) => binary(Greater, left, right).negated(),
            (">=", [left, right]) => binary(Greater, right, left).negated(),
            (".arrayderef", [field, bit]) => slice(field, bit, bit).ok_or_else(unknown)?,
            (".arrayslice", [field, one, other]) => slice(field, one, other).ok_or_else(unknown)?,
            (symbol, [left, right]) => {
                binary(Operator::ALL.into_iter().find(|it| it.spelling().0 == symbol).ok_or_else(unknown)?, left, right)
            }
            _ => return Err(unknown()),
        })
    }

    fn field(&mut self, node: Node, name: &str) -> Expr {
        match self.fields.iter().find(|field| field.name.eq_ignore_ascii_case(name)) {
            Some(field) => Expr::field(Field::new(field.name.clone(), field.bits)),
            None => {
                self.skipped.push(node.error(format_args!("the encoding has no field {name}, so it reads as 0")));
                Expr::FALSE
            }
        }
    }
}

/// The bits of a field from one position to another.
fn slice(field: &Expr, one: &Expr, other: &Expr) -> Option<Expr> {
    let Expr::Input(Input::Field(field)) = field else { return None };
    let (one, other) = (u8::try_from(one.constant()?).ok()?, u8::try_from(other.constant()?).ok()?);
    let bits: Bits = field.bits.slice(one.min(other).into(), u32::from(one.abs_diff(other)) + 1)?;
    Some(Expr::field(Field::new(format!("{}[{}:{}]", field.name, one.max(other), one.min(other)), bits)))
}
