//! Metadata in XML: Adobe's XMP, and GDAL's.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::Scrubber;
use crate::Part;

pub fn scrub_xmp(xmp: &[u8], scrubber: &mut Scrubber) -> Vec<u8> {
    without(xmp, scrubber, |element| match element.local_name().as_ref() {
        "Thumbnails" => Some(Part::Previews),
        "TextLayers" => Some(Part::Words),
        // Google's list of the pictures that follow a JPEG's end, which are never written.
        "Directory" if element.name().as_ref().ends_with("Container:Directory") => {
            Some(Part::Previews)
        }
        _ => None,
    })
}

pub fn scrub_gdal(xml: &[u8], scrubber: &mut Scrubber) -> Vec<u8> {
    without(xml, scrubber, |element| {
        let name = element.try_get_attribute("name").ok()??;
        name.value.starts_with("STATISTICS_").then_some(Part::Statistics)
    })
}

/// `xml` without each element that `derived` names a part for. All else stays, byte for byte.
fn without(
    xml: &[u8],
    scrubber: &mut Scrubber,
    derived: fn(&BytesStart) -> Option<Part>,
) -> Vec<u8> {
    // The reader's positions do not count a byte order mark.
    let body = xml.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(xml);
    let mut reader = Reader::from_reader(body);
    let mut kept = xml[..xml.len() - body.len()].to_vec();
    let mut copied = 0;
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(element)) => {
                if let Some(part) = derived(&element)
                    && reader.read_to_end(element.name()).is_ok()
                {
                    scrubber.cut(part);
                    kept.extend(&body[copied..start]);
                    copied = reader.buffer_position() as usize;
                }
            }
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
    }
    [&kept, &body[copied..]].concat()
}
