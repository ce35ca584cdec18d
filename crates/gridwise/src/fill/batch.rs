//! Many fills: directly at first, and on the region graph once that looks cheaper.

use fearless_simd::Level;

use super::direct::Filler;
use super::graph::{self, Graph};
use super::layout::Layout;
use super::options::Rule;
use super::{ImageMut, Options, Sample};
use crate::{Error, Position, limits};

/// A list of fills, each a position and a colour.
#[derive(Debug, Clone, PartialEq)]
pub struct Operations<T> {
    channels: usize,
    positions: Vec<[u32; 2]>,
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
            let (rows, columns) = (row.saturating_add(1), column.saturating_add(1));
            return Err(Error::TooManyCells { rows, columns });
        }
        if self.positions.len() == limits::OPERATIONS {
            return Err(Error::TooManyOperations);
        }
        self.positions.push([row as u32, column as u32]);
        self.colours.extend_from_slice(colour);
        Ok(())
    }

    /// The fills, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Position, &[T])> {
        self.positions.iter().enumerate().map(|(n, &[row, column])| {
            let colour = &self.colours[n * self.channels..][..self.channels];
            (Position::from((row as usize, column as usize)), colour)
        })
    }
}

/// Applies `operations` in order, as [`flood_fill`](super::flood_fill) would one by one.
///
/// A few small fills cost only their regions. However large the regions are, Q fills on P pixels
/// cost O(P log² P + Q √P) at worst, and usually O(P + Q). With a tolerance or a border, each fill
/// costs its region. A repainted float keeps its value, but perhaps not its sign of zero or its
/// NaN payload.
///
/// ```
/// use gridwise::{Grid, fill::{Operations, Options, fill_many}};
///
/// let mut image = Grid::from_rows([[1u16, 2, 1, 3]])?;
/// let mut operations = Operations::new(1);
/// operations.push((0, 1), &[1])?;
/// operations.push((0, 0), &[9])?;
/// fill_many((&mut image).into(), &operations, &Options::default())?;
/// assert_eq!(image.cells(), [9, 9, 9, 3]);
/// # Ok::<(), gridwise::Error>(())
/// ```
///
/// # Errors
/// A position is outside the image, or a colour has the wrong number of channels. The image is
/// then unchanged.
pub fn fill_many<T: Sample>(
    image: ImageMut<'_, T>,
    operations: &Operations<T>,
    options: &Options<T>,
) -> Result<(), Error> {
    let layout = image.layout;
    let rule = options.rule(layout)?;
    layout.expect_channels(operations.channels)?;
    operations.iter().try_for_each(|(at, _)| layout.shape.index(at).map(drop))?;
    let (pixels, colours) =
        (bytemuck::cast_slice_mut(image.samples), bytemuck::cast_slice(&operations.colours));
    apply(pixels, layout, &rule, &operations.positions, colours);
    Ok(())
}

/// Direct work that the graph could not save, because a fill on it costs about as much.
const UNAVOIDABLE_WORK: usize = 8;

fn apply(pixels: &mut [u8], layout: Layout, rule: &Rule, positions: &[[u32; 2]], colours: &[u8]) {
    let level = Level::new();
    let seeds = positions
        .iter()
        .map(|&[row, column]| row as usize * layout.shape.columns + column as usize);
    let mut fills = seeds.zip(colours.chunks_exact(layout.pixel_bytes()));

    let mut filler = Filler::new(level, layout, rule);
    let mut graph_cost = None;
    let mut spent = 0;
    loop {
        let Some((seed, colour)) = fills.next() else { return };
        let work = filler.repaint(pixels, seed, colour).saturating_sub(UNAVOIDABLE_WORK);
        spent += work;
        // The first test keeps the estimate, which reads across the image, away from small jobs.
        if rule.is_exact() && work > 0 && spent * 4 >= graph::least_cost(layout) {
            let cost = *graph_cost.get_or_insert_with(|| graph::estimate_cost(pixels, layout));
            if spent * 8 >= cost && work.saturating_mul(fills.len()) >= cost {
                break;
            }
        }
    }
    drop(filler);

    let mut graph = Graph::new(level, pixels, layout, rule.connectivity);
    for (seed, colour) in fills {
        graph.fill(seed, colour);
    }
    graph.write(pixels);
}
