//! Numbers things in the order in which they first appear, so that each is stored once.

use std::hash::Hash;

use foldhash::HashMap;

pub struct Interner<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Copy + Eq + Hash> Interner<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), numbers: HashMap::default() }
    }

    /// The item's index in [`Self::items`], to which it is added if it is new.
    pub fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() - 1
        })
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }
}
