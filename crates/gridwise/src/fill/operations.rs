//! A list of fills.

use super::Sample;
use crate::{Error, Position, limits};

/// A list of fills, each a position and a colour.
#[derive(Debug, Clone, PartialEq)]
pub struct Operations<T> {
    pub(super) channels: usize,
    positions: Vec<[u32; 2]>,
    /// `channels` samples for each position.
    colours: Vec<T>,
}

impl<T: Sample> Operations<T> {
    /// An empty list, for images of this many channels.
    pub fn new(channels: usize) -> Self {
        Self { channels, positions: Vec::new(), colours: Vec::new() }
    }

    /// Adds a fill, in amortised O(1).
    ///
    /// # Errors
    /// The colour has the wrong number of channels, no image is large enough to hold the position,
    /// or there are already [`limits::OPERATIONS`] fills.
    #[inline]
    pub fn push(&mut self, at: impl Into<Position>, colour: &[T]) -> Result<(), Error> {
        let Position { row, column } = at.into();
        if colour.len() != self.channels {
            return Err(Error::WrongChannels { expected: self.channels, found: colour.len() });
        }
        if row.max(column) >= limits::CELLS {
            return Err(Error::TooManyCells {
                rows: row.saturating_add(1),
                columns: column.saturating_add(1),
            });
        }
        if self.len() == limits::OPERATIONS {
            return Err(Error::TooManyOperations);
        }
        self.positions.push([row as u32, column as u32]);
        self.colours.extend_from_slice(colour);
        Ok(())
    }

    /// The number of fills, in O(1).
    ///
    /// ```
    /// use gridwise::fill::Operations;
    ///
    /// let mut operations = Operations::new(3);
    /// operations.push((0, 0), &[255u8, 0, 0])?;
    /// assert_eq!(operations.len(), 1);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// Whether there are no fills, in O(1).
    ///
    /// ```
    /// assert!(gridwise::fill::Operations::<u8>::new(1).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    /// The fills, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Position, &[T])> {
        self.positions.iter().enumerate().map(|(n, &position)| {
            (widen(position), &self.colours[n * self.channels..][..self.channels])
        })
    }

    pub(super) fn erased(&self) -> impl Fills<'_> {
        fills(&self.positions, bytemuck::cast_slice(&self.colours), self.channels * size_of::<T>())
    }
}

#[inline]
fn widen([row, column]: [u32; 2]) -> Position {
    Position { row: row as usize, column: column as usize }
}

/// Each position with its colour of `size` bytes.
pub(super) fn fills<'a>(positions: &[[u32; 2]], colours: &'a [u8], size: usize) -> impl Fills<'a> {
    positions.iter().copied().map(widen).zip(colours.chunks_exact(size))
}

/// Fills in order, with their colours as bytes.
pub(super) trait Fills<'a>: ExactSizeIterator<Item = (Position, &'a [u8])> + Clone {}
impl<'a, I: ExactSizeIterator<Item = (Position, &'a [u8])> + Clone> Fills<'a> for I {}
