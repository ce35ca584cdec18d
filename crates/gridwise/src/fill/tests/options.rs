//! The options, alone and together, in images and volumes.

use proptest::prelude::Rng;

use super::plain::{Plain, voxels};
use super::*;

fn plain(sides: [usize; 3], colours: Vec<usize>) -> Plain {
    Plain {
        sides,
        is_volume: sides[0] > 1,
        within: vec![true; colours.len()],
        hidden: vec![false; colours.len()],
        colours,
        near: vec![vec![true, false], vec![false, true]],
        seeds: Some(vec![[0; 3]]),
        step_axes: 1,
        border: None,
        matching: None,
        floating: false,
        everywhere: false,
        gap: 0,
        grow: 0.0,
    }
}

#[test]
fn every_tiny_volume() {
    use VolumeConnectivity::{Eighteen, Six, TwentySix};
    for colours in sequences(2, 12) {
        let samples: Vec<_> = colours.iter().map(|&colour| colour as u8).collect();
        let volume = Volume::new(&samples, 3, 2, 2, 1).unwrap();
        for (step_axes, connectivity) in (1..).zip([Six, Eighteen, TwentySix]) {
            let expected = Plain { step_axes, ..plain([3, 2, 2], colours.clone()) }.region();
            let options = Options::default().volume_connectivity(connectivity);
            for options in [options.clone(), options.floating(true)] {
                assert_eq!(
                    select(volume, Seeds::Voxels(&[[0; 3]]), &options).unwrap().mask(),
                    expected
                );
            }
        }
    }
}

#[test]
fn every_tiny_image_with_a_gap_or_holes() {
    for colours in sequences(2, 12) {
        let image = Grid::new(3, 4, colours.iter().map(|&colour| colour as u8).collect()).unwrap();
        let plain = Plain { gap: 1, ..plain([1, 3, 4], colours) };
        let mask = flood((&image).into(), (0, 0), &Options::default().gap(1)).unwrap();
        assert_eq!(mask.cells(), plain.region(), "{image:?}");
        assert_eq!(fill_holes(&image, VolumeConnectivity::Six).mask(), plain.solid(0, None, None));
    }
}

#[test]
fn a_ribbon_thinner_than_the_gap_has_no_coast_in_its_middle() {
    let rows = ["...#..........#...#", ".......#..........#", "..................#"];
    let colours: Vec<_> = rows.concat().bytes().map(|pixel| usize::from(pixel == b'#')).collect();
    let image = Grid::new(3, 19, colours.iter().map(|&colour| colour as u8).collect()).unwrap();
    let options = Options::default().gap(6).connectivity(Connectivity::Eight);
    let plain = Plain { gap: 6, step_axes: 2, ..plain([1, 3, 19], colours) };
    assert_eq!(flood((&image).into(), (0, 0), &options).unwrap().cells(), plain.region());
}

#[test]
fn a_region_grows_across_several_tiles() {
    let image = Grid::from_fn(200, 300, |at| u8::from(at == (90, 170).into())).unwrap();
    for distance in [63.0, 64.0, 100.5, 400.0, f64::INFINITY] {
        let is_near = |[_, row, column]: [usize; 3]| {
            (row as f64 - 90.0).hypot(column as f64 - 170.0) <= distance
        };
        let mask = flood((&image).into(), (90, 170), &Options::default().grow(distance)).unwrap();
        assert!(mask.cells().iter().copied().eq(voxels([1, 200, 300]).map(is_near)), "{distance}");
    }
}

#[test]
fn an_opening_holds_up_to_its_width_and_no_further() {
    for width in [1, 2, 5, 8, 21, 70] {
        let opening = 60..60 + width;
        let is_wall = |at: Position| at.column == 100 && !opening.contains(&at.row);
        let image = Grid::from_fn(150, 200, |at| u8::from(is_wall(at))).unwrap();
        let area = |gap| {
            select(&image, Seeds::Pixels(&[(0, 99).into()]), &Options::default().gap(gap))
                .unwrap()
                .area()
        };
        assert_eq!(area(width), 150 * 100 + width);
        assert_eq!(area(width - 1), 150 * 199 + width);
    }
}

#[test]
fn a_gap_leaves_no_sharp_corner_unfilled() {
    for (rise, run) in [(1, 1), (1, 2), (2, 3), (1, 4), (3, 1)] {
        // A wedge of about 20°, whose tip is the corner of the image.
        let is_open = |at: Position| {
            let angle = (at.row as f64).atan2(at.column as f64);
            (angle - f64::from(rise).atan2(f64::from(run))).abs() < 0.18
        };
        let image =
            Grid::from_fn(140, 140, |at| u8::from(!is_open(at) || at.row + at.column > 130))
                .unwrap();
        let seed = (
            100 * rise as usize / (rise + run) as usize,
            100 * run as usize / (rise + run) as usize,
        );
        let whole = flood((&image).into(), seed, &Options::default()).unwrap();
        for gap in 1..=8 {
            assert!(
                flood((&image).into(), seed, &Options::default().gap(gap)).unwrap() == whole,
                "{rise}/{run}, {gap}"
            );
        }
    }
}

