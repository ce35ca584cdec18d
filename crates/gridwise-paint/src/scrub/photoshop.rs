//! Photoshop's image resources, and the IPTC records that are one of them.

use super::{Block, Scrubber};
use crate::Part;

/// The numbers of some resources.
const THUMBNAILS: [u16; 2] = [1033, 1036];
const IPTC: u16 = 1028;
const EXIF: [u16; 2] = [1058, 1059];
const XMP: u16 = 1060;
const SIGNATURES: [&[u8]; 5] = [b"8BIM", b"PHUT", b"AgHg", b"DCSR", b"MeSa"];

pub fn scrub_resources(mut rest: &[u8], scrubber: &mut Scrubber) -> Vec<u8> {
    let mut kept = Vec::new();
    while let Some(Resource { number, head, data, padding }) = Resource::split_off(&mut rest) {
        let block = match number {
            _ if THUMBNAILS.contains(&number) => {
                scrubber.cut(Part::Previews);
                continue;
            }
            IPTC => Block::Iptc,
            XMP => Block::Xmp,
            _ if EXIF.contains(&number) => Block::Exif,
            _ => Block::Opaque,
        };
        let new = scrubber.scrub(block, data);
        let padding = if new.len() == data.len() { padding } else { &[0][..new.len() % 2] };
        kept.extend([head, &(new.len() as u32).to_be_bytes(), &new, padding].concat());
    }
    [&kept, rest].concat()
}

struct Resource<'a> {
    number: u16,
    /// Its signature, its number and its name.
    head: &'a [u8],
    data: &'a [u8],
    /// The name and the data are each padded to an even length.
    padding: &'a [u8],
}

impl<'a> Resource<'a> {
    fn split_off(bytes: &mut &'a [u8]) -> Option<Self> {
        let mut rest = *bytes;
        let &[.., high, low, name] =
            rest.first_chunk::<7>().filter(|it| SIGNATURES.contains(&&it[..4]))?;
        let head = rest.split_off(..(7 + usize::from(name)).next_multiple_of(2))?;
        let length = u32::from_be_bytes(*rest.split_off(..4)?.first_chunk()?) as usize;
        let data = rest.split_off(..length)?;
        let padding = rest.split_off(..length % 2).unwrap_or_default();
        *bytes = rest;
        Some(Self { number: u16::from_be_bytes([high, low]), head, data, padding })
    }
}

pub fn scrub_iptc(mut rest: &[u8], scrubber: &mut Scrubber) -> Vec<u8> {
    // Some writers put a whole block of resources where the records belong.
    if rest.starts_with(SIGNATURES[0]) {
        return scrub_resources(rest, scrubber);
    }
    let mut kept = Vec::new();
    while let Some(dataset) = iptc_length(rest).and_then(|length| rest.split_off(..length)) {
        // These give a preview's format, its version and its data.
        if matches!(dataset, [_, 2, 200..=202, ..]) {
            scrubber.cut(Part::Previews);
        } else {
            kept.extend(dataset);
        }
    }
    [&kept, rest].concat()
}

/// The whole length of the dataset that `bytes` start with.
fn iptc_length(bytes: &[u8]) -> Option<usize> {
    let &[0x1C, _, _, high, low] = bytes.first_chunk()? else { return None };
    let length = usize::from(u16::from_be_bytes([high & 0x7F, low]));
    // With the top bit set, that is the length of the length.
    let append = |number: usize, &byte: &u8| number.checked_mul(256)?.checked_add(byte.into());
    let more =
        if high & 0x80 == 0 { 0 } else { bytes.get(5..5 + length)?.iter().try_fold(0, append)? };
    more.checked_add(5 + length)
}
