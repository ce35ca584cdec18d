//! An image that is edited step by step.

mod editor;
mod history;

use std::marker::PhantomData;
use std::ops::Range;

pub use editor::Editor;

use super::strided::StridedLayout;
use super::{Connectivity, Image, Options, Region, Sample, Seeds};
use crate::{Error, Position};

/// The steps that a new canvas remembers.
const HISTORY: usize = 100;

/// An image for fills and edits that arrive one at a time, as clicks do, with undo and redo.
///
/// A fill costs its region at most. In a streak of fills that is longer than the history, it comes
/// to cost about O(1) whatever its area, within the bounds of [`fill_many`](super::fill_many).
///
/// ```
/// use gridwise::fill::{Canvas, Connectivity, Image};
///
/// let mut canvas = Canvas::new(Image::new(&[1, 2, 1, 3], 1, 4, 1)?, Connectivity::Four);
/// assert_eq!(canvas.fill((0, 1), &[1])?.area, 1);
/// assert_eq!(canvas.fill((0, 0), &[9])?.columns, 0..3);
/// assert_eq!(canvas.samples(), [9, 9, 9, 3]);
/// assert_eq!(canvas.undo().map(|region| region.area), Some(3));
/// assert_eq!(canvas.samples(), [1, 1, 1, 3]);
/// # Ok::<(), gridwise::Error>(())
/// ```
///
/// A clone is independent, and has the same history.
///
/// ```
/// use gridwise::fill::{Canvas, Connectivity, Image};
///
/// let mut canvas = Canvas::new(Image::new(&[1, 1, 2], 1, 3, 1)?, Connectivity::Four);
/// let mut snapshot = canvas.clone();
/// canvas.fill((0, 0), &[9])?;
/// assert_eq!(canvas.samples(), [9, 9, 2]);
/// assert_eq!(snapshot.samples(), [1, 1, 2]);
/// # Ok::<(), gridwise::Error>(())
/// ```
#[derive(Clone)]
pub struct Canvas<T> {
    editor: Editor,
    samples: PhantomData<Vec<T>>,
}

impl<T: Sample> Canvas<T> {
    /// Copies `image` without its padding, in O(pixels). It remembers the last 100 steps.
    pub fn new(image: Image<'_, T>, connectivity: Connectivity) -> Self {
        let editor =
            Editor::of_rows(bytemuck::cast_slice(image.samples), image.layout, connectivity);
        Self { editor, samples: PhantomData }.with_history(HISTORY)
    }

    /// Forgets every step, and remembers the last `steps` from now on. A fill or a write is one
    /// step, and takes memory in step with what it changed.
    #[must_use]
    pub fn with_history(mut self, steps: usize) -> Self {
        self.editor.set_history(steps);
        self
    }

    /// Repaints the region at `at`, and returns it as it was before it joined any neighbours.
    ///
    /// # Errors
    /// `at` is outside the image, or the colour has the wrong number of channels.
    pub fn fill(&mut self, at: impl Into<Position>, colour: &[T]) -> Result<Region, Error> {
        let at = at.into();
        self.editor.layout().shape.index(at)?;
        self.editor.layout().expect_channels(colour.len())?;
        Ok(self.editor.fill(at, bytemuck::cast_slice(colour)))
    }

    /// Repaints the region of some seeds as one step, at the cost of that region. The options
    /// decide the connectivity too.
    ///
    /// ```
    /// use gridwise::fill::{Canvas, Connectivity, Image, Options, Seeds, select};
    ///
    /// let mut canvas = Canvas::new(Image::new(&[10u8, 12, 20, 11], 1, 4, 1)?, Connectivity::Four);
    /// let (click, options) = (Seeds::Pixels(&[(0, 0).into()]), Options::default().tolerance(5));
    /// assert_eq!(select(canvas.image(), click, &options)?.area(), 2);
    /// canvas.fill_with(click, &[7], &options)?;
    /// assert_eq!(canvas.samples(), [7, 7, 20, 11]);
    /// canvas.undo();
    /// assert_eq!(canvas.samples(), [10, 12, 20, 11]);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    ///
    /// # Errors
    /// A seed is outside the image, the colour has the wrong number of channels, or the options do
    /// not suit the image or each other.
    pub fn fill_with(
        &mut self,
        seeds: Seeds<'_>,
        colour: &[T],
        options: &Options<T>,
    ) -> Result<Region, Error> {
        let layout = StridedLayout::of_rows(self.editor.layout());
        seeds.voxels().try_for_each(|at| layout.expect_inside(at))?;
        layout.expect_channels(colour.len())?;
        let rule = options.rule(&layout, matches!(seeds, Seeds::Edge))?;
        Ok(self.editor.fill_by(seeds, &rule, bytemuck::cast_slice(colour)))
    }

