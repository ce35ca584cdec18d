use proptest::prelude::*;

use super::*;
use crate::reference;
use crate::testing::{seeded, sequences, shapes};

/// Always tracked, a mix, the engine's own choice, and never tracked.
fn assert_matches_reference(problem: &Problem) {
    let expected = reference::pandemic::solve(problem);
    for limit in [0, 3, engine::loose_limit(problem.max_virus), usize::MAX] {
        assert_eq!(engine::solve(problem, limit), expected, "loose limit {limit}: {problem:?}");
    }
}

fn problem(shape: (usize, usize), max: u32, cells: impl IntoIterator<Item = usize>) -> Problem {
    let mut problem = Problem::new(shape.0, shape.1, max).unwrap();
    for cell in cells {
        problem.push((cell / shape.1 % shape.0, cell % shape.1)).unwrap();
    }
    problem
}

#[test]
#[rustfmt::skip]
fn a_full_cell_passes_queries_to_its_rim() {
    let after = |queries| problem((3, 5), 2, vec![7; queries]).solve().into_cells();
    assert_eq!(after(3), [
        0, 0, 1, 0, 0,
        0, 1, 2, 1, 0,
        0, 0, 1, 0, 0,
    ]);
    // A corner of the rim touches two full cells, and still gains only 1.
    assert_eq!(after(5), [
        0, 1, 2, 1, 0,
        1, 2, 2, 2, 1,
        0, 1, 2, 1, 0,
    ]);
}

#[test]
fn every_tiny_problem() {
    for (shape, queries) in [((1, 1), 4), ((1, 3), 9), ((4, 1), 7), ((2, 2), 7), ((2, 3), 6)] {
        for max in 1..=3 {
            for cells in sequences(shape.0 * shape.1, queries) {
                assert_matches_reference(&problem(shape, max, cells));
            }
        }
    }
}

#[test]
fn four_clusters_feed_one_cell() {
    for max in [9, 64, 1000] {
        let arms = [1, 3, 5, 7].into_iter().cycle();
        for extra in max / 2..max / 2 + 12 {
            assert_matches_reference(&problem(
                (3, 3),
                max,
                arms.clone().take((4 * max + extra * 2) as usize),
            ));
        }
    }
}

#[test]
fn the_largest_max_virus_never_fills() {
    assert_eq!(problem((1, 2), limits::MAX_VIRUS, [0, 0, 1]).solve().cells(), [2, 1]);
}

#[test]
fn invalid_problems_are_refused() {
    assert_eq!(Problem::new(0, 1, 1), Err(Error::EmptyGrid));
    assert_eq!(Problem::new(1, 1, 0), Err(Error::MaxVirus));
    assert_eq!(Problem::new(1, 1, limits::MAX_VIRUS + 1), Err(Error::MaxVirus));
    assert!(Problem::new(1, limits::CELLS, 1).is_ok());
    assert!(Problem::new(1, limits::CELLS + 1, 1).is_err());
    assert!(Problem::new(usize::MAX, 2, 1).is_err());
    assert!(Problem::new(2, 2, 1).unwrap().push((0, 2)).is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn scattered_queries(
        shape in shapes(),
        max in 1..5u32,
        cells in prop::collection::vec(0..1usize << 20, 0..2500),
    ) {
        assert_matches_reference(&problem(shape, max, cells));
    }

    #[test]
    fn bursts_on_a_few_spots(
        shape in (1..12usize, 1..12usize),
        max in prop_oneof![1..12u32, 12..200u32],
        spots in prop::collection::vec(0..1usize << 20, 1..14),
        bursts in prop::collection::vec((0..14usize, 1..40usize), 0..200),
    ) {
        let cells = bursts.iter().flat_map(|&(spot, n)| vec![spots[spot % spots.len()]; n]);
        assert_matches_reference(&problem(shape, max, cells));
    }
}
