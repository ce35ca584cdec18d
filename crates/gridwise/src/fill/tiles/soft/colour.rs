//! Pixels as vectors, in which a blend of two colours lies on the line between them.

use crate::fill::sample::{Kind, SampleType};
use crate::fill::strided::{StridedLayout, View};

/// A number for each channel. The usual counts are arrays, whose loops unroll.
pub trait Colour: Clone + Send + Sync + AsRef<[f64]> + AsMut<[f64]> {
    fn from_fn(channels: usize, channel: impl FnMut(usize) -> f64) -> Self;

    #[inline(always)]
    fn join(&self, other: &Self, join: impl Fn(f64, f64) -> f64) -> Self {
        let (own, other) = (self.as_ref(), other.as_ref());
        Self::from_fn(own.len(), |channel| join(own[channel], other[channel]))
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        self.join(other, |own, other| own - other)
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f64 {
        self.as_ref().iter().zip(other.as_ref()).map(|(own, other)| own * other).sum()
    }

    /// The square of its distance from another.
    #[inline(always)]
    fn apart(&self, other: &Self) -> f64 {
        let difference = self.minus(other);
        difference.dot(&difference)
    }

    /// How far it lies along the way from one colour to another, from 0 to 1.
    #[inline(always)]
    fn between(&self, from: &Self, to: &Self) -> f64 {
        let way = to.minus(from);
        let share = self.minus(from).dot(&way) / way.dot(&way);
        // These also turn the NaN of two equal colours into 0.
        let share = if share > 0.0 { share } else { 0.0 };
        if share < 1.0 { share } else { 1.0 }
    }

    /// The square of its distance from the nearest blend of two colours.
    #[inline(always)]
    fn off(&self, from: &Self, to: &Self) -> f64 {
        let share = self.between(from, to);
        self.apart(&from.join(to, |from, to| from + share * (to - from)))
    }

    /// Whether it lies within 23° of the way from `from` to `other`.
    #[inline(always)]
    fn has_hue_of(&self, from: &Self, other: &Self) -> bool {
        const SINE_SQUARED: f64 = 0.15;
        let (own, other) = (self.minus(from), other.minus(from));
        let along = own.dot(&other).max(0.0);
        own.dot(&own) * other.dot(&other) * (1.0 - SINE_SQUARED) <= along * along
    }
}

impl<const N: usize> Colour for [f64; N] {
    #[inline(always)]
    fn from_fn(_: usize, mut channel: impl FnMut(usize) -> f64) -> Self {
        // Unlike `array::from_fn`, this is always inlined.
        let mut colour = [0.0; N];
        for (index, level) in colour.iter_mut().enumerate() {
            *level = channel(index);
        }
        colour
    }
}

impl Colour for Vec<f64> {
    fn from_fn(channels: usize, channel: impl FnMut(usize) -> f64) -> Self {
        (0..channels).map(channel).collect()
    }
}

/// Reads colours, with straight alpha multiplied in.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub image: View<'a>,
    /// If the last channel is straight alpha: about its largest value.
    pub opaque: Option<f64>,
}

impl Picture<'_> {
    /// The pixel at this offset, as it is stored.
    #[inline(always)]
    pub fn stored<C: Colour>(&self, offset: usize) -> C {
        let StridedLayout { channels, channel_stride, sample_type, is_swapped, .. } =
            self.image.layout;
        let start =
            |channel: usize| offset.wrapping_add_signed(channel.cast_signed() * channel_stride);
        if sample_type == (SampleType { kind: Kind::Unsigned, bytes: 1 }) {
            return C::from_fn(channels, |channel| self.image.bytes[start(channel)].into());
        }
        C::from_fn(channels, |channel| {
            let bits = sample_type.read(&self.image.bytes[start(channel)..]);
            sample_type.value(if is_swapped { sample_type.swapped(bits) } else { bits })
        })
    }

    #[inline(always)]
    pub fn colour<C: Colour>(&self, offset: usize) -> C {
        self.multiplied(self.stored(offset))
    }

    /// Whether a colour lacks a channel that another has, and so can be no blend of it.
    #[inline(always)]
    pub fn holds_none_of<C: Colour>(&self, colour: &C, other: &C) -> bool {
        let lacks = |(&own, &other): (&f64, &f64)| own == 0.0 && other > 0.0;
        self.image.layout.sample_type.kind == Kind::Unsigned
            && colour.as_ref().iter().zip(other.as_ref()).any(lacks)
    }

    #[inline(always)]
    pub fn multiplied<C: Colour>(&self, mut stored: C) -> C {
        if let (0, Some(opaque), [levels @ .., alpha]) =
            (stored.as_ref().len() % 2, self.opaque, stored.as_mut())
        {
            let cover = *alpha / opaque;
            levels.iter_mut().for_each(|level| *level *= cover);
        }
        stored
    }

    /// The reverse of [`multiplied`](Self::multiplied).
    #[inline(always)]
    pub fn divided<C: Colour>(&self, mut colour: C) -> C {
        if let (0, Some(opaque), [levels @ .., alpha]) =
            (colour.as_ref().len() % 2, self.opaque, colour.as_mut())
        {
            let gain = if *alpha > 0.0 { opaque / *alpha } else { 0.0 };
            levels.iter_mut().for_each(|level| *level *= gain);
        }
        colour
    }
}
