//! Many fills: directly at first, and on the region graph once that looks cheaper.

use fearless_simd::Level;
use tracing::debug;

use super::direct::Filler;
use super::graph::{Graph, cost};
use super::operations::{Fills, Operations};
use super::row_layout::RowLayout;
use super::rule::{Rule, Spread};
use super::strided::StridedLayout;
use super::{Connectivity, ImageMut, Options, Sample};
use crate::fallible::zeroed;
use crate::halt::{self, Ignored};
use crate::{Error, Grid, Position};

/// Applies `operations` in order, as [`flood_fill`](super::flood_fill) would one by one.
///
/// A few small fills cost only their regions. However large the regions are, Q fills on P pixels
/// cost O(P log² P + Q √P) at worst, and usually O(P + Q). With any option but the connectivity,
/// each fill costs its region. A repainted float keeps its value, but perhaps not its sign of zero
/// or its NaN payload.
///
/// Once the fills prove large and many, the rest take O(P) memory, which for an image with
/// [padded rows](ImageMut::with_row_stride) includes a copy of its pixels.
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
/// A position is outside the image, a colour has the wrong number of channels, or the options do
/// not suit the image or each other. The image is then unchanged.
pub fn fill_many<T: Sample>(
    image: ImageMut<'_, T>,
    operations: &Operations<T>,
    options: &Options<T>,
) -> Result<(), Error> {
    let layout = image.layout;
    let rule = options.rule(&StridedLayout::of_rows(layout), false)?;
    layout.expect_channels(operations.channels)?;
    operations.iter().try_for_each(|(at, _)| layout.shape.index(at).map(drop))?;
    apply(bytemuck::cast_slice_mut(image.samples), layout, &rule, operations.erased());
    Ok(())
}

/// [`fill_many`] for the judge's colours, with operations that have been checked.
pub(super) fn solve(
    image: &mut Grid<u32>,
    operations: &Operations<u32>,
    connectivity: Connectivity,
) {
    let layout = RowLayout::of_grid(image);
    let spread = Spread { step_axes: connectivity.step_axes(), ..Spread::default() };
    let pixels = bytemuck::cast_slice_mut(&mut image.cells);
    let fills = operations.erased();
    let rule = Rule::from(&spread);
    let filler = Filler::new(Level::new(), layout, &rule);
    apply_with(Filler::repaint_lanes, filler, pixels, layout, &rule, fills);
}

/// A fill on the region graph costs about this many words of work, so only the rest of a direct
/// fill's work could be saved.
const UNAVOIDABLE_WORK: usize = 8;
/// The graph is built only once direct fills have cost 1/8 of it. A graph that proves needless then
/// costs at most 8 times the work before it, and one that is needed comes only an eighth late.
const GRAPH_COST_PER_WORK: usize = 8;
/// The graph's cost is estimated only once direct fills have cost 1/4 of the least it can be. The
/// estimate reads across the image, and this holds it to two probes for each word of that work.
const MIN_COST_PER_WORK: usize = 4;

/// If there is no memory for the graph, up to this many fills are done directly. More would take so
/// long that the call would seem to hang.
const MAX_FILLS_WITHOUT_GRAPH: usize = 1000;

/// A batch this short seldom needs the graph, so each of its fills may use threads and tiles, as a
/// single fill does.
const MAX_FILLS_ALONE: usize = 8;
/// Fills whose first pixels are fetched together, so that their cache misses overlap.
const FETCH_AHEAD: usize = 16;

/// [`fill_many`] with the sample type erased. If it is halted, the pixels are as some fill left
/// them.
pub(super) fn apply<'a>(pixels: &mut [u8], layout: RowLayout, rule: &Rule, fills: impl Fills<'a>) {
    let filler = Filler::new(Level::new(), layout, rule);
    if fills.len() > MAX_FILLS_ALONE && filler.has_one_lane() {
        apply_with(Filler::repaint_lanes, filler, pixels, layout, rule, fills);
    } else {
        apply_with(Filler::repaint, filler, pixels, layout, rule, fills);
    }
}

