//! IF, and the branches that its condition becomes.

use super::compiler::Compiler;
use crate::code::{Label, Op};
use crate::error::Result;
use crate::memory::Slot;
use crate::number::{Kind, Relation, Value};
use crate::syntax::Position;
use crate::syntax::tree::{Branches, Expression, Operator};

/// A comparison of two integers or singles that have been worked out.
#[derive(Clone, Copy)]
struct Test {
    relation: Relation,
    left: Slot,
    right: Slot,
}

impl Test {
    /// The operation that jumps if the test comes out as `wanted`.
    fn branch(self, wanted: bool, target: Label) -> Op {
        let Self { left, right, .. } = self;
        let relation = if wanted { self.relation } else { self.relation.negated() };
        let outcomes = [Relation::LESS, Relation::EQUAL, Relation::GREATER];
        match outcomes.map(|outcome| relation.includes(outcome)) {
            [true, false, false] => Op::IfLess { left, right, target },
            [false, false, true] => Op::IfLess { left: right, right: left, target },
            [true, true, false] => Op::IfAtMost { left, right, target },
            [false, true, true] => Op::IfAtMost { left: right, right: left, target },
            [false, true, false] => Op::IfEqual { left, right, target },
            [true, false, true] => Op::IfUnequal { left, right, target },
            [true, true, true] => Op::IfEqual { left, right: left, target },
            [false, false, false] => Op::IfUnequal { left, right: left, target },
        }
    }
}

/// The comparisons in an expression, if it is nothing but comparisons joined by `joiner`.
fn comparisons(expression: &Expression, joiner: Operator) -> Option<Vec<&Expression>> {
    match expression {
        Expression::Binary(_, Operator::Compare(_), _) => Some(vec![expression]),
        Expression::Bracketed(inner) if inner.is_closed => comparisons(&inner.value, joiner),
        Expression::Binary(left, operator, right) if *operator == joiner => {
            let mut all = comparisons(left, joiner)?;
            all.extend(comparisons(right, joiner)?);
            Some(all)
        }
        _ => None,
    }
}

impl Compiler<'_> {
    /// Comparisons joined by AND, or by OR, become a branch each. GW-BASIC cuts no condition short,
    /// so all their sides are worked out before the first branch.
    pub(super) fn conditional(
        &mut self,
        condition: &Expression,
        branches: &Result<Branches>,
    ) -> Result<()> {
        // One test that comes out as `decisive` settles the whole condition that way.
        let (parts, decisive) = match comparisons(condition, Operator::And) {
            Some(parts) => (parts, false),
            None => (comparisons(condition, Operator::Or).unwrap_or(vec![condition]), true),
        };
        let tests = parts.into_iter().map(|part| self.test(part)).collect::<Result<Vec<_>>>()?;

        let Branches { then_line, otherwise } = (*branches)?;
        // A plain jump is taken if the condition holds, with the other case following straight on.
        let (wanted, target) = match then_line.map(|line| self.label_of_line(line)) {
            Some(Ok(target)) => {
                self.current.next = Position::new(self.current.start.line, otherwise);
                (true, target)
            }
            _ => (false, self.label_in_line(otherwise)),
        };
        let Some((last, earlier)) = tests.split_last() else { return Ok(()) };
        for test in earlier {
            let settled = if decisive == wanted { target } else { self.next_label() };
            self.emit(test.branch(decisive, settled));
        }
        self.emit(last.branch(wanted, target));
        Ok(())
    }

    /// A comparison that ends the code of `condition` is taken back out, to become the test itself.
    fn test(&mut self, condition: &Expression) -> Result<Test> {
        let first_op = self.code.ops.len();
        let truth = self.typed(condition, Kind::Single)?.slot;
        if let Some(&Op::Compare { relation, to, left, right }) = self.code.ops[first_op..].last()
            && to == truth
        {
            self.retract();
            return Ok(Test { relation, left, right });
        }
        let zero = self.constant(Value::Int(0)).slot;
        Ok(Test { relation: Relation::EQUAL.negated(), left: truth, right: zero })
    }
}
