//! One fill with any options, sample type and layout, made from a stream of choices and held to
//! [`Plain`]. The fuzzer uses this file too.

use super::plain::{Plain, Voxel, voxels};
use super::{
    Footprint, HoleRule, Kind, Rule, SampleType, Seeds, Spread, StridedLayout, Tolerance, View,
    dispatcher,
};

const COLOURS: usize = 5;
/// What lies between the pixels, and must stay.
const PADDING: u8 = 0xA5;

/// Gives a number below the one that it is given.
pub struct Choices<'a>(pub &'a mut dyn FnMut(usize) -> usize);

impl Choices<'_> {
    fn below(&mut self, end: usize) -> usize {
        self.0(end)
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) + 1 == count
    }

    fn of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn voxel(&mut self, sides: [usize; 3]) -> Voxel {
        sides.map(|side| self.below(side))
    }

    /// Small, thin, or on either side of a tile's width along some axes.
    fn sides(&mut self, is_volume: bool) -> [usize; 3] {
        let mut sides = [1; 3];
        let mut room = 20_000;
        let first = self.below(3);
        for axis in (first..first + 3).map(|axis| axis % 3).filter(|&axis| is_volume || axis > 0) {
            sides[axis] = self.of(&[1, 2, 3, 7, 17, 20, 63, 64, 65, 70, 128, 131]).min(room);
            room /= sides[axis];
        }
        sides
    }

    /// Boxes and slanting lines on a background, under some noise.
    fn picture(&mut self, sides: [usize; 3], colours: usize) -> Vec<usize> {
        let mut pixels = vec![0; sides.iter().product()];
        for _ in 0..self.below(8) {
            let (colour, start, size) = (self.below(colours), self.voxel(sides), self.voxel(sides));
            let slant = [(); 3].map(|()| self.below(7).cast_signed() - 3);
            let is_line = self.one_in(2);
            for (pixel, at) in pixels.iter_mut().zip(voxels(sides)) {
                let away = [0, 1, 2].map(|axis| at[axis].wrapping_sub(start[axis]));
                let across: isize = (0..3).map(|axis| away[axis].cast_signed() * slant[axis]).sum();
                let in_box = (0..3).all(|axis| away[axis] <= size[axis]);
                if is_line && across.abs() <= 1 && away[2] % 23 > 2 || !is_line && in_box {
                    *pixel = colour;
                }
            }
        }
        let rarity = self.of(&[1 << 20, 1 << 20, 300, 20, 3, 1]);
        let mut state = self.below(256) as u64;
        for pixel in &mut pixels {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            if (state >> 32).is_multiple_of(rarity) {
                *pixel = (state >> 56) as usize % colours;
            }
        }
        pixels
    }

    /// A layout in any order of axes, with steps and reversals, and the bytes that it spans.
    fn layout(&mut self, dense: StridedLayout) -> (StridedLayout, Vec<u8>) {
        let is_plain = self.one_in(2);
        let sizes = [dense.sides[0], dense.sides[1], dense.sides[2], dense.channels];
        let orders = [[3, 2, 1, 0], [3, 1, 2, 0], [2, 1, 0, 3], [0, 1, 2, 3], [3, 2, 0, 1]];
        let mut strides = [0; 4];
        let mut origin = 0;
        let mut length = dense.sample_type.bytes;
        for axis in self.of(&orders[..if is_plain { 2 } else { 5 }]) {
            length += if is_plain { 0 } else { self.of(&[0, 0, 0, 1, length]) };
            strides[axis] = length.cast_signed();
            if !is_plain && self.one_in(6) {
                origin += strides[axis] * (sizes[axis] - 1).cast_signed();
                strides[axis] *= -1;
            }
            length *= sizes[axis];
        }
        let [slice, row, column, channel_stride] = strides;
        let is_swapped = !is_plain && self.one_in(4);
        let layout = StridedLayout {
            strides: [slice, row, column],
            channel_stride,
            origin,
            is_swapped,
            ..dense
        };
        (layout, vec![PADDING; length])
    }

    /// A mask in some layout, unless it is `usual` all over.
    fn mask(
        &mut self,
        sides: [usize; 3],
        usual: bool,
    ) -> (Vec<bool>, Option<(StridedLayout, Vec<u8>)>) {
        if !self.one_in(5) {
            return (vec![usual; sides.iter().product()], None);
        }
        let mask: Vec<_> = self.picture(sides, 2).iter().map(|&n| (n == 0) == usual).collect();
        let (layout, mut bytes) = self.layout(StridedLayout::of_bools(sides));
        store(&layout, &mut bytes, |n| &[0, 255][usize::from(mask[n])..][..1]);
        (mask, Some((layout, bytes)))
    }
}