fn apply_with<'a, 'r>(
    repaint: impl Fn(&mut Filler<'r>, &mut [u8], Position, &[u8]) -> usize,
    mut filler: Filler<'r>,
    pixels: &mut [u8],
    layout: RowLayout,
    rule: &Rule,
    mut fills: impl Fills<'a>,
) {
    debug!(engine = "direct", fills = fills.len(), "batch");
    let mut may_use_graph = rule.is_exact();
    while fill_directly(&repaint, &mut filler, pixels, layout, may_use_graph, &mut fills) {
        debug!(engine = "graph", fills = fills.len(), "batch");
        let connectivity = rule.spread.connectivity();
        let mut on_graph =
            || fill_on_graph(Level::new(), pixels, layout, connectivity, fills.clone());
        if fills.len() > MAX_FILLS_WITHOUT_GRAPH {
            return on_graph();
        }
        // The graph changes no pixel until its last fill, so direct fills can take over.
        if halt::if_memory_allows(on_graph).is_some() {
            return;
        }
        may_use_graph = false;
    }
}

/// Takes fills until there are none, or the graph looks cheaper for the rest. Returns whether it
/// does.
fn fill_directly<'a, 'r>(
    repaint: impl Fn(&mut Filler<'r>, &mut [u8], Position, &[u8]) -> usize,
    filler: &mut Filler<'r>,
    pixels: &mut [u8],
    layout: RowLayout,
    may_use_graph: bool,
    fills: &mut impl Fills<'a>,
) -> bool {
    let mut between_fills = halt::Interruptions::new();
    let _within_fills = filler.is_direct().then(|| halt::ignore(Ignored::Everything));
    let mut estimate = None;
    let mut spent = 0;
    while let Some((seed, colour)) = fills.next() {
        if fills.len().is_multiple_of(FETCH_AHEAD) {
            fills.clone().take(FETCH_AHEAD).for_each(|(seed, _)| filler.touch(pixels, seed));
        }
        let work = repaint(filler, pixels, seed, colour).saturating_sub(UNAVOIDABLE_WORK);
        between_fills.progress(work + UNAVOIDABLE_WORK);
        spent += work;
        if work > 0 && may_use_graph && spent * MIN_COST_PER_WORK >= cost::least(layout) {
            let graph_cost = *estimate.get_or_insert_with(|| cost::estimate(pixels, layout));
            let work_to_come = work.saturating_mul(fills.len());
            if spent * GRAPH_COST_PER_WORK >= graph_cost && work_to_come >= graph_cost {
                return true;
            }
        }
    }
    false
}

pub(super) fn fill_on_graph<'a>(
    level: Level,
    pixels: &mut [u8],
    layout: RowLayout,
    connectivity: Connectivity,
    fills: impl Iterator<Item = (Position, &'a [u8])> + Clone,
) {
    let fill = |unpadded: &mut [u8]| {
        let mut graph = Graph::new(level, unpadded, layout.without_padding(), connectivity);
        let ahead =
            |count| fills.clone().skip(count).map(|(seed, _)| layout.shape.index_inside(seed));
        let mut later = ahead(FETCH_AHEAD / 2).zip(ahead(FETCH_AHEAD));
        for (seed, colour) in fills.clone() {
            if let Some(seeds) = later.next() {
                graph.fetch_ahead(seeds.into());
            }
            graph.fill(layout.shape.index_inside(seed), colour);
        }
        graph.write(unpadded);
    };
    if layout.is_padded() {
        // The graph reads every pixel anyway, and finds its runs by vectors that cross rows.
        let mut copy = zeroed(layout.without_padding().bytes());
        layout.gather(pixels, &mut copy);
        fill(&mut copy);
        layout.scatter(&copy, pixels);
    } else {
        fill(pixels);
    }
}
