//! Carries a PNG's other chunks over, byte for byte and in their places.

use crate::Error;

const SIGNATURE: usize = 8;
/// Chunks that editors are told not to copy blindly, but that painting leaves true.
const STILL_TRUE: [&[u8; 4]; 7] = [b"gAMA", b"cHRM", b"sRGB", b"cICP", b"mDCV", b"cLLI", b"sPLT"];

/// A whole chunk, with its length, name and checksum.
#[derive(Clone, Copy)]
struct Chunk<'a>(&'a [u8]);

impl<'a> Chunk<'a> {
    fn all(file: &'a [u8]) -> Result<Vec<Self>, Error> {
        let (mut rest, mut chunks) = (&file[SIGNATURE..], Vec::<Self>::new());
        while chunks.last().is_none_or(|last| last.name() != b"IEND") {
            let length = rest.first_chunk().map(|&length| u32::from_be_bytes(length) as usize);
            let split = length.and_then(|length| rest.split_at_checked(length.checked_add(12)?));
            let (chunk, after) =
                split.ok_or_else(|| Error::damaged("it ends before its last chunk"))?;
            chunks.push(Self(chunk));
            rest = after;
        }
        Ok(chunks)
    }

    fn name(self) -> &'a [u8; 4] {
        self.0[4..].first_chunk().expect("a chunk has twelve bytes at least")
    }
}

/// Everything but the pixel data, of which an empty chunk marks the place.
pub struct Chunks(Vec<u8>);

impl Chunks {
    pub fn of(file: &[u8]) -> Result<Self, Error> {
        let kept = Chunk::all(file)?
            .into_iter()
            .map(|chunk| if chunk.name() == b"IDAT" { b"\0\0\0\0IDAT\0\0\0\0" } else { chunk.0 });
        Ok(Self([&file[..SIGNATURE]].into_iter().chain(kept).collect::<Vec<_>>().concat()))
    }

    pub fn transparency(&self) -> Option<&[u8]> {
        let chunk = Chunk::all(&self.0).ok()?.into_iter().find(|chunk| chunk.name() == b"tRNS")?;
        Some(&chunk.0[8..chunk.0.len() - 4])
    }

    /// `fresh`, a PNG of only its pixels, with these chunks among its own.
    pub fn restore(
        &self,
        fresh: &[u8],
        same_format: bool,
        keep_profile: bool,
    ) -> Result<Vec<u8>, Error> {
        let (old, new) = (Chunk::all(&self.0)?, Chunk::all(fresh)?);
        let has_palette = new.iter().any(|chunk| chunk.name() == b"PLTE");
        let keep = |name: &[u8; 4]| match name {
            b"iCCP" => keep_profile,
            b"bKGD" | b"sBIT" => same_format,
            b"PLTE" => same_format && !has_palette,
            _ => {
                STILL_TRUE.contains(&name)
                    || name[0].is_ascii_lowercase() && name[3].is_ascii_lowercase()
            }
        };
        // Each chunk's place: the header, before the palette, the palette, its transparency, before
        // the data, the data, after it, and the end.
        let mut place = 1;
        let old = old.into_iter().filter_map(|chunk| {
            match chunk.name() {
                b"IDAT" => place = 6,
                b"PLTE" if keep(b"PLTE") => {
                    return Some((std::mem::replace(&mut place, 4) + 1, chunk));
                }
                b"PLTE" => place = 4,
                _ => {}
            }
            keep(chunk.name()).then_some((place, chunk))
        });
        let places = [(b"IHDR", 0), (b"PLTE", 2), (b"tRNS", 3), (b"IDAT", 5)];
        let new = new.into_iter().map(|chunk| {
            (
                places.iter().find(|(name, _)| *name == chunk.name()).map_or(7, |found| found.1),
                chunk,
            )
        });
        let mut all: Vec<_> = old.chain(new).collect();
        all.sort_by_key(|&(place, _)| place);
        Ok([&fresh[..SIGNATURE]]
            .into_iter()
            .chain(all.into_iter().map(|(_, chunk)| chunk.0))
            .collect::<Vec<_>>()
            .concat())
    }
}
