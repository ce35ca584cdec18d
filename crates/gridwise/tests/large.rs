//! Images large enough for threads, and for a winding fill to change engines, as they are shipped.

use gridwise::fill::{Connectivity, Options, Problem, Seeds, flood_fill, select};
use gridwise::{Grid, Position, reference};

const SIDE: usize = 1100;

fn scramble(at: Position) -> u64 {
    let bits = ((at.row * SIDE + at.column) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40
}

fn is_speckle(at: Position) -> bool {
    at.column > 0 && scramble(at).is_multiple_of(4)
}

/// Corridors that turn every few pixels, in the lower half.
fn is_zigzag_wall(at @ Position { row, column }: Position) -> bool {
    let is_door = row % 6 == 1 + column % 4 / 2 * 4;
    let is_wall = if row % 6 == 0 { column > 0 } else { column % 2 == 1 && !is_door };
    if row < SIDE / 2 { is_speckle(at) } else { is_wall }
}

#[test]
fn large_fills_match_the_reference() {
    for is_wall in [is_speckle, is_zigzag_wall] {
        for connectivity in [Connectivity::Four, Connectivity::Eight] {
            let start = Grid::from_fn(SIDE, SIDE, |at| u32::from(is_wall(at))).unwrap();
            let options = Options::default().connectivity(connectivity);
            let seed = Position::from((SIDE / 3, 0));
            let mut problem = Problem::new(start.clone());
            problem.push(seed, 7).unwrap();
            let expected = reference::fill::solve(&problem, connectivity);
            let area = expected.cells().iter().filter(|&&colour| colour == 7).count();
            assert!(area > SIDE * SIDE / 2);

            let mut swept = start.clone();
            let region = flood_fill((&mut swept).into(), seed, &[7], &options).unwrap();
            assert!(swept == expected);
            assert_eq!((region.area, region.rows, region.columns), (area, 0..SIDE, 0..SIDE));

            let mut tiled = start.clone();
            select(&start, Seeds::Pixels(&[seed]), &options)
                .unwrap()
                .paint(&mut tiled, &[7])
                .unwrap();
            assert!(tiled == expected);

            (0..12).for_each(|colour| problem.push(seed, colour % 3).unwrap());
            assert!(reference::fill::solve(&problem, connectivity) == problem.solve(connectivity));
        }
    }
}
