mod halting;
mod history;
mod options;
mod pictures;
mod pillars;
mod plain;
mod strides;
mod trial;

use std::fmt::Debug;

use fearless_simd::Level;
use proptest::prelude::*;

use super::direct::Filler;
use super::dispatcher::{Footprint, HoleRule, Kind, Rule, SampleType, Spread, View};
use super::graph::Graph;
use super::row_layout::RowLayout;
use super::*;
use crate::grid::Shape;
use crate::reference::fill::Painter;
use crate::testing::{Threads, levels, seeded, sequences, shapes};

const BOTH: [Connectivity; 2] = [Connectivity::Four, Connectivity::Eight];

/// An image and its fills, with colours as indices into some palette.
#[derive(Debug, Clone)]
struct Case {
    image: Grid<usize>,
    fills: Vec<(Position, usize)>,
    connectivity: Connectivity,
    /// The samples between one row and the next.
    padding: usize,
}

fn region_of(pixels: &[Position]) -> Region {
    let bounds = |axis: fn(&Position) -> usize| {
        pixels.iter().map(axis).min().unwrap_or(0)
            ..pixels.iter().map(|at| axis(at) + 1).max().unwrap_or(0)
    };
    Region { area: pixels.len(), rows: bounds(|at| at.row), columns: bounds(|at| at.column) }
}

impl Case {
    /// Each fill's pixels and the final image, where `belongs(seed's colour, colour)`.
    fn expected(
        &self,
        belongs: impl Fn(usize, usize) -> bool,
    ) -> (Vec<Vec<Position>>, Grid<usize>) {
        let mut painter = Painter::new(self.image.clone(), self.connectivity);
        let fill = |&(at, colour): &(Position, usize)| {
            let old = painter.image()[at];
            let mut pixels = Vec::new();
            painter.fill_where(at, colour, |&pixel| belongs(old, pixel), |at| pixels.push(at));
            pixels
        };
        (self.fills.iter().map(fill).collect(), painter.image().clone())
    }

    /// One, two or three, so that each level meets each count. Starting threads for the very many
    /// tiny cases would take minutes.
    fn threads(&self, turn: usize) -> Threads {
        let is_tiny = self.image.cells().len() <= 9;
        Threads::force(if is_tiny { 1 } else { (turn + self.fills.len()) % 3 + 1 })
    }

    /// Runs direct fills and masks at every vector level, and `fill_many`.
    fn check_direct<T: Sample + Debug>(
        &self,
        palette: &[Vec<T>],
        options: Options<T>,
        belongs: impl Fn(usize, usize) -> bool,
    ) {
        let (regions, result) = self.expected(belongs);
        let start = self.render(&self.image, palette);
        let expected = self.render(&result, palette);
        let layout = self.layout(palette);
        let options = options.connectivity(self.connectivity);
        let strided = StridedLayout::of_rows(layout);
        let rule = options.rule(&strided, false).unwrap();
        for (turn, level) in levels().into_iter().enumerate() {
            let _threads = self.threads(turn);
            let mut filler = Filler::new(level, layout, &rule);
            let mut samples = start.clone();
            for (&(at, colour), region) in self.fills.iter().zip(&regions) {
                let pixels = bytemuck::cast_slice_mut(&mut samples);
                let image = View { bytes: pixels, layout: strided };
                let found = tiles::select(level, image, Seeds::Pixels(&[at]), &rule);
                assert_eq!(found.region(), region_of(region), "{level:?}");
                let mut mask = vec![0; self.image.cells().len()];
                let is_done = filler.mark(pixels, at, &mut mask);
                let marked = region.iter().filter(|&&at| mask[self.image.offset(at)] == 1).count();
                assert_eq!(marked, mask.iter().filter(|&&byte| byte != 0).count(), "{level:?}");
                assert!(!is_done || marked == region.len(), "{level:?}");
                let colour = bytemuck::cast_slice(&palette[colour]);
                assert_eq!(filler.fill(pixels, at, colour), region_of(region), "{level:?}");
            }
            assert_same(layout, &samples, &expected);
        }
        let mut operations = Operations::new(layout.channels);
        self.fills.iter().for_each(|&(at, colour)| operations.push(at, &palette[colour]).unwrap());
        let mut samples = start;
        fill_many(ImageMut { samples: &mut samples, layout }, &operations, &options).unwrap();
        assert_same(layout, &samples, &expected);
    }

