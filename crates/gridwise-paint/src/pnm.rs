//! PNM, written directly: `image` has no PPM of 16 bits, and the format is a line and the samples.

use crate::packing::pack;
use crate::plane::{Depth, Plane};

/// PGM or PPM, or PAM if that is asked for or there is alpha.
pub fn encode<T: Depth>(plane: &Plane<T>, as_pam: bool) -> Vec<u8> {
    let Plane { rows, columns, channels, .. } = *plane;
    let most: u16 = T::MAX.into();
    let header = if as_pam || channels.alpha {
        let count = channels.count();
        let kind = ["GRAYSCALE", "GRAYSCALE_ALPHA", "RGB", "RGB_ALPHA"][count - 1];
        format!(
            "P7\nWIDTH {columns}\nHEIGHT {rows}\nDEPTH {count}\nMAXVAL {most}\nTUPLTYPE {kind}\nENDHDR\n"
        )
    } else {
        let magic = if channels.colour { "P6" } else { "P5" };
        format!("{magic}\n{columns} {rows}\n{most}\n")
    };
    let big_endian = |sample: &T| sample.wide().to_be_bytes().into_iter().take(size_of::<T>());
    header.bytes().chain(plane.samples.iter().flat_map(big_endian)).collect()
}

/// PBM, from grey: the darker half of the levels is black.
pub fn encode_bitmap(plane: &Plane<u8>) -> Vec<u8> {
    let is_black = |&level: &u8| u8::from(level <= u8::MAX / 2);
    let bits: Vec<_> = plane.samples.iter().map(is_black).collect();
    let header = format!("P4\n{} {}\n", plane.columns, plane.rows);
    [header.into_bytes(), pack(&bits, plane.columns, 1)].concat()
}