#[test]
fn a_seed_in_the_wall_does_not_open_it_to_the_others() {
    let is_wall = |at: Position| (28..32).contains(&at.column) && !(28..32).contains(&at.row);
    let image = Grid::from_fn(60, 60, |at| 100 * u8::from(is_wall(at))).unwrap();
    let seeds = [(30, 5), (5, 30), (55, 30)].map(Position::from);
    let options = Options::default().floating(true).gap(5);
    assert_eq!(select(&image, Seeds::Pixels(&seeds), &options).unwrap().area(), 1920);
}

#[test]
fn the_edge_takes_a_noisy_backdrop_and_not_a_plain_pole() {
    // No shade of the backdrop is as common as the pole's black.
    let shade = |at: Position| 60_000 + ((at.row * 97 + at.column * 31) % 251) as u16;
    let image =
        Grid::from_fn(100, 100, |at| if at.column / 2 == 25 { 0 } else { shade(at) }).unwrap();
    let area = |options: Options<u16>| {
        select(&image, Seeds::Edge, &options.tolerance(200)).unwrap().area()
    };
    assert_eq!(area(Options::default()), 9800);
    let pole_alone = Vec::from_iter(image.cells().iter().map(|&level| level == 0));
    assert_eq!(area(Options::default().within(pole_alone)), 200);
}

#[test]
fn every_way_to_paint_is_soft() {
    let image = Grid::from_rows([[200u8, 200, 100, 0, 0, 0]]).unwrap();
    let (options, expected) = (Options::default().soft(true), [60, 60, 30, 0, 0, 0]);
    let [mut selected, mut batched, mut filled] = [(); 3].map(|()| image.clone());
    let click = Seeds::Voxels(&[[0; 3]]);
    select(&image, click, &options).unwrap().paint(&mut selected, &[60]).unwrap();
    let mut operations = Operations::new(1);
    operations.push((0, 0), &[60]).unwrap();
    fill_many((&mut batched).into(), &operations, &options).unwrap();
    assert_eq!(flood_fill((&mut filled).into(), (0, 0), &[60], &options).unwrap().columns, 0..3);
    let mut canvas = Canvas::new((&image).into(), Connectivity::Four);
    assert_eq!(canvas.fill_with(click, &[60], &options).unwrap().columns, 0..3);
    assert_eq!(
        [selected.cells(), batched.cells(), filled.cells(), canvas.samples()],
        [expected; 4]
    );
    assert_eq!(flood((&image).into(), (0, 0), &options).unwrap().cells()[..3], [true, true, false]);
}

#[test]
fn options_that_do_not_fit_are_refused() {
    let image = Grid::from_rows([[0u8, 0]]).unwrap();
    let error = |options: Options<u8>| flood((&image).into(), (0, 0), &options).unwrap_err();
    let conflict = |first, second| Error::Conflict { first, second };
    let options = Options::default;
    assert_eq!(error(options().matching(&[0]).border(&[1])), conflict("match", "border"));
    assert_eq!(error(options().floating(true).matching(&[0])), conflict("floating", "match"));
    assert_eq!(error(options().everywhere(true).gap(1)), conflict("everywhere", "gap"));
    assert_eq!(error(options().below([1, 2])), Error::WrongTolerances { channels: 1, found: 2 });
    assert_eq!(error(options().within([true])), Error::WrongLength { expected: 2, found: 1 });
    assert_eq!(error(options().grow(f64::NAN)), Error::Distance);
    assert_eq!(error(options().soft(true).grow(1.0)), conflict("soft", "grow"));
    let by_slices = Holes::new(VolumeConnectivity::Six).axis(0);
    assert_eq!(by_slices.fill(&image).unwrap_err(), Error::Axis);

    let outside = select(&image, Seeds::Voxels(&[[1, 0, 0]]), &options()).unwrap_err();
    assert_eq!(outside, Error::OutsideVolume { at: [1, 0, 0], sides: [1, 1, 2] });
    let selection = select(&image, Seeds::Edge, &options()).unwrap();
    let painted = selection.paint(VolumeMut::new(&mut [0u8; 2], 2, 1, 1, 1).unwrap(), &[1]);
    assert_eq!(painted, Err(Error::WrongSides { expected: [1, 1, 2], found: [2, 1, 1] }));
    let huge = Volume::<u8>::new(&[], 1 << 13, 1 << 12, 1 << 12, 1).unwrap_err();
    assert_eq!(huge, Error::TooManyVoxels { slices: 1 << 13, rows: 1 << 12, columns: 1 << 12 });
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_options_in_any_layout(mut rng in Just(()).prop_perturb(|(), rng| rng)) {
        let _threads = Threads::force(rng.next_u32() as usize % 3 + 1);
        let choose = &mut |end: usize| rng.next_u32() as usize % end;
        trial::run(trial::Choices(choose), |image, seeds, rule| {
            levels().into_iter().map(|level| tiles::select(level, image, seeds, rule)).collect()
        });
    }
}
