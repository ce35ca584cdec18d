//! Values for some of an image's tiles, found through a page table, which beats hashing.

use super::tile::SIDE;
use super::tiling::{Key, Tiling};
use crate::fallible::{List, collected, copied, zeroed};
use crate::halt;

/// Tiles to a page. The table is all that follows the image's size: 4 bytes for 2¹⁸ pixels.
const PAGE: usize = 64;

#[derive(Debug)]
pub struct TileMap<T> {
    counts: [usize; 3],
    /// Each page's place in `pages`, and each tile's place in `entries`. Both count from 1.
    table: Vec<u32>,
    pages: Vec<(usize, [u32; PAGE])>,
    entries: Vec<(Key, T)>,
}

impl<T: Clone> Clone for TileMap<T> {
    fn clone(&self) -> Self {
        let entries = collected(self.entries.iter().inspect(|_| halt::progress(SIDE)).cloned());
        Self {
            counts: self.counts,
            table: copied(&self.table),
            pages: copied(&self.pages),
            entries,
        }
    }
}

impl<T> TileMap<T> {
    pub fn new(tiling: &Tiling) -> Self {
        Self { counts: tiling.counts, table: Vec::new(), pages: Vec::new(), entries: Vec::new() }
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<&T> {
        Some(&self.entries[self.place(key)?].1)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, key: Key) -> Option<&mut T> {
        self.place(key).map(|place| self.at(place))
    }

    /// How many entries were made before this tile's.
    #[inline(always)]
    pub fn place(&self, key: Key) -> Option<usize> {
        let number = key.number(self.counts);
        let (_, page) =
            self.pages.get((*self.table.get(number / PAGE)? as usize).wrapping_sub(1))?;
        (page[number % PAGE] as usize).checked_sub(1)
    }

    #[inline(always)]
    pub fn at(&mut self, place: usize) -> &mut T {
        &mut self.entries[place].1
    }

    /// A tile's [place](Self::place), after making its entry if need be.
    #[inline(always)]
    pub fn place_or(&mut self, key: Key, make: impl FnOnce() -> T) -> usize {
        self.place(key).unwrap_or_else(|| self.push(key, make()))
    }

    #[inline(always)]
    pub fn get_or(&mut self, key: Key, make: impl FnOnce() -> T) -> &mut T {
        let place = self.place_or(key, make);
        self.at(place)
    }

    #[inline]
    fn push(&mut self, key: Key, value: T) -> usize {
        halt::progress(SIDE);
        let number = key.number(self.counts);
        if self.table.is_empty() {
            self.table = zeroed(self.counts.iter().product::<usize>().div_ceil(PAGE));
        }
        let page = &mut self.table[number / PAGE];
        if *page == 0 {
            self.pages.push_or_halt((number / PAGE, [0; PAGE]));
            *page = self.pages.len() as u32;
        }
        self.entries.push_or_halt((key, value));
        self.pages[*page as usize - 1].1[number % PAGE] = self.entries.len() as u32;
        self.entries.len() - 1
    }

    /// In the order that they were made.
    pub fn entries(&self) -> &[(Key, T)] {
        &self.entries
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Key, &mut T)> {
        self.entries.iter_mut().inspect(|_| halt::progress(SIDE)).map(|(key, value)| (*key, value))
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> TileMap<U> {
        let Self { counts, table, pages, entries } = self;
        let entries = collected(entries.into_iter().map(|(key, value)| (key, change(value))));
        TileMap { counts, table, pages, entries }
    }

    /// In the order of the keys.
    pub fn into_sorted(mut self) -> impl Iterator<Item = (Key, T)>
    where
        T: Default,
    {
        let mut order = collected(self.pages.iter().map(|&(number, _)| number));
        order.sort_unstable();
        let pages =
            order.into_iter().map(move |number| self.pages[self.table[number] as usize - 1].1);
        pages.flatten().filter(|&place| place > 0).map(move |place| {
            let (key, value) = &mut self.entries[place as usize - 1];
            (*key, std::mem::take(value))
        })
    }
}
