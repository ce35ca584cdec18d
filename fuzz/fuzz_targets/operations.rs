//! The reader of `paint --ops` never panics, and accepts only points in the image.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let colour = |text: &str| if text.starts_with(['r', '#']) { Ok(()) } else { Err("a colour") };
    match gridwise::text::read_fills(bytes, (30, 500), colour) {
        Ok(fills) => assert!(fills.iter().all(|(at, ())| at.row < 30 && at.column < 500)),
        Err(error) => {
            assert!(error.place().expect("a slice can always be read").to_string().contains('^'))
        }
    }
});
