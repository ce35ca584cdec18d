//! Reading ahead of a fill.
//!
//! One tile's rows are far apart in memory, and a *strip* of tiles side by side is read several
//! times as fast for each. Strips widen as the fill proves large, and narrow again if too many of
//! their tiles go unused, so the cost still follows the region.

use super::map::TileMap;
use super::tiling::{Key, Tiling};

/// A strip has one tile for this many that have been used, less those that have not.
const USED_PER_TILE_AHEAD: usize = 8;

/// Makes something for each tile of a strip, given the first and how many there are.
pub type Maker<'a, T> = Box<dyn Fn(Key, usize) -> Vec<T> + 'a>;

pub struct Ahead<'a, T> {
    tiling: &'a Tiling,
    make: Maker<'a, T>,
    waiting: TileMap<Option<T>>,
    used: usize,
    unused: usize,
}

impl<'a, T> Ahead<'a, T> {
    pub fn new(tiling: &'a Tiling, make: impl Fn(Key, usize) -> Vec<T> + 'a) -> Self {
        Self { tiling, make: Box::new(make), waiting: TileMap::new(tiling), used: 0, unused: 0 }
    }

    pub fn take(&mut self, key: Key) -> T {
        self.used += 1;
        if let Some(made) = self.waiting.get_mut(key).and_then(Option::take) {
            self.unused -= 1;
            return made;
        }
        let wanted = self.used.saturating_sub(self.unused) / USED_PER_TILE_AHEAD;
        let width = 1 << wanted.clamp(1, self.tiling.widest_strip).ilog2();
        let first = key.word - key.word % width;
        let count = width.min(self.tiling.counts[2] - first);
        let mut own = None;
        for (word, made) in (first..).zip((self.make)(Key { word: first, ..key }, count)) {
            if word == key.word {
                own = Some(made);
            } else {
                let waiting = self.waiting.get_or(Key { word, ..key }, || None);
                self.unused += usize::from(waiting.replace(made).is_none());
            }
        }
        own.expect("the strip holds the tile")
    }
}
