//! One fill with any options, sample type and layout, against the plain statement of them all.
#![no_main]

#[path = "../../crates/gridwise/src/fill/tests/plain.rs"]
mod plain;
#[path = "../../crates/gridwise/src/fill/tests/trial.rs"]
mod trial;

use gridwise::fill::{Seeds, Tolerance};
use gridwise::internal::{
    self as dispatcher, Footprint, HoleRule, Kind, Rule, SampleType, Spread, StridedLayout, View,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.iter();
    let choose = &mut |end: usize| bytes.next().map_or(0, |&byte| usize::from(byte) % end);
    trial::run(trial::Choices(choose), |image, seeds, rule| {
        vec![dispatcher::select(image, seeds, rule)]
    });
});
