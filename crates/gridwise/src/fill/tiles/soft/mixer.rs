//! From the profiles through one tile to its pixels' new colours.
//!
//! A pixel may lie on several profiles. One that crosses an edge aslant may reach neither the paper
//! nor the ink, so the one counts that has the most contrast and finds the most paper.

use super::colour::{Colour, Picture};
use super::profile::Profile;
use super::strokes::Strokes;
use crate::fill::tiles::scene::Scene;
use crate::fill::tiles::tile::{SIDE, Tile};
use crate::fill::tiles::tiling::Key;
use crate::fill::vector::ones;

pub struct Mixer<'a, C> {
    pub scene: &'a Scene<'a>,
    pub picture: Picture<'a>,
    pub strokes: Strokes<C>,
    /// The fill's colour, as it is stored.
    pub new: C,
}

/// A pixel's share of paper, and where that was found.
struct Share<'a, C> {
    paper: f64,
    profile: &'a Profile<C>,
    index: isize,
    ink: &'a C,
}

impl<C: Colour> Share<'_, C> {
    #[inline(always)]
    fn rank(&self) -> f64 {
        self.ink.apart(&self.profile.paper) * (1.0 + self.paper).powi(2)
    }
}

impl<C: Colour> Mixer<'_, C> {
    /// The blends in a tile, and their samples in reading order.
    pub fn tile<'p>(
        &self,
        key: Key,
        profiles: impl Iterator<Item = &'p Profile<C>>,
    ) -> (Tile, Vec<u8>)
    where
        C: 'p,
    {
        let (tiling, layout) = (&self.scene.tiling, &self.scene.image.layout);
        let mut allowed = [tiling.inside(key)];
        self.scene.narrow(None, key, &mut allowed);
        let allowed = allowed[0].words();
        let mut shares = Vec::<Share<'_, C>>::with_capacity(2 * profiles.size_hint().0);
        let (mut words, mut numbers) = ([0; SIDE], [[0_u16; SIDE]; SIDE]);
        for profile in profiles {
            let ink = self.ink(profile);
            for index in profile.blends() {
                let at = profile.ray.at(index);
                let (row, column) = (at[1] % SIDE, at[2] % SIDE);
                if Key::holding(at) != key || allowed[row] >> column & 1 == 0 {
                    continue;
                }
                let share =
                    Share { paper: profile.share(&self.picture, index, ink), profile, index, ink };
                if words[row] >> column & 1 != 0 {
                    let known = &mut shares[usize::from(numbers[row][column])];
                    if share.rank() > known.rank() {
                        *known = share;
                    }
                } else if share.paper > 0.0 || index < 1 {
                    (words[row], numbers[row][column]) =
                        (words[row] | 1 << column, shares.len() as u16);
                    shares.push(share);
                }
            }
        }
        let mut samples = vec![0; shares.len() * layout.pixel_bytes()];
        let mut places = samples.chunks_exact_mut(layout.sample_type.bytes);
        for (numbers, &word) in numbers.iter().zip(&words) {
            for column in ones(word) {
                let mixed = self.mixed(&shares[usize::from(numbers[column])]);
                for (&level, place) in mixed.as_ref().iter().zip(&mut places) {
                    layout.sample_type.write(layout.sample_type.nearest(level), place);
                }
            }
        }
        (Tile::of(&words[..tiling.height]), samples)
    }

    /// A thin line has the ink of its stroke, if that is a stronger form of its own.
    #[inline(always)]
    fn ink<'p>(&'p self, profile: &'p Profile<C>) -> &'p C {
        let Profile { ink: own, paper, beyond, is_thin, .. } = profile;
        let stroke = if *is_thin { self.strokes.ink_at(profile.top()) } else { None };
        stroke
            .filter(|ink| {
                ink.off(paper, beyond) > own.off(paper, beyond) && own.has_hue_of(paper, ink)
            })
            .unwrap_or(own)
    }

    /// A pixel's new colour, as it is stored.
    #[inline(always)]
    fn mixed(&self, &Share { paper: share, profile, index, ink }: &Share<'_, C>) -> C {
        let picture = &self.picture;
        let own = picture.stored::<C>(profile.ray.offset(index));
        // The region's own pixels lose their noise, as the rest of it does.
        let (base, old) = if index < 1 {
            (ink.clone(), ink)
        } else {
            (picture.multiplied(own.clone()), &profile.paper)
        };
        let change = picture.multiplied(self.new.clone()).minus(old);
        let mixed = base.join(&change, |level, change| level + share * change);
        if !mixed.dot(&mixed).is_finite() {
            return if index < 1 { self.new.clone() } else { own };
        }
        // Noise must not take a level past those that it is mixed from.
        let (ink, beyond) = (picture.divided(ink.clone()), picture.divided(profile.beyond.clone()));
        let least = own.join(&ink, f64::min).join(&beyond, f64::min).join(&self.new, f64::min);
        let most = own.join(&ink, f64::max).join(&beyond, f64::max).join(&self.new, f64::max);
        picture.divided(mixed).join(&least, f64::max).join(&most, f64::min)
    }
}
