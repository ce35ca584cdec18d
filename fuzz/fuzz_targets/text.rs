//! The text and JSON readers never panic, and whatever they accept survives being written again.
#![no_main]

use gridwise::text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    macro_rules! round_trip {
        ($read:path, $write:path) => {
            match $read(bytes) {
                Ok(input) => {
                    let mut clean = Vec::new();
                    $write(&mut clean, &input.problem).unwrap();
                    assert!($read(&clean[..]).unwrap().problem == input.problem);
                }
                Err(error) => {
                    let place = error.place().expect("a slice can always be read");
                    assert!(place.line >= 1 && place.to_string().contains('^'));
                }
            }
        };
    }
    round_trip!(text::read_pandemic, text::write_pandemic);
    round_trip!(text::read_fill, text::write_fill);
    round_trip!(text::read_board, text::write_board);
});
