//! Single fills, batches and the canvas against the reference, for several kinds of pixel.
#![no_main]

use std::fmt::Debug;

use gridwise::Grid;
use gridwise::fill::{
    Canvas, Connectivity, Image, ImageMut, Operations, Options, Sample, fill_many, flood,
    flood_fill,
};
use gridwise::reference::fill::Painter;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[settings, columns, count, ref rest @ ..] = bytes else { return };
    let Some((operations, runs)) = rest.split_at_checked(3 * usize::from(count % 48)) else {
        return;
    };
    let columns = usize::from(columns) + 1;
    let mut cells: Vec<u8> = runs
        .iter()
        .flat_map(|run| vec![run % 4; [1, 1, 2, 5, 31, 64, 65, 130][usize::from(run >> 5)]])
        .collect();
    cells.truncate(cells.len().min(8000) / columns * columns);
    let Ok(image) = Grid::new(cells.len() / columns, columns, cells) else { return };
    let connectivity = if settings & 1 == 0 { Connectivity::Four } else { Connectivity::Eight };
    match settings / 2 % 4 {
        0 => compare(&image, operations, connectivity, |colour| [colour]),
        1 => compare(&image, operations, connectivity, |colour| [9, colour / 2, colour % 2]),
        2 => compare(&image, operations, connectivity, |colour| [-i32::from(colour)]),
        _ => compare(&image, operations, connectivity, |colour| {
            [f64::from(colour % 2), f64::from(colour / 2)]
        }),
    }
});

fn compare<T: Sample + PartialEq + Debug, const C: usize>(
    image: &Grid<u8>,
    fills: &[u8],
    connectivity: Connectivity,
    pixel: fn(u8) -> [T; C],
) {
    let (rows, columns, options) =
        (image.rows(), image.columns(), Options::default().connectivity(connectivity));
    let samples = |image: &Grid<u8>| {
        image.cells().iter().flat_map(|&colour| pixel(colour)).collect::<Vec<_>>()
    };
    let (mut direct, mut batch) = (samples(image), samples(image));
    let mut canvas = Canvas::new(Image::new(&direct, rows, columns, C).unwrap(), connectivity);
    let (mut painter, mut operations) =
        (Painter::new(image.clone(), connectivity), Operations::new(C));
    for &[row, column, colour] in fills.as_chunks().0 {
        let (at, colour) = ((usize::from(row) % rows, usize::from(column) % columns), colour % 6);
        let mask = flood(Image::new(&direct, rows, columns, C).unwrap(), at, &options).unwrap();
        painter.fill(at.into(), colour, |changed| assert!(mask[changed]));
        let region = flood_fill(
            ImageMut::new(&mut direct, rows, columns, C).unwrap(),
            at,
            &pixel(colour),
            &options,
        )
        .unwrap();
        assert_eq!(region.area, mask.cells().iter().filter(|&&inside| inside).count());
        assert_eq!(canvas.fill(at, &pixel(colour)).unwrap(), region);
        operations.push(at, &pixel(colour)).unwrap();
    }
    fill_many(ImageMut::new(&mut batch, rows, columns, C).unwrap(), &operations, &options).unwrap();
    assert_eq!([&direct[..], &batch, canvas.samples()], [&samples(painter.image())[..]; 3]);
}
