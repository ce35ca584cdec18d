//! A set of cells.

use std::ops::Range;
use std::rc::Rc;

/// Runs of row-major indices, in order and apart. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Cells(Rc<[Range<u32>]>);

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut indices: Vec<_> = indices.into_iter().map(|index| index as u32).collect();
        indices.sort_unstable();
        Self(
            indices
                .chunk_by(|a, b| a + 1 >= *b)
                .map(|run| run[0]..run[run.len() - 1] + 1)
                .collect(),
        )
    }
}

impl Cells {
    pub fn runs(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.0.iter().map(|run| run.start as usize..run.end as usize)
    }

    pub fn count(&self) -> usize {
        self.runs().map(|run| run.len()).sum()
    }
}
