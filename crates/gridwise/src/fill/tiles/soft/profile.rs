//! The colours along a straight line across the region's outline.
//!
//! They lead from the *paper*, which is the region's own colour, up to a *top*. On a solid shape the
//! top is pure *ink*. On a thin line it may be a blend too, and the colours fall away behind it.
//!
//! ```text
//!   a solid shape   0  0 | .3  1  1  1        each pixel's share of ink;
//!   a thin line     0  0 | .3 .7  0  0        the region ends at the bar
//! ```
//!
//! Up to the top, what is not ink is paper. In a thin line's top it is partly the other side's.

use super::colour::{Colour, Picture};
use super::ray::{Heading, Ray};
use crate::fill::strided::{View, Voxel};
use crate::fill::tiles::tiling::Key;

/// The most pixels that a blurred edge takes outside the region, and inside it.
const OUTER_DEPTH: isize = 8;
pub const INNER_DEPTH: isize = 3;
// The next four are ratios between squares of distances.
/// A rise of less than 6% of the height, or a quarter of the rise before it, is the last.
const LAST_RISE: f64 = 1.125;
const LAST_STEP: f64 = 1.0 / 16.0;
/// A line is thin if the colour behind its top differs by more than an eighth of the height.
const THIN_FALL: f64 = 1.0 / 64.0;
/// A blend may lie off the line from paper to ink by 4% of the ink's height, and 14% of its own.
const STRAYING: [f64; 2] = [0.0016, 0.02];

#[derive(Clone)]
pub struct Profile<C> {
    /// It starts at the last pixel before the outline.
    pub ray: Ray,
    /// The indices of the first blend and of the top.
    first: i8,
    top: i8,
    /// Whether the top is that of a thin line.
    pub is_thin: bool,
    /// Whether it is just two equal pixels, which may be a hard line as well as a blurred one.
    pub is_flat: bool,
    pub paper: C,
    /// The purest at the top or beside it.
    pub ink: C,
    /// The colour behind a thin line, or else the paper again. The purest ink is the one that is
    /// furthest from the blends of these two.
    pub beyond: C,
}

/// What the profiles of one fill share.
#[derive(Clone, Copy)]
pub struct Edges<'a> {
    pub picture: Picture<'a>,
    /// Bools: the pixels whose colours mean nothing.
    pub hidden: Option<View<'a>>,
    /// The squares of the distances up to which colours differ by chance, and by being rounded.
    pub noise: f64,
    pub rounding: f64,
}