    /// The image as it stands, with no copy, for [`flood`](super::flood) and
    /// [`select`](super::select). It takes O(1), but for the first time after a long streak.
    pub fn image(&mut self) -> Image<'_, T> {
        let layout = self.editor.layout();
        Image { samples: bytemuck::cast_slice(self.editor.view().0.bytes), layout }
    }

    /// Takes back the last step, if one is remembered, and returns its region.
    pub fn undo(&mut self) -> Option<Region> {
        self.editor.undo()
    }

    /// Takes again the last step that was undone, unless a new one has been taken since.
    pub fn redo(&mut self) -> Option<Region> {
        self.editor.redo()
    }

    /// The image as it stands, row by row with no padding, in O(pixels) at most.
    pub fn samples(&mut self) -> &[T] {
        let layout = self.editor.layout();
        bytemuck::cast_slice(self.editor.read(0..layout.shape.cells() * layout.channels))
    }

    /// A copy of a rectangle, row by row, in O(its pixels).
    ///
    /// # Errors
    /// The rectangle is empty, or reaches outside the image.
    pub fn read(&mut self, rows: Range<usize>, columns: Range<usize>) -> Result<Vec<T>, Error> {
        let mut samples = Vec::new();
        for row in self.rectangle(rows, columns)? {
            samples.extend_from_slice(bytemuck::cast_slice(self.editor.read(row)));
        }
        Ok(samples)
    }

    /// Lays `patch` over the image with its first pixel at `at`, as one step, in O(its pixels).
    ///
    /// ```
    /// use gridwise::fill::{Canvas, Connectivity, Image};
    ///
    /// let mut canvas = Canvas::new(Image::new(&[0u8; 6], 2, 3, 1)?, Connectivity::Four);
    /// canvas.write((0, 1), Image::new(&[5, 5], 2, 1, 1)?)?;
    /// assert_eq!(canvas.fill((0, 0), &[7])?.area, 2);
    /// assert_eq!(canvas.read(1..2, 0..3)?, [7, 5, 0]);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    ///
    /// # Errors
    /// The patch reaches outside the image, or has another number of channels.
    pub fn write(&mut self, at: impl Into<Position>, patch: Image<'_, T>) -> Result<Region, Error> {
        let Position { row, column } = at.into();
        let Image { samples, layout } = patch;
        self.editor.layout().expect_channels(layout.channels)?;
        let rows = row..row.saturating_add(layout.shape.rows);
        let spans = self.rectangle(rows, column..column.saturating_add(layout.shape.columns))?;
        let rows = bytemuck::cast_slice::<T, u8>(samples).chunks(layout.stride);
        let stretches =
            spans.zip(rows).map(|(span, row)| (span.start, &row[..span.len() * size_of::<T>()]));
        Ok(self.editor.write(stretches))
    }

    /// The numbers of the samples in each row of a rectangle.
    fn rectangle(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
    ) -> Result<impl Iterator<Item = Range<usize>> + Clone + use<T>, Error> {
        if rows.is_empty() || columns.is_empty() {
            return Err(Error::EmptyGrid);
        }
        let layout = self.editor.layout();
        layout.shape.index((rows.end - 1, columns.end - 1).into())?;
        let number = move |row, column| (row * layout.shape.columns + column) * layout.channels;
        Ok(rows.map(move |row| number(row, columns.start)..number(row, columns.end)))
    }
}

impl<T> std::fmt::Debug for Canvas<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Canvas")
            .field("layout", &self.editor.layout())
            .finish_non_exhaustive()
    }
}
