//! A camera's data in a JPEG or a WebP. It is laid out as a TIFF.

use image::metadata::Orientation;

use crate::Part;
use crate::metadata::Metadata;
use crate::tiff::File;

/// Starts the block in a JPEG, and in a WebP whose writer copied it from one.
pub const PREFIX: &[u8] = b"Exif\0\0";
const THUMBNAIL_OFFSET: u16 = 513;
const THUMBNAIL_LENGTH: u16 = 514;

/// Notes what the block holds, and returns it as it is to be written: without its thumbnail. All
/// else stays in its place, since makers' notes point at fixed offsets.
pub fn read(block: &[u8], metadata: &mut Metadata) -> Vec<u8> {
    let mut kept = block.to_vec();
    let start = if block.starts_with(PREFIX) { PREFIX.len() } else { 0 };
    metadata.orientation =
        Orientation::from_exif_chunk(&block[start..]).unwrap_or(metadata.orientation);
    if erase_thumbnail(&block[start..], &mut kept[start..]).is_some() {
        metadata.note(Part::Previews, &[]);
    }
    metadata.note(Part::Exif, &kept);
    kept
}

fn erase_thumbnail(block: &[u8], kept: &mut [u8]) -> Option<()> {
    let (mut file, first) = File::open(block).ok()?;
    let (_, link) = file.directory(first).ok()?;
    let (thumbnail, _) = file.directory(link.next?).ok()?;
    let start = usize::try_from(thumbnail.number(THUMBNAIL_OFFSET)?).ok()?;
    let length = usize::try_from(thumbnail.number(THUMBNAIL_LENGTH)?).ok()?;
    kept.get_mut(start..)?.iter_mut().take(length).for_each(|byte| *byte = 0);
    kept[link.place].fill(0);
    Some(())
}
