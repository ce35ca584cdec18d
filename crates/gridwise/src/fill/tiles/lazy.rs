//! Sets of pixels whose tiles are worked out when they are first asked for.

use std::cell::{Ref, RefCell};
use std::ops::Deref;

use super::plane::{Plane, Source};
use super::tile::Tile;
use super::tiling::{Key, Tiling};

/// Adds the tile of a key to a plane, and perhaps others.
type Maker<'a> = Box<dyn FnMut(Key, &mut Plane) + 'a>;

pub struct Lazy<'a> {
    tiles: RefCell<Plane>,
    make: RefCell<Maker<'a>>,
}

impl<'a> Lazy<'a> {
    pub fn new(tiling: &Tiling, mut make: impl FnMut(Key) -> Tile + 'a) -> Self {
        Self::by_blocks(tiling, move |key, tiles| {
            tiles.place_or(key, || make(key));
        })
    }

    /// For tiles that are cheaper to make several at a time.
    pub fn by_blocks(tiling: &Tiling, make: impl FnMut(Key, &mut Plane) + 'a) -> Self {
        Self { tiles: RefCell::new(Plane::new(tiling)), make: RefCell::new(Box::new(make)) }
    }

    #[inline(never)]
    fn make(&self, key: Key) -> Ref<'_, Tile> {
        self.make.borrow_mut()(key, &mut self.tiles.borrow_mut());
        Ref::map(self.tiles.borrow(), |tiles| &tiles[key])
    }
}

impl Source for Lazy<'_> {
    #[inline(always)]
    fn tile(&self, key: Key) -> impl Deref<Target = Tile> {
        let known = Ref::filter_map(self.tiles.borrow(), |tiles| tiles.get(key)).ok();
        known.unwrap_or_else(|| self.make(key))
    }
}
