//! Writes out a source with added code and with edits, both at once.

use std::ops::Range;

use crate::edits::Change;
use crate::holds;
use crate::source::Source;

/// Code that is added to a program.
#[derive(Clone)]
pub struct Insertion {
    pub offset: usize,
    pub text: String,
    /// The code that it belongs to. An edit that replaces all of that drops it.
    pub owner: Range<usize>,
    /// Whether it ends a function's body, and so follows whatever an edit adds there.
    pub is_last: bool,
}

impl Insertion {
    pub fn new(offset: usize, text: impl Into<String>, owner: Range<usize>) -> Self {
        Self { offset, text: text.into(), owner, is_last: false }
    }

    pub fn last(self) -> Self {
        Self { is_last: true, ..self }
    }
}

pub struct Weaver<'c> {
    pub source: &'c Source,
    /// Those at one offset are written in this order.
    pub insertions: Vec<Insertion>,
}

impl Weaver<'_> {
    /// The whole text, with `changes` made.
    pub fn whole(&self, changes: &[Change]) -> String {
        self.woven(0..self.source.text.len(), changes)
    }

    /// The text of `range` with `changes` made, and with the insertions of the code that is left.
    pub fn woven(&self, range: Range<usize>, changes: &[Change]) -> String {
        let is_left = |it: &&Insertion| {
            holds(&range, &it.owner)
                && !changes.iter().any(|change| holds(&change.range, &it.owner))
        };
        let added = self.insertions.iter().filter(is_left);
        let added = added.map(|it| (it.offset..it.offset, 2 * u8::from(it.is_last), &it.text));
        let mut pieces: Vec<_> =
            added.chain(changes.iter().map(|it| (it.range.clone(), 1, &it.text))).collect();
        pieces.sort_by_key(|(place, turn, _)| (place.start, *turn));
        let mut text = String::new();
        let mut done = range.start;
        for (place, _, new) in pieces {
            if place.start >= done {
                text += &self.source.text[done..place.start];
                text += new;
                done = place.end;
            }
        }
        text + &self.source.text[done..range.end]
    }
}
