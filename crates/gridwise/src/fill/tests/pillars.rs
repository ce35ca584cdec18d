//! Direct fills where pillars meet: every 62 rows, and every word.

use super::*;

/// Just past the first corner at which four pillars of one-byte pixels meet.
const CORNER: (usize, usize) = (62, 64);

#[test]
fn every_tiny_image_across_a_corner() {
    let spread = |connectivity: Connectivity| Spread {
        step_axes: connectivity.step_axes(),
        ..Spread::default()
    };
    for (rows, columns) in [(3, 4), (4, 3)] {
        for (pixels, connectivity) in
            sequences(2, rows * columns).flat_map(|pixels| BOTH.map(|c| (pixels.clone(), c)))
        {
            let moved =
                |at: Position| Position::from((at.row + CORNER.0 - 2, at.column + CORNER.1 - 2));
            let tiny = Grid::new(rows, columns, pixels).unwrap();
            let places = || (0..rows * columns).map(|n| Position::from((n / columns, n % columns)));
            let mut image = Grid::new(65, 67, vec![2u8; 65 * 67]).unwrap();
            places().for_each(|at| image[moved(at)] = tiny[at] as u8);
            let spread = spread(connectivity);
            let rule = Rule::from(&spread);
            let mut filler = Filler::new(Level::new(), RowLayout::of_grid(&image), &rule);
            let mut painter = Painter::new(tiny.clone(), connectivity);
            for (seed, colour) in places().zip(3..) {
                let mut region = Vec::new();
                painter.fill(seed, colour.into(), |at| region.push(moved(at)));
                let found = filler.fill(&mut image.cells, moved(seed), &[colour]);
                assert_eq!(found, region_of(&region), "{tiny:?} {connectivity:?}");
            }
            assert!(places().all(|at| usize::from(image[moved(at)]) == painter.image()[at]));
        }
    }
}

#[test]
fn only_a_tangle_or_a_thin_region_is_left_to_tiles() {
    let is_walked = |rows: usize, is_wall: &dyn Fn(Position) -> bool| {
        let image = Grid::from_fn(rows, 400, |at| u8::from(is_wall(at))).unwrap();
        let spread = Spread::default();
        let rule = Rule::from(&spread);
        let mut filler = Filler::new(Level::new(), RowLayout::of_grid(&image), &rule);
        filler.mark(image.cells(), (0, 0).into(), &mut vec![0; rows * 400])
    };
    let snake = |rows: usize, pitch: usize| {
        let turn = |column: usize| column / pitch % 2 * (rows - 1);
        is_walked(rows, &|at| at.column % pitch == pitch - 1 && at.row != turn(at.column))
    };
    assert!(is_walked(4, &|_| false));
    assert!(snake(60, 16));
    assert!(!snake(60, 2));
    assert!(!snake(4, 2));
}

#[test]
fn a_narrow_image_is_not_left_to_tiles() {
    let image = Grid::new(2000, 2, vec![0u8; 4000]).unwrap();
    let spread = Spread::default();
    let rule = Rule::from(&spread);
    let mut filler = Filler::new(Level::new(), RowLayout::of_grid(&image), &rule);
    assert!(filler.mark(image.cells(), (0, 0).into(), &mut vec![0; 4000]));
}

/// A shaft down the last column touches corners outside the image as it leaves its tier.
#[test]
fn a_tangle_beside_the_last_column_hands_over_no_seed_outside() {
    let check = |image: Grid<usize>| {
        let fills = vec![((0, image.columns() - 1).into(), 2); 3];
        let case = Case { image, fills, connectivity: Connectivity::Eight, padding: 0 };
        case.check_direct(&grey([0u8, 1, 2, 3, 4]), Options::default(), |a, b| a == b);
        case.check_direct(&nearly_equal::<u8>(3), Options::default(), |a, b| a == b);
    };
    let zigzags = |Position { row, column }| {
        let is_shaft = column == 4 || column == 63 && row < 200 || row == 0 && column > 4;
        let is_zigzag = (5..60).contains(&column) && row % 62 == 4 - column % 2;
        usize::from(!(is_shaft || is_zigzag))
    };
    check(Grid::from_fn(400, 64, zigzags).unwrap());
    let kinks = |Position { row, column }| match row % 62 {
        30 => usize::from(column != 1),
        29 => usize::from(column == 1),
        _ => usize::from(column != 2),
    };
    check(Grid::from_fn(4000, 3, kinks).unwrap());
}

proptest! {
    #![proptest_config(seeded(24))]

    /// Regions are at their most tangled where they only just hold together.
    #[test]
    fn tangles_over_several_tiers(
        (columns, noise) in (60..140usize).prop_flat_map(|columns| {
            (Just(columns), prop::collection::vec(0..100usize, 130 * columns))
        }),
        connectivity in prop::sample::select(&BOTH[..]),
        seeds in prop::collection::vec((0..130usize, 0..60usize), 3..6),
    ) {
        let open = if connectivity == Connectivity::Four { 63 } else { 44 };
        let pixels = noise.into_iter().map(|n| usize::from(n >= open)).collect();
        let image = Grid::new(130, columns, pixels).unwrap();
        let fills = seeds.into_iter().map(Position::from).zip([2, 3, 4].into_iter().cycle()).collect();
        let case = Case { image, fills, connectivity, padding: 0 };
        case.check_direct(&grey([0u8, 1, 2, 3, 4]), Options::default(), |a, b| a == b);
        case.check_direct(&nearly_equal::<u8>(3), Options::default(), |a, b| a == b);
    }
}
