//! Padded rows. The parent's properties try them too, with every kind of sample and rule.

use super::*;

impl Case {
    /// Runs each public way in, and the graph, which `fill_many` might never reach.
    fn check_strided<T: Sample + Debug + PartialEq>(&self, palette: &[Vec<T>]) {
        let (regions, result) = self.expected(|a, b| a == b);
        let start = self.render(&self.image, palette);
        let expected = self.render(&result, palette);
        let Shape { rows, columns } = self.image.shape;
        let channels = palette[0].len();
        let stride = self.stride(channels);
        let options = Options::default().connectivity(self.connectivity);

        let mut samples = start.clone();
        let mut canvas = Canvas::new(self.view(&start, channels), self.connectivity);
        for (&(at, colour), region) in self.fills.iter().zip(&regions) {
            let mask = flood(self.view(&samples, channels), at, &options).unwrap();
            assert_eq!(mask.cells().iter().filter(|&&inside| inside).count(), region.len());
            assert!(region.iter().all(|&at| mask[at]));
            let image = ImageMut::with_row_stride(&mut samples, rows, columns, channels, stride);
            let colour = &palette[colour];
            assert_eq!(flood_fill(image.unwrap(), at, colour, &options), Ok(region_of(region)));
            assert_eq!(canvas.fill(at, colour), Ok(region_of(region)));
        }
        assert_eq!(samples, expected);
        assert_eq!(canvas.samples(), self.unpadded().render(&result, palette));

        let mut samples = start;
        let pixels = bytemuck::cast_slice_mut(&mut samples);
        let fills = self.fills.iter().map(|&(at, n)| (at, bytemuck::cast_slice(&palette[n])));
        batch::fill_on_graph(Level::new(), pixels, self.layout(palette), self.connectivity, fills);
        assert_eq!(samples, expected);
    }
}

#[test]
fn every_tiny_padded_image_and_fill() {
    let palette = grey([0u8, 1, 2, 3, 4]);
    for (rows, columns) in [(1, 1), (1, 3), (4, 1), (3, 2)] {
        for pixels in sequences(2, rows * columns) {
            for seed in 0..rows * columns {
                for connectivity in BOTH {
                    let image = Grid::new(rows, columns, pixels.clone()).unwrap();
                    let at = Position::from((seed / columns, seed % columns));
                    let fills = vec![(at, 1), (at, 2)];
                    let case = Case { image, fills, connectivity, padding: 1 };
                    case.check_strided(&palette);
                    case.check_exact(&palette);
                }
            }
        }
    }
}

#[test]
fn a_long_batch_stays_inside_its_window() {
    // Enough large fills that `fill_many` turns to the graph, for a column as for a block.
    for columns in [1, 70] {
        let mut samples = vec![0u8; 100 * 100];
        let mut operations = Operations::new(1);
        (1..=200).for_each(|colour| operations.push((0, 0), &[colour]).unwrap());
        let window = ImageMut::with_row_stride(&mut samples[10 * 100 + 20..], 80, columns, 1, 100);
        fill_many(window.unwrap(), &operations, &Options::default()).unwrap();

        let is_inside =
            |at: Position| (10..90).contains(&at.row) && (20..20 + columns).contains(&at.column);
        let expected = Grid::from_fn(100, 100, |at| if is_inside(at) { 200 } else { 0 }).unwrap();
        assert_eq!(samples, expected.cells());
    }
}

#[test]
fn samples_after_the_last_row_are_not_pixels() {
    for (rows, stride) in [(1, usize::MAX), (2, 2)] {
        let mut samples = [0u16; 200];
        let image = Image::with_row_stride(&samples, rows, 2, 1, stride).unwrap();
        assert_eq!(Canvas::new(image, Connectivity::Four).samples().len(), 2 * rows);

        let image = ImageMut::with_row_stride(&mut samples, rows, 2, 1, stride).unwrap();
        flood_fill(image, (0, 0), &[1], &Options::default()).unwrap();
        assert_eq!(samples.iter().rposition(|&sample| sample == 1), Some(2 * rows - 1));
    }
}

#[test]
fn strides_that_do_not_fit_are_refused() {
    let error = |rows, columns, channels, stride| {
        Image::with_row_stride(&[0u8; 13], rows, columns, channels, stride).err()
    };
    assert_eq!(error(2, 2, 3, 7), None);
    assert_eq!(error(2, 2, 3, 5), Some(Error::StrideTooShort { least: 6, found: 5 }));
    assert_eq!(error(2, 2, 3, 8), Some(Error::TooFewSamples { least: 14, found: 13 }));
    let most = usize::MAX;
    assert_eq!(error(3, 2, 3, most), Some(Error::TooFewSamples { least: most, found: 13 }));
    assert_eq!(error(1, 2, most, most), Some(Error::TooFewSamples { least: most, found: 13 }));
    assert_eq!(error(0, 2, 3, 7), Some(Error::EmptyGrid));
    assert_eq!(error(2, 2, 0, 7), Some(Error::NoChannels));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn padding_is_neither_filled_nor_crossed(case in cases(12), padding in paddings()) {
        let case = Case { padding, ..case };
        case.check_strided(&grey([0u8, 1, 2, 128, 255]));
        case.check_strided(&nearly_equal::<u8>(3));
        case.check_strided(&nearly_equal::<u16>(4));
        case.check_strided(&nearly_equal::<f32>(2));
    }
}
