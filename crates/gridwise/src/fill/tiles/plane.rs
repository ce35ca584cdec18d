//! A set of an image's pixels.

use std::ops::{Deref, Index};

use super::map::TileMap;
use super::tile::{SIDE, Tile, words_of};
use super::tiling::{Key, Tiling};
use crate::fill::strided::Voxel;

/// A tile that has no entry is empty.
pub type Plane = TileMap<Tile>;

/// A set of pixels that can be read a tile at a time.
pub trait Source {
    /// Drop the result before asking for another tile.
    fn tile(&self, key: Key) -> impl Deref<Target = Tile>;

    fn copy(&self, key: Key) -> Tile {
        self.tile(key).clone()
    }
}

impl Source for Plane {
    #[inline(always)]
    fn tile(&self, key: Key) -> impl Deref<Target = Tile> {
        &self[key]
    }
}

impl Plane {
    pub fn of_tiles(tiling: &Tiling, tiles: impl IntoIterator<Item = (Key, Tile)>) -> Self {
        let mut plane = Self::new(tiling);
        tiles.into_iter().for_each(|(key, tile)| plane.add_tile(key, tile));
        plane
    }

    pub fn of_pixels(tiling: &Tiling, pixels: impl IntoIterator<Item = Voxel>) -> Self {
        let mut plane = Self::new(tiling);
        pixels.into_iter().for_each(|at| plane.insert(tiling, at));
        plane
    }

    #[inline]
    pub fn insert(&mut self, tiling: &Tiling, at @ [_, row, column]: Voxel) {
        debug_assert!((0..3).all(|axis| at[axis] < tiling.sides[axis]), "{at:?} is outside");
        let tile = self.get_or(Key::holding(at), Tile::default);
        tile.words_mut(tiling.height)[row % SIDE] |= 1 << (column % SIDE);
    }

    /// Adds this many pixels of a row.
    #[inline]
    pub fn insert_run(&mut self, tiling: &Tiling, [slice, row, first]: Voxel, length: usize) {
        for (left, bits) in words_of(first..first + length) {
            let tile = self.get_or(Key::holding([slice, row, left]), Tile::default);
            tile.words_mut(tiling.height)[row % SIDE] |= bits;
        }
    }

    /// For a pixel inside the image.
    #[inline]
    pub fn contains(&self, at @ [_, row, column]: Voxel) -> bool {
        self[Key::holding(at)].words()[row % SIDE] >> (column % SIDE) & 1 != 0
    }

    /// The tiles that are not empty.
    pub fn tiles(&self) -> impl Iterator<Item = &(Key, Tile)> {
        self.entries().iter().filter(|(_, tile)| !tile.is_empty())
    }

    /// A pixel of the tile `key`, if it has any.
    pub fn any_pixel(&self, tiling: &Tiling, key: Key) -> Option<Voxel> {
        let [slice, top, left] = tiling.corner(key);
        let (row, word) = self[key].words().iter().enumerate().find(|&(_, &word)| word != 0)?;
        Some([slice, top + row, left + word.trailing_zeros() as usize])
    }

    /// Removes the pixels that are in `other` too, and returns them.
    pub fn split_off(&mut self, tiling: &Tiling, other: &Self) -> Self {
        let shared = other.tiles().filter_map(|(key, tile)| {
            let own = self.get_mut(*key)?;
            let shared = own.clone().and(tile);
            *own = std::mem::take(own).without(tile);
            Some((*key, shared))
        });
        Self::of_tiles(tiling, shared)
    }

    pub fn is_empty(&self) -> bool {
        self.tiles().next().is_none()
    }

    pub fn take(&mut self, key: Key) -> Tile {
        self.get_mut(key).map(std::mem::take).unwrap_or_default()
    }

    #[inline]
    pub fn add_tile(&mut self, key: Key, tile: Tile) {
        if !tile.is_empty() {
            let own = self.get_or(key, Tile::default);
            *own = if own.is_empty() { tile } else { tile.or(own) };
        }
    }

    /// Becomes the union of the two.
    pub fn add(&mut self, mut other: Self) {
        if other.entries().len() > self.entries().len() {
            std::mem::swap(self, &mut other);
        }
        other.iter_mut().for_each(|(key, tile)| self.add_tile(key, std::mem::take(tile)));
    }

    /// The intersection of the two.
    pub fn and(mut self, other: &impl Source) -> Self {
        self.update(|key, tile| tile.and(&other.tile(key)));
        self
    }

    /// Its pixels that are not in `other`.
    pub fn without(mut self, other: &impl Source) -> Self {
        self.update(|key, tile| tile.without(&other.tile(key)));
        self
    }

    /// Replaces each tile that is not empty.
    pub fn update(&mut self, mut change: impl FnMut(Key, Tile) -> Tile) {
        for (key, tile) in self.iter_mut().filter(|(_, tile)| !tile.is_empty()) {
            *tile = change(key, std::mem::take(tile));
        }
    }
}

impl Index<Key> for Plane {
    type Output = Tile;

    #[inline(always)]
    fn index(&self, key: Key) -> &Tile {
        self.get(key).unwrap_or(&Tile::Empty)
    }
}