    /// Runs the graph with every region tracked, with a mix, and with none.
    fn check_graph<T: Sample + Debug>(
        &self,
        palette: &[Vec<T>],
        belongs: impl Fn(usize, usize) -> bool,
    ) {
        let (regions, result) = self.expected(belongs);
        let case = self.unpadded();
        let layout = case.layout(palette);
        let limits = [0, 12, usize::MAX].into_iter().cycle();
        for (limit, level) in limits.zip(levels().into_iter().cycle()).take(4) {
            let _threads = self.threads(limit % 5);
            let mut samples = case.render(&self.image, palette);
            let pixels = bytemuck::cast_slice_mut(&mut samples);
            let mut graph =
                Graph::new(level, pixels, layout, self.connectivity).with_loose_limit(limit);
            for (&(at, colour), region) in self.fills.iter().zip(&regions) {
                let tally =
                    graph.fill(self.image.offset(at), bytemuck::cast_slice(&palette[colour]));
                assert_eq!(tally.region(layout), region_of(region), "limit {limit}");
            }
            graph.write(pixels);
            assert_same(layout, &samples, &case.render(&result, palette));
        }
    }

    fn check_exact<T: Sample + Debug>(&self, palette: &[Vec<T>]) {
        self.check_direct(palette, Options::default(), |a, b| a == b);
        self.check_graph(palette, |a, b| a == b);
    }

    /// The samples of `image`, which is this case's at some stage. The padding goes on in the
    /// colour that each row first ended with, so a fill that took it for pixels would spread there.
    fn render<T: Sample>(&self, image: &Grid<usize>, palette: &[Vec<T>]) -> Vec<T> {
        let mut samples = Vec::new();
        for (row, first) in image.iter_rows().zip(self.image.iter_rows()) {
            samples.extend(row.iter().flat_map(|&colour| &palette[colour]));
            samples.extend(palette[first[first.len() - 1]].iter().cycle().take(self.padding));
        }
        samples.truncate(samples.len() - self.padding);
        samples
    }

    fn unpadded(&self) -> Self {
        Self { padding: 0, ..self.clone() }
    }

    fn stride(&self, channels: usize) -> usize {
        self.image.columns() * channels + self.padding
    }

    fn view<'a, T: Sample>(&self, samples: &'a [T], channels: usize) -> Image<'a, T> {
        let Shape { rows, columns } = self.image.shape;
        Image::with_row_stride(samples, rows, columns, channels, self.stride(channels)).unwrap()
    }

    fn layout<T: Sample>(&self, palette: &[Vec<T>]) -> RowLayout {
        self.view(&self.render(&self.image, palette), palette[0].len()).layout
    }
}

fn assert_same<T: Sample + Debug>(layout: RowLayout, actual: &[T], expected: &[T]) {
    let value = |sample: &T| {
        layout.sample_type.canonical(layout.sample_type.read(bytemuck::bytes_of(sample)))
    };
    assert!(actual.iter().map(value).eq(expected.iter().map(value)), "{actual:?}\n{expected:?}");
}

fn grey<T: Sample>(values: [T; 5]) -> Vec<Vec<T>> {
    values.map(|value| vec![value]).to_vec()
}

/// Colours that each differ from the first in just one channel.
fn nearly_equal<T: Sample + From<u8>>(channels: usize) -> Vec<Vec<T>> {
    let colour = |n: usize| {
        let mut colour = vec![T::from(9); channels];
        colour[n * 11 % channels] = T::from(9 + n as u8);
        colour
    };
    (0..5).map(colour).collect()
}

/// Images of five colours, from pure noise to nearly blank. Half of them have padded rows.
fn cases(most_fills: usize) -> impl Strategy<Value = Case> {
    (shapes(), prop::sample::select(vec![0usize, 3, 10, 400])).prop_flat_map(
        move |((rows, columns), blank)| {
            let pixel = (0..5 + blank).prop_map(|n: usize| if n < 5 { n } else { 0 });
            let fill = ((0..rows, 0..columns).prop_map(Position::from), 0..5usize);
            let pixels = prop::collection::vec(pixel, rows * columns);
            let fills = prop::collection::vec(fill, 1..most_fills);
            let padding = prop_oneof![Just(0), paddings()];
            (pixels, fills, prop::sample::select(&BOTH[..]), padding).prop_map(
                move |(pixels, fills, connectivity, padding)| Case {
                    image: Grid::new(rows, columns, pixels).unwrap(),
                    fills,
                    connectivity,
                    padding,
                },
            )
        },
    )
}

