//! Values of 1, 2, 4 or 8 bits in bytes, as PNG and PBM store them.
//!
//! Each row begins on a byte, with its first value in the high bits.
//!
//! ```text
//!   a row of 2-bit values   3  0  1  2    1
//!   its bytes               11 00 01 10   01 .. .. ..
//! ```

pub fn pack(values: &[u8], per_row: usize, bits: usize) -> Vec<u8> {
    let byte = |values: &[u8]| {
        values.iter().zip(1..).map(|(value, place)| value << (8 - place * bits)).sum::<u8>()
    };
    values.chunks(per_row).flat_map(|row| row.chunks(8 / bits)).map(byte).collect()
}

pub fn unpack(bytes: &[u8], per_row: usize, bits: usize) -> Vec<u8> {
    let value = move |row: &[u8], n: usize| row[n * bits / 8] << (n * bits % 8) >> (8 - bits);
    bytes
        .chunks((per_row * bits).div_ceil(8))
        .flat_map(|row| (0..per_row).map(move |n| value(row, n)))
        .collect()
}
