//! Operators, which are calls of special methods when an operand is a tensor.

use ruff_python_ast::{self as ast, CmpOp, Expr, Operator, UnaryOp};
use ruff_text_size::{Ranged, TextRange, TextSize};

use super::Flow;
use crate::scan::types::{Call, Type};
use crate::scan::uses::Syntax;

impl<'a> Flow<'a> {
    pub(super) fn binary(&mut self, operation: &'a ast::ExprBinOp) -> Type {
        let (op, operands) = (operation.op, [&*operation.left, &operation.right]);
        self.apply(operands, [op.dunder(), op.reflected_dunder()], Some(op))
    }

    pub(super) fn augmented(&mut self, assign: &'a ast::StmtAugAssign) -> Type {
        let op = assign.op;
        self.apply([&assign.target, &assign.value], [op.in_place_dunder(), op.reflected_dunder()], Some(op))
    }

    pub(super) fn comparison(&mut self, comparison: &'a ast::ExprCompare) -> Type {
        let methods = match *comparison.ops {
            [CmpOp::Eq] => ["__eq__", "__eq__"],
            [CmpOp::NotEq] => ["__ne__", "__ne__"],
            [CmpOp::Lt] => ["__lt__", "__gt__"],
            [CmpOp::LtE] => ["__le__", "__ge__"],
            [CmpOp::Gt] => ["__gt__", "__lt__"],
            [CmpOp::GtE] => ["__ge__", "__le__"],
            _ => {
                let operands = std::iter::once(&*comparison.left).chain(&comparison.comparators);
                let operands: Vec<Type> = operands.map(|operand| self.eval(operand)).collect();
                return if operands.contains(&Type::Release) { Type::Release } else { Type::Bool(None) };
            }
        };
        self.apply([&comparison.left, &comparison.comparators[0]], methods, None)
    }

    pub(super) fn unary(&mut self, operation: &'a ast::ExprUnaryOp) -> Type {
        let operand = self.eval(&operation.operand);
        let api = match (operation.op, &operand) {
            (_, Type::Release) => return operand,
            (UnaryOp::Not, _) => return Type::Bool(None),
            (UnaryOp::USub, Type::Int(value)) => return Type::Int(value.and_then(i64::checked_neg)),
            (UnaryOp::USub, Type::Float(bits)) => {
                return Type::Float(bits.map(|bits| (-f64::from_bits(bits)).to_bits()));
            }
            (UnaryOp::USub, Type::Tensor(_)) => "Tensor.__neg__",
            (UnaryOp::UAdd, Type::Tensor(_)) => "Tensor.__pos__",
            (UnaryOp::Invert, Type::Tensor(_)) => "Tensor.__invert__",
            _ => return operand.without_value(),
        };
        let sign = TextRange::at(operation.start(), TextSize::new(1));
        self.record(Call::positional(api, vec![operand]), operation.range, sign, Syntax::Operator(&operation.operand))
    }

    /// `methods` are the special method of the left operand and the reflected one of the right.
    fn apply(&mut self, operands: [&'a Expr; 2], methods: [&str; 2], op: Option<Operator>) -> Type {
        let [left, right] = operands.map(|operand| self.eval(operand));
        let (method, arguments) = match (&left, &right) {
            (Type::Release, _) | (_, Type::Release) => return Type::Release,
            (Type::Tensor(_), _) | (Type::Input { .. }, Type::Tensor(_)) => (methods[0], vec![left, right]),
            // The operator of an array takes a tensor too, and what comes out is up to that library.
            (Type::Array(_) | Type::NumpyScalar(_) | Type::Foreign, Type::Tensor(_) | Type::Input { .. }) => {
                return Type::Unknown;
            }
            (Type::Unknown, Type::Tensor(_)) => {
                // The left operand may be a tensor as well, so the dtype of the result is open.
                let floating = op.is_some() && right.is_floating();
                self.operator_site(operands, methods[1], vec![right, left]);
                return Type::Input { floating }.as_tensor();
            }
            (Type::Bool(_) | Type::Int(_) | Type::Float(_), Type::Tensor(_)) => (methods[1], vec![right, left]),
            (Type::Sequence(_) | Type::Str(_), _) | (_, Type::Sequence(_) | Type::Str(_) | Type::None) => {
                return python_result(&left, &right, op);
            }
            (Type::Input { .. }, _) | (_, Type::Input { .. }) => {
                let floating = op.is_some() && (left.is_floating() || right.is_floating());
                let is_left = matches!(left, Type::Input { .. });
                let (method, arguments) =
                    if is_left { (methods[0], [left, right]) } else { (methods[1], [right, left]) };
                self.operator_site(operands, method, arguments.into());
                return Type::Input { floating };
            }
            _ => return python_result(&left, &right, op),
        };
        match self.operator_site(operands, method, arguments) {
            Type::Input { .. } | Type::Unknown if op.is_some() => Type::TENSOR,
            result => result,
        }
    }

    fn operator_site(&mut self, [left, right]: [&'a Expr; 2], method: &str, arguments: Vec<Type>) -> Type {
        let between = &self.source()[TextRange::new(left.end(), right.start())];
        let is_sign = |c: char| "+-*/%@&|^<>=!".contains(c);
        let start = between.find(is_sign).unwrap_or(0);
        let length = between[start..].find(|c| !is_sign(c)).unwrap_or(between.len() - start);
        let sign = TextRange::at(left.end() + TextSize::new(start as u32), TextSize::new(length as u32));
        let call = Call::positional(format!("Tensor.{method}"), arguments);
        self.record(call, left.range().cover(right.range()), sign, Syntax::Operator(left))
    }
}

/// The result when no operand is a tensor. `op` is none for a comparison.
fn python_result(left: &Type, right: &Type, op: Option<Operator>) -> Type {
    use Type::{Array, Float, Foreign, Int, NumpyScalar, Sequence, Str};
    match (left, right, op) {
        (Array(_) | Foreign | NumpyScalar(_), ..) | (_, Array(_) | Foreign | NumpyScalar(_), _) => Foreign,
        (Int(_) | Float(_) | Str(_), Int(_) | Float(_) | Str(_), None) => Type::Bool(None),
        (_, _, None) => Type::Unknown,
        (Sequence(first), Sequence(second), Some(Operator::Add)) => first.extended(&second.items),
        (Sequence(first), other, Some(Operator::Add)) => first.extended(&[other.element()]),
        (Sequence(items), _, Some(Operator::Mult)) | (Int(_), Sequence(items), Some(Operator::Mult)) => {
            items.extended(&[])
        }
        (Str(_), ..) => Str(None),
        (Int(_), Int(_), Some(Operator::Pow)) => Type::Unknown,
        (Int(_), Int(_), Some(op)) if op != Operator::Div => Int(None),
        (Int(_) | Float(_), Int(_) | Float(_), _) => Float(None),
        _ => Type::Unknown,
    }
}