/// Part of a pixel, a few pixels, or more than a word.
fn paddings() -> impl Strategy<Value = usize> {
    prop_oneof![1..8usize, 60..200usize]
}

#[test]
fn every_tiny_image_and_fill() {
    for (rows, columns, colours, count) in [(3, 3, 2, 1), (1, 4, 3, 2), (3, 1, 3, 2), (2, 2, 3, 2)]
    {
        let cells = rows * columns;
        for pixels in sequences(colours, cells) {
            for (fills, connectivity) in
                sequences(cells * colours, count).flat_map(|f| BOTH.map(|c| (f.clone(), c)))
            {
                let fill =
                    |n: usize| (Position::from((n % cells / columns, n % columns)), n / cells);
                let image = Grid::new(rows, columns, pixels.clone()).unwrap();
                let fills = fills.into_iter().map(fill).collect();
                let case = Case { image, fills, connectivity, padding: 0 };
                case.check_exact(&grey([0u8, 1, 2, 3, 4]));
            }
        }
    }
}

#[test]
fn a_bad_operation_changes_nothing() {
    let mut image = Grid::from_rows([[1u8, 1]]).unwrap();
    let mut operations = Operations::new(1);
    operations.push((0, 0), &[2]).unwrap();
    operations.push((1, 0), &[3]).unwrap();
    let result = fill_many((&mut image).into(), &operations, &Options::default());
    assert_eq!(result, Err(Error::Outside { at: (1, 0).into(), rows: 1, columns: 2 }));
    assert_eq!(image.cells(), [1, 1]);
}

