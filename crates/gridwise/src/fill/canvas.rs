//! An image that keeps its region graph between fills.

use fearless_simd::Level;

use super::graph::Graph;
use super::layout::Layout;
use super::{Connectivity, Image, Region, Sample};
use crate::{Error, Position};

/// An image for fills that arrive one at a time, as clicks do.
///
/// Repainting a region costs about O(1) whatever its area, once the canvas has seen it. The bounds
/// are those of [`fill_many`](super::fill_many).
///
/// ```
/// use gridwise::fill::{Canvas, Connectivity, Image};
///
/// let mut canvas = Canvas::new(Image::new(&[1, 2, 1, 3], 1, 4, 1)?, Connectivity::Four);
/// assert_eq!(canvas.fill((0, 1), &[1])?.area, 1);
/// assert_eq!(canvas.fill((0, 0), &[9])?.columns, 0..3);
/// assert_eq!(canvas.samples(), [9, 9, 9, 3]);
/// # Ok::<(), gridwise::Error>(())
/// ```
///
/// A clone is independent, and keeps the regions seen so far. It costs O(pixels), besides the
/// neighbours that those regions have filed.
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
    /// Out of date until the graph is written to them.
    samples: Vec<T>,
    layout: Layout,
    graph: Graph,
}

impl<T: Sample> Canvas<T> {
    /// Copies `image` without its padding, in O(pixels).
    pub fn new(image: Image<'_, T>, connectivity: Connectivity) -> Self {
        let samples = image.layout.gather(image.samples);
        let layout = image.layout.without_padding();
        let graph = Graph::new(Level::new(), bytemuck::cast_slice(&samples), layout, connectivity);
        Self { samples, layout, graph }
    }

    /// Repaints the region at `at`, and returns it as it was before it joined any neighbours.
    ///
    /// # Errors
    /// `at` is outside the image, or the colour has the wrong number of channels.
    pub fn fill(&mut self, at: impl Into<Position>, colour: &[T]) -> Result<Region, Error> {
        let seed = self.layout.shape.index(at.into())?;
        self.layout.expect_channels(colour.len())?;
        Ok(self.graph.fill(seed, bytemuck::cast_slice(colour)).region(self.layout))
    }

    /// The image as it stands, row by row with no padding, in O(pixels).
    pub fn samples(&mut self) -> &[T] {
        self.graph.write(bytemuck::cast_slice_mut(&mut self.samples));
        &self.samples
    }
}

impl<T> std::fmt::Debug for Canvas<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Canvas").field("layout", &self.layout).finish_non_exhaustive()
    }
}