impl Edges<'_> {
    #[inline(always)]
    fn ray(&self, origin: Voxel, heading: Heading) -> Ray {
        let mut ray = Ray::new(&self.picture.image.layout, origin, heading);
        if let Some(mask) = &self.hidden {
            let is_shown = |&index: &isize| mask.samples(ray.at(index)).all(|bits| bits == 0);
            ray.last =
                (1..=ray.last.min(OUTER_DEPTH + 2)).take_while(is_shown).count().cast_signed();
        }
        ray
    }

    #[inline(always)]
    fn read<C: Colour>(&self, ray: &Ray, index: isize) -> Option<C> {
        if index <= ray.last { Some(self.picture.colour(ray.offset(index))) } else { None }
    }

    /// The profile from a pixel of the region, which has `behind` more in line with it. `None` if
    /// the edge there is hard.
    #[inline(always)]
    pub fn across<C: Colour>(
        &self,
        origin: Voxel,
        heading: Heading,
        behind: isize,
    ) -> Option<Profile<C>> {
        let ray = self.ray(origin, heading);
        let outside: C = self.read(&ray, 1)?;
        let mut paper = (0, self.picture.colour(ray.offset(0)));
        for index in (-behind..0).rev() {
            let colour = self.picture.colour(ray.offset(index));
            if outside.apart(&colour) <= outside.apart(&paper.1) {
                break;
            }
            paper = (index, colour);
        }
        self.trace(ray, paper.1, paper.0 + 1)
    }

    /// In a corner, some blends are in line with no pixel of the region. These profiles reach them
    /// from the blends `aside` of the corner's pixel.
    pub fn in_corner<C: Colour>(
        &self,
        corner: Voxel,
        [aside, heading]: [Heading; 2],
        found: &mut Vec<Profile<C>>,
    ) {
        let ray = self.ray(corner, aside);
        let Some(side) = self.trace(ray, self.picture.colour::<C>(ray.offset(0)), 1) else {
            return;
        };
        let blends = 1..isize::from(side.top).max(2);
        found.extend(blends.filter_map(|index| {
            self.trace(self.ray(ray.at(index), heading), side.paper.clone(), 1)
        }));
    }

    #[inline(always)]
    fn trace<C: Colour>(&self, ray: Ray, paper: C, first: isize) -> Option<Profile<C>> {
        let (mut top, mut ink) = (1, self.read::<C>(&ray, 1)?);
        let mut height = ink.apart(&paper);
        let is_rising = height > paper.apart(&self.picture.colour(ray.offset(0)));
        if !is_rising || first == 1 && self.picture.holds_none_of(&ink, &paper) {
            return None;
        }
        let mut next = self.read::<C>(&ray, 2);
        let is_flat = first == 1 && next.as_ref().is_some_and(|next| next.apart(&ink) == 0.0);
        let mut step = ink.apart(&self.picture.colour(ray.offset(0)));
        while let Some(colour) =
            next.take_if(|next| top < OUTER_DEPTH && self.is_blend(&ink, [&paper, next]))
        {
            let before = std::mem::replace(&mut height, colour.apart(&paper));
            let step_before = std::mem::replace(&mut step, colour.apart(&ink));
            (top, ink, next) = (top + 1, colour, self.read(&ray, top + 2));
            if height < before * LAST_RISE || step < step_before * LAST_STEP {
                break;
            }
        }
        // A shoulder is a pixel between the top and the other side. A hard line of one has none.
        let (mut beyond, mut has_shoulder) = (None, false);
        if let Some(next) = next {
            // The second pixel behind the top is the purer, unless it is the next line already.
            let far = self
                .read::<C>(&ray, top + 2)
                .filter(|far| next.apart(&paper) >= height.min(far.apart(&paper)));
            has_shoulder = far.as_ref().is_some_and(|far| far.apart(&next) > 0.0);
            beyond =
                Some(far.unwrap_or(next)).filter(|colour| colour.apart(&ink) > height * THIN_FALL);
        }
        let is_hard = first == top && !(has_shoulder && beyond.is_some());
        if is_hard || height <= self.noise || !height.is_finite() {
            return None;
        }
        for axis in 0..3 {
            if axis != ray.heading.axis && self.picture.image.layout.sides[axis] > 1 {
                ink = self.ink_beside(ray.at(top), axis, &paper, ink);
            }
        }
        let (is_thin, beyond) = (beyond.is_some(), beyond.unwrap_or_else(|| paper.clone()));
        Some(Profile {
            ray,
            first: first as i8,
            top: top as i8,
            is_thin,
            is_flat,
            paper,
            ink,
            beyond,
        })
    }

    #[inline(always)]
    fn is_blend<C: Colour>(&self, colour: &C, [paper, ink]: [&C; 2]) -> bool {
        let height = ink.apart(paper);
        if let ([level], [paper]) = (colour.as_ref(), paper.as_ref()) {
            return (level - paper) * (ink.as_ref()[0] - level) > 0.0;
        }
        // JPEG smears hue further than brightness, which shows most in a faint blend.
        let noise = self.noise * (1.5 - colour.between(paper, ink)).powi(2);
        let own = colour.apart(paper);
        let straying = (height * STRAYING[0]).min(own * STRAYING[1]);
        own < height && colour.off(paper, ink) <= noise + self.rounding + straying
    }

    /// Near a corner, a profile runs along the next edge, and its top is one of that edge's blends.
    /// Their ink then lies to one side.
    #[inline(always)]
    fn ink_beside<C: Colour>(&self, top: Voxel, axis: usize, paper: &C, mut ink: C) -> C {
        let (back, ahead) =
            (self.ray(top, Heading { axis, way: -1 }), self.ray(top, Heading { axis, way: 1 }));
        let (Some(one), Some(other)) = (self.read::<C>(&back, 1), self.read::<C>(&ahead, 1)) else {
            return ink;
        };
        let (one, other, height) = (one.apart(paper), other.apart(paper), ink.apart(paper));
        if (one.min(other) * LAST_RISE > height) | (one.max(other) <= height * LAST_RISE) {
            return ink;
        }
        let ray = if one > other { back } else { ahead };
        for index in 1..=OUTER_DEPTH.min(ray.last) {
            let next = self.picture.colour::<C>(ray.offset(index));
            if next.apart(paper) <= ink.apart(paper) * LAST_RISE
                || !self.is_blend(&ink, [paper, &next])
            {
                break;
            }
            ink = next;
        }
        ink
    }
}

impl<C: Colour> Profile<C> {
    #[inline(always)]
    pub fn top(&self) -> Voxel {
        self.ray.at(self.top.into())
    }

    /// The indices of the pixels that may be blends. Those up to 0 are in the region.
    #[inline(always)]
    pub fn blends(&self) -> std::ops::Range<isize> {
        self.first.into()..isize::from(self.top) + isize::from(self.is_thin)
    }

    /// The tiles that its [blends](Self::blends) are in.
    #[inline(always)]
    pub fn tiles(&self) -> impl Iterator<Item = Key> {
        let key = |index| Key::holding(self.ray.at(index));
        self.blends()
            .filter(move |&index| index == self.first.into() || key(index) != key(index - 1))
            .map(key)
    }

    /// The paper's share of one of its [blends](Self::blends).
    #[inline(always)]
    pub fn share(&self, picture: &Picture<'_>, index: isize, ink: &C) -> f64 {
        let Self { paper, beyond, ray, .. } = self;
        let own = picture.colour::<C>(ray.offset(index));
        if index != self.top.into() {
            return 1.0 - own.between(paper, ink);
        }
        // The more that the line leans to one side of this pixel, the less of that side shows in
        // it. A later fill of the other side finds the same two shares.
        let near = if self.top - 2 < self.first {
            paper.clone()
        } else {
            picture.colour(ray.offset(index - 2))
        };
        let before = picture.colour::<C>(ray.offset(index - 1)).between(&near, ink);
        let after = picture.colour::<C>(ray.offset(index + 1)).between(beyond, ink);
        let part = if after > 0.0 { after / (before + after) } else { 0.0 };
        let ground = paper.join(beyond, |paper, beyond| part * paper + (1.0 - part) * beyond);
        part * (1.0 - own.between(&ground, ink))
    }
}
