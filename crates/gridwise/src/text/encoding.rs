//! Bytes to text, in whatever encoding people saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector reads only megabytes a second, and is sure after far fewer bytes than this.
const SAMPLE: usize = 1 << 16;

/// Our users are in Korea, so what is not UTF-8 is most likely CP949.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    detector.feed(&bytes[..sample], sample == bytes.len());
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// A whole file as text, without its byte order mark.
pub fn decode(file: &[u8]) -> Cow<'_, str> {
    guess(file).decode(file).0
}

/// Part of a file as text. A U+FEFF in it is a zero-width space, and stays.
pub(super) fn decode_part(part: &[u8]) -> Cow<'_, str> {
    guess(part).decode_without_bom_handling(part).0
}
