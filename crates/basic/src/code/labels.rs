//! Places that can be jumped to, whether or not they are compiled yet.

use std::collections::HashMap;

use crate::syntax::Position;

/// The number of a place in the program. It outlasts the code that is compiled for that place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(u32);

const UNCOMPILED: u32 = u32::MAX;

#[derive(Default)]
pub(crate) struct Labels {
    positions: Vec<Position>,
    /// The index of each label's first operation.
    starts: Vec<u32>,
    by_position: HashMap<Position, Label>,
    /// Those that have code.
    bound: Vec<Label>,
}

impl Labels {
    pub(crate) fn at(&mut self, position: Position) -> Label {
        *self.by_position.entry(position).or_insert_with(|| {
            self.positions.push(position);
            self.starts.push(UNCOMPILED);
            Label(self.starts.len() as u32 - 1)
        })
    }

    pub(crate) fn count(&self) -> usize {
        self.starts.len()
    }

    pub(crate) fn position(&self, label: Label) -> Position {
        self.positions[label.0 as usize]
    }

    /// The index of a label's first operation, if it has been compiled.
    #[inline(always)]
    pub(crate) fn start(&self, label: Label) -> Option<usize> {
        let start = self.starts[label.0 as usize];
        (start != UNCOMPILED).then_some(start as usize)
    }

    /// The operations from a label's first on, if it has been compiled.
    #[inline(always)]
    pub(crate) fn ops_from<'a, Op>(&self, label: Label, ops: &'a [Op]) -> Option<&'a [Op]> {
        // The start of one that has not is past the end.
        ops.get(self.starts[label.0 as usize] as usize..)
    }

    pub(crate) fn bind(&mut self, label: Label, start: usize) {
        self.starts[label.0 as usize] = start as u32;
        self.bound.push(label);
    }

    /// Follows operations that have moved. `new_indexes` has an entry for each old one.
    pub(super) fn follow(&mut self, new_indexes: &[usize]) {
        for label in &self.bound {
            let start = &mut self.starts[label.0 as usize];
            *start = new_indexes[*start as usize] as u32;
        }
    }

    pub(super) fn unbind_all(&mut self) {
        for label in self.bound.drain(..) {
            self.starts[label.0 as usize] = UNCOMPILED;
        }
    }
}