/// The levels of a sample type as bits and values, in rising order, with 0 among them.
fn levels(sample_type: SampleType) -> Vec<(u64, f64, i128)> {
    let bits = 8 * sample_type.bytes;
    let whole = |values: &[i128]| values.iter().map(|&n| (n as u64, n as f64, n)).collect();
    let reals = [f64::NEG_INFINITY, -0.5, 0.0, 1.0, f64::NAN];
    let real =
        |bits: [u64; 5]| bits.into_iter().zip(reals).map(|(bits, real)| (bits, real, 0)).collect();
    match (sample_type.kind, bits) {
        (Kind::Bool, _) => vec![(0, 0.0, 0), (255, 1.0, 1)],
        (Kind::Unsigned, _) => whole(&[0, 1, 3, (1 << bits) - 2, (1 << bits) - 1]),
        (Kind::Signed, _) => whole(&[-1 << (bits - 1), -1, 0, 2, (1 << (bits - 1)) - 1]),
        (_, 16) => real([0xFC00, 0xB800, 0x8000, 0x3C00, 0x7E01]),
        (_, 32) => real(reals.map(|real| (real as f32).to_bits().into())),
        _ => real(reals.map(f64::to_bits)),
    }
}

/// Writes the bits that `pixel` gives for each pixel's number.
fn store<'a>(layout: &StridedLayout, bytes: &mut [u8], pixel: impl Fn(usize) -> &'a [u64]) {
    for (n, at) in voxels(layout.sides).enumerate() {
        let start: isize = (0..3).map(|axis| at[axis].cast_signed() * layout.strides[axis]).sum();
        for (&bits, channel) in pixel(n).iter().zip(0..) {
            let offset = layout.origin + start + channel * layout.channel_stride;
            let sample = &mut bytes[offset.cast_unsigned()..][..layout.sample_type.bytes];
            layout.sample_type.write(bits, sample);
            if layout.is_swapped {
                sample.reverse();
            }
        }
    }
}

fn view(stored: &Option<(StridedLayout, Vec<u8>)>) -> Option<View<'_>> {
    stored.as_ref().map(|(layout, bytes)| View { bytes, layout: *layout })
}

