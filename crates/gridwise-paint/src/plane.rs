//! Plain samples: grey or RGB, with or without alpha, in 8 or 16 bits.

use gridwise::fill::{Image, ImageMut, Sample};

use crate::Colour;

pub trait Depth: Sample + bytemuck::Pod + Eq + Into<u16> {
    const MAX: Self;

    /// The level nearest to a share from 0 to 1.
    fn nearest(unit: f32) -> Self;

    /// The same level in 16 bits.
    fn wide(self) -> u16 {
        self.into() * (u16::MAX / Self::MAX.into())
    }
}

impl Depth for u8 {
    const MAX: Self = Self::MAX;

    fn nearest(unit: f32) -> Self {
        (unit * 255.0).round() as Self
    }
}

impl Depth for u16 {
    const MAX: Self = Self::MAX;

    fn nearest(unit: f32) -> Self {
        (unit * 65535.0).round() as Self
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Channels {
    pub colour: bool,
    pub alpha: bool,
}

impl Channels {
    pub fn of_count(count: usize) -> Self {
        Self { colour: count >= 3, alpha: count.is_multiple_of(2) }
    }

    /// The fewest that hold this pixel.
    pub fn needed<T: Depth>([red, green, blue, alpha]: [T; 4]) -> Self {
        Self { colour: red != green || green != blue, alpha: alpha != T::MAX }
    }

    pub fn or(self, other: Self) -> Self {
        Self { colour: self.colour || other.colour, alpha: self.alpha || other.alpha }
    }

    pub fn count(self) -> usize {
        1 + 2 * usize::from(self.colour) + usize::from(self.alpha)
    }

    /// The samples of an RGBA pixel that these channels hold.
    pub fn narrow<T: Copy>(self, [red, green, blue, alpha]: [T; 4]) -> impl Iterator<Item = T> {
        [red, if self.colour { green } else { alpha }, blue, alpha].into_iter().take(self.count())
    }
}

/// Every fully transparent colour comes out as the same one.
pub fn rgba<T: Depth>(colour: Colour) -> [T; 4] {
    visible(colour.0.map(T::nearest))
}

pub fn visible<T: Depth>(pixel: [T; 4]) -> [T; 4] {
    if pixel[3] == T::zeroed() { [T::zeroed(); 4] } else { pixel }
}

#[derive(Clone)]
pub struct Plane<T> {
    pub rows: usize,
    pub columns: usize,
    pub channels: Channels,
    pub samples: Vec<T>,
}

impl<T: Depth> Plane<T> {
    pub fn image(&self) -> Result<Image<'_, T>, gridwise::Error> {
        Image::new(&self.samples, self.rows, self.columns, self.channels.count())
    }

    pub fn image_mut(&mut self) -> Result<ImageMut<'_, T>, gridwise::Error> {
        ImageMut::new(&mut self.samples, self.rows, self.columns, self.channels.count())
    }

    /// Each pixel as RGBA.
    pub fn pixels(&self) -> impl Iterator<Item = [T; 4]> + Clone {
        self.samples.chunks_exact(self.channels.count()).map(|pixel| match *pixel {
            [grey] => [grey, grey, grey, T::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, T::MAX],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        })
    }

    /// The same size, with other pixels.
    pub fn with<U: Depth>(
        &self,
        channels: Channels,
        pixels: impl Iterator<Item = [U; 4]>,
    ) -> Plane<U> {
        let mut samples = Vec::with_capacity(self.rows * self.columns * channels.count());
        pixels.for_each(|pixel| samples.extend(channels.narrow(pixel)));
        Plane { rows: self.rows, columns: self.columns, channels, samples }
    }

    /// Adds channels, or drops some that no pixel uses.
    pub fn set_channels(&mut self, channels: Channels) {
        if channels != self.channels {
            *self = self.with(channels, self.pixels());
        }
    }

    /// `least`, and whatever more some pixel needs.
    pub fn needed(&self, least: Channels) -> Channels {
        if least.or(self.channels) == least {
            least
        } else {
            self.pixels().map(Channels::needed).fold(least, Channels::or)
        }
    }
}

pub enum Raster {
    Eight(Plane<u8>),
    Sixteen(Plane<u16>),
}

/// Evaluates `$body` with `$plane` bound to a raster's plane.
macro_rules! each_depth {
    ($raster:expr, |$plane:ident| $body:expr) => {
        match $raster {
            $crate::plane::Raster::Eight($plane) => $body,
            $crate::plane::Raster::Sixteen($plane) => $body,
        }
    };
}
pub(crate) use each_depth;