#[test]
fn mismatched_sizes_are_refused() {
    assert_eq!(
        Image::new(&[0u8; 5], 2, 1, 3).unwrap_err(),
        Error::WrongLength { expected: 6, found: 5 }
    );
    assert_eq!(Image::<u8>::new(&[], 1, 1, 0).unwrap_err(), Error::NoChannels);
    let image = Image::new(&[0u8; 3], 1, 1, 3).unwrap();
    let error = flood(image, (0, 0), &Options::default().border(&[1]));
    assert_eq!(error, Err(Error::WrongChannels { expected: 3, found: 1 }));
    assert_eq!(Tolerance::try_from(-0.5), Err(Error::Tolerance));
    assert_eq!(Tolerance::try_from(f64::NAN), Err(Error::Tolerance));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_sample_width(case in cases(12)) {
        case.check_exact(&grey([0u8, 1, 2, 128, 255]));
        case.check_exact(&grey([0u16, 1, 256, 257, 65535]));
        case.check_exact(&grey([0i32, 1, 1 << 16, -1, i32::MIN]));
        case.check_exact(&grey([0u64, 1, 1 << 32, 1 << 63, u64::MAX]));
    }

    #[test]
    fn any_number_of_channels(case in cases(8), channels in prop::sample::select(vec![2, 3, 4, 5, 31, 33, 67])) {
        case.check_exact(&nearly_equal::<u8>(channels));
        case.check_exact(&nearly_equal::<u16>(channels));
        case.check_exact(&nearly_equal::<f32>(channels.min(5)));
    }

    #[test]
    fn floats_compare_by_value(case in cases(12)) {
        let class = |colour: usize| [0, 0, 1, 1, 2][colour];
        let same = |a, b| class(a) == class(b);
        let singles = grey([0.0, -0.0, f32::NAN, -f32::NAN, f32::NEG_INFINITY]);
        case.check_direct(&singles, Options::default(), same);
        case.check_graph(&singles, same);
        case.check_graph(&grey([0.0, -0.0, f64::NAN, -f64::NAN, 1e-300]), same);
    }

    #[test]
    fn tolerances_do_not_wrap(case in cases(6), tolerance in prop::sample::select(vec![1, 2, 127, 254, u64::MAX])) {
        let options = Tolerance::from(tolerance);
        let near = |values: [i128; 5]| move |a: usize, b: usize| values[a].abs_diff(values[b]) <= tolerance.into();
        let bytes = [0u8, 1, 3, 254, 255];
        case.check_direct(&grey(bytes), Options::default().tolerance(options), near(bytes.map(Into::into)));
        let shorts = [0i16, -1, 2, i16::MIN, i16::MAX];
        case.check_direct(&grey(shorts), Options::default().tolerance(options), near(shorts.map(Into::into)));
        let longs = [i64::MAX, i64::MAX - 2, i64::MIN, i64::MIN + 1, 0];
        case.check_direct(&grey(longs), Options::default().tolerance(options), near(longs.map(Into::into)));
    }

    #[test]
    fn float_tolerances(case in cases(6), tolerance in prop::sample::select(vec![0.1, 0.25, 0.5, 1e308, f64::INFINITY])) {
        let values = [0.125, -0.125, 0.625, f32::INFINITY, f32::NAN];
        let near = |a: usize, b: usize| a == b || f64::from((values[a] - values[b]).abs()) <= tolerance;
        let tolerance = Tolerance::try_from(tolerance).unwrap();
        case.check_direct(&grey(values), Options::default().tolerance(tolerance), near);
        case.check_direct(&grey(values.map(f64::from)), Options::default().tolerance(tolerance), near);
    }

    #[test]
    fn borders_and_tolerances_in_colour(case in cases(6), channels in prop::sample::select(vec![1, 3, 4, 40])) {
        let palette = nearly_equal::<u8>(channels);
        let near = |a: usize, b: usize| palette[a].iter().zip(&palette[b]).all(|(x, y)| x.abs_diff(*y) <= 1);
        case.check_direct(&palette, Options::default().tolerance(1), near);
        case.check_direct(&palette, Options::default().border(&palette[4]), |_, b| b != 4);
        case.check_direct(&palette, Options::default().border(&palette[4]).tolerance(1), |_, b| !near(4, b));
    }

    #[test]
    fn clones_of_a_canvas_are_independent(case in cases(60)) {
        let case = case.unpadded();
        let palette = nearly_equal::<u16>(3);
        let apply = |canvas: &mut Canvas<u16>, fills: &[(Position, usize)]| {
            for &(at, colour) in fills {
                canvas.fill(at, &palette[colour]).unwrap();
            }
        };
        let expected = |fills: Vec<(Position, usize)>| {
            case.render(&Case { fills, ..case.clone() }.expected(|a, b| a == b).1, &palette)
        };
        let (shared, own) = case.fills.split_at(case.fills.len() / 2);
        let other: Vec<_> = own.iter().map(|&(at, colour)| (at, (colour + 1) % 5)).collect();

        let start = case.render(&case.image, &palette);
        let mut canvas = Canvas::new(case.view(&start, 3), case.connectivity).with_history(3);
        apply(&mut canvas, shared);
        let mut clone = canvas.clone();
        apply(&mut canvas, own);
        apply(&mut clone, &other);
        prop_assert_eq!(canvas.samples(), expected([shared, own].concat()));
        prop_assert_eq!(clone.samples(), expected([shared, &other].concat()));
    }

    /// Each diagonal crosses many others. Most colours are new, so that they last, and some are
    /// repainted far more often than others.
    #[test]
    fn long_batches_on_a_weave(
        fills in prop::collection::vec((0..24usize, 0..24usize, 0..3000usize, 0..3u8), 1500),
        colours in prop::sample::select(vec![60, 400, 3000]),
    ) {
        let diagonal = |Position { row, column }| {
            if (row + column) % 2 == 0 { row + 24 - column } else { row + column }
        };
        let fill = |(row, column, colour, kind)| {
            (Position::from(if kind == 0 { (row, column) } else { (12, 12) }), colour % colours)
        };
        let case = Case {
            image: Grid::from_fn(24, 24, diagonal).unwrap(),
            fills: fills.into_iter().map(fill).collect(),
            connectivity: Connectivity::Eight,
            padding: 0,
        };
        case.check_graph(&(0..3000u16).map(|colour| vec![colour]).collect::<Vec<_>>(), |a, b| a == b);
    }

    #[test]
    fn long_batches_on_the_graph(case in cases(1500)) {
        case.check_graph(&grey([0u32, 1, 2, 3, 4]), |a, b| a == b);
    }
}