/// Tries one fill with each way to `select`, and with the ways to paint.
pub fn run(
    mut choices: Choices<'_>,
    select: impl Fn(View<'_>, Seeds<'_>, &Rule<'_>) -> Vec<Footprint>,
) {
    let is_volume = choices.one_in(3);
    let sides = choices.sides(is_volume);
    let kind = choices.of(&[Kind::Unsigned, Kind::Signed, Kind::Float, Kind::Bool]);
    let bytes = match kind {
        Kind::Bool => 1,
        Kind::Float => choices.of(&[2, 4, 8]),
        _ => choices.of(&[1, 1, 2, 4, 8]),
    };
    let sample_type = SampleType { kind, bytes };
    let channels = choices.of(&[1, 1, 1, 1, 3, 3, 2, 4, 7, 33]);

    // Colours differ from all zeros in one channel each, and are sorted as their values are.
    let levels = levels(sample_type);
    let zero = levels.iter().position(|level| level.1 == 0.0).unwrap();
    let mut palette = vec![vec![zero; channels]; COLOURS];
    for colour in &mut palette[1..] {
        colour[choices.below(channels)] = choices.below(levels.len());
    }
    palette.sort();
    palette.dedup();
    let bits: Vec<Vec<_>> =
        palette.iter().map(|colour| colour.iter().map(|&n| levels[n].0).collect()).collect();
    let native = |colour: usize| {
        let mut native = vec![0; channels * bytes];
        store(&StridedLayout::dense([1; 3], channels, sample_type), &mut native, |_| &bits[colour]);
        native
    };

    let mut side = || -> Vec<f64> {
        let count = choices.of(&[1, channels]);
        (0..count).map(|_| choices.of(&[0.0, 0.0, 0.5, 1.0, 2.0, f64::INFINITY])).collect()
    };
    let (below, above) = (side(), side());
    let (below, above) =
        choices.of(&[(&[0.0][..], &[0.0][..]), (&below, &below), (&below, &above)]);
    let is_near = |from: &[usize], to: &[usize]| {
        (0..channels).all(|channel| {
            let ((_, from, whole_from), (_, to, whole_to)) =
                (levels[from[channel]], levels[to[channel]]);
            let rise = if kind == Kind::Float { to - from } else { (whole_to - whole_from) as f64 };
            let range = -below[channel % below.len()]..=above[channel % above.len()];
            range.contains(&rise) || kind == Kind::Float && from.total_cmp(&to).is_eq()
        })
    };

    let shift = choices.below(palette.len());
    let colours = choices.picture(sides, palette.len());
    let (within, stored_within) = choices.mask(sides, true);
    let (hidden, stored_hidden) = choices.mask(sides, false);
    let seed_count = choices.of(&[1, 1, 1, 3, 0]);
    let mut plain = Plain {
        sides,
        is_volume,
        colours: colours.iter().map(|colour| (colour + shift) % palette.len()).collect(),
        within,
        hidden,
        near: palette
            .iter()
            .map(|from| palette.iter().map(|to| is_near(from, to)).collect())
            .collect(),
        seeds: (seed_count > 0).then(|| (0..seed_count).map(|_| choices.voxel(sides)).collect()),
        step_axes: 1 + choices.below(2 + usize::from(is_volume)),
        border: choices.one_in(7).then(|| choices.below(palette.len())),
        matching: choices.one_in(7).then(|| choices.below(palette.len())),
        floating: choices.one_in(4),
        everywhere: choices.one_in(12),
        gap: if choices.one_in(4) {
            choices.of(&[1, 2, 3, if is_volume { 1 } else { 6 }])
        } else {
            0
        },
        grow: if choices.one_in(5) {
            choices.of(&[0.5, 1.0, 1.5, 3f64.sqrt(), 3.0, 4.2])
        } else {
            0.0
        },
    };

    // Each pixel of the edge then costs the plain statement a whole fill.
    if plain.floating && plain.seeds.is_none() && plain.colours.len() > 500 {
        plain.gap = 0;
    }

    let tolerances =
        |side: &[f64]| side.iter().map(|&real| Tolerance::try_from(real).unwrap()).collect();
    let Plain { step_axes, floating, everywhere, gap, grow, .. } = plain;
    let (below, above) = (tolerances(below), tolerances(above));
    let spread =
        Spread { step_axes, below, above, floating, gap, grow, everywhere, ..Spread::default() };
    let (border, matching) = (plain.border.map(native), plain.matching.map(native));
    let rule = Rule {
        spread: &spread,
        border: border.as_deref(),
        matching: matching.as_deref(),
        within: view(&stored_within),
        hidden: view(&stored_hidden),
    };
    let dense = StridedLayout { is_volume, ..StridedLayout::dense(sides, channels, sample_type) };
    let (layout, mut start) = choices.layout(dense);
    store(&layout, &mut start, |n| &bits[plain.colours[n]]);
    let image = View { bytes: &start, layout };
    let context = format!("{layout:?}\n{spread:?}\nfrom {:?}", plain.seeds);

    if rule.check(channels, plain.seeds.is_none()).is_err() || choices.one_in(8) {
        let zero = palette.iter().position(|colour| *colour == vec![zero; channels]).unwrap();
        let max_size = choices.of(&[None, None, Some(1), Some(9)]);
        let axis = (is_volume && choices.one_in(2)).then(|| choices.below(3));
        let holes = HoleRule { step_axes, max_size, axis, hidden: rule.hidden };
        assert_holds(
            &dispatcher::fill_holes(image, &holes),
            &plain.solid(zero, max_size, axis),
            &context,
        );
        if channels == 1 {
            let mut labels = plain.colours.clone();
            for (pixels, around) in plain.holes(zero, max_size, axis) {
                if let [label] = *Vec::from_iter(around) {
                    pixels.into_iter().for_each(|n| labels[n] = label);
                }
            }
            let [mut found, mut expected] = [start.clone(), start.clone()];
            dispatcher::label_holes(image, &holes).paint(&mut found, &layout);
            store(&layout, &mut expected, |n| &bits[labels[n]]);
            // A label is written in its canonical form, which a true bool and NaN here are not.
            assert!(
                found == expected || matches!(kind, Kind::Bool | Kind::Float),
                "relabelled wrongly: {context}"
            );
        }
        return;
    }
    let expected = plain.region();
    let seeds = plain.seeds.as_deref().map_or(Seeds::Edge, Seeds::Voxels);
    let paint = choices.below(palette.len());
    let mut result = start.clone();
    store(&layout, &mut result, |n| &bits[if expected[n] { paint } else { plain.colours[n] }]);
    for footprint in select(image, seeds, &rule) {
        assert_holds(&footprint, &expected, &context);
        let mut painted = start.clone();
        footprint.paint(&mut painted, &layout, &native(paint));
        assert!(painted == result, "painted wrongly: {context}");
    }
    let mut mask = vec![0; expected.len()];
    dispatcher::mark(
        image,
        seeds,
        &rule,
        &mut mask,
        &StridedLayout { is_volume, ..StridedLayout::of_bools(sides) },
    );
    assert!(
        mask.iter().map(|&byte| byte == 1).eq(expected.iter().copied()),
        "marked wrongly: {context}"
    );
    if grow == 0.0 && choices.one_in(4) {
        // A soft fill may change no padding, no pixel that the masks keep out, and none far away.
        let (soft, mut found) = (Spread { soft: true, ..spread.clone() }, start.clone());
        dispatcher::fill(
            &mut found,
            &layout,
            seeds,
            &Rule { spread: &soft, ..rule },
            &native(paint),
        );
        let (mut rest, may_change) = (result.clone(), plain.near_outline(&expected));
        let zeros = vec![0; channels];
        for bytes in [&mut found, &mut rest] {
            store(&layout, bytes, |n| if may_change[n] { &zeros } else { &[] });
        }
        assert!(found == rest, "softened wrongly: {context}");
    }
    dispatcher::fill(&mut start, &layout, seeds, &rule, &native(paint));
    assert!(start == result, "filled wrongly: {context}");
}

/// Checks the area, the bounds, and the mask within them.
fn assert_holds(footprint: &Footprint, expected: &[bool], context: &str) {
    let all = || voxels(footprint.sides()).zip(expected);
    let inside = || all().filter(|(_, inside)| **inside).map(|(at, _)| at);
    assert_eq!(footprint.area(), inside().count(), "{context}");
    let bounds = [0, 1, 2].map(|axis| {
        inside().map(|at| at[axis]).min().unwrap_or(0)
            ..inside().map(|at| at[axis] + 1).max().unwrap_or(0)
    });
    assert_eq!(footprint.bounds(), bounds, "{context}");
    let cropped = all().filter(|(at, _)| (0..3).all(|axis| bounds[axis].contains(&at[axis])));
    let cropped: Vec<_> = cropped.map(|(_, &inside)| u8::from(inside)).collect();
    let mut mask = vec![0; cropped.len()];
    let layout = StridedLayout::of_bools(bounds.clone().map(|bounds| bounds.len()));
    footprint.mark(&mut mask, &layout, bounds.map(|bounds| bounds.start));
    assert!(mask == cropped, "marked wrongly: {context}");
}
