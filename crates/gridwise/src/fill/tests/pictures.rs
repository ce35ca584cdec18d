//! Fills whose input and result can be seen. A character is a pixel.

use super::*;

/// The picture after each fill has been applied with `flood_fill`. `fill_many` must agree.
fn filled<const ROWS: usize>(
    picture: [&str; ROWS],
    fills: &[((usize, usize), u8)],
    options: &Options<u8>,
) -> Vec<String> {
    let mut image = Grid::from_rows(picture.map(str::bytes)).unwrap();
    let mut batch = image.clone();
    let mut operations = Operations::new(1);
    for &(at, colour) in fills {
        flood_fill((&mut image).into(), at, &[colour], options).unwrap();
        operations.push(at, &[colour]).unwrap();
    }
    fill_many((&mut batch).into(), &operations, options).unwrap();
    assert_eq!(batch, image);
    image.iter_rows().map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}

#[test]
#[rustfmt::skip]
fn a_fill_turns_back_up_and_leaves_a_closed_room_alone() {
    let picture = [
        ".#...#.",
        ".#.#.##",
        "...#...",
    ];
    assert_eq!(filled(picture, &[((0, 0), b'o')], &Options::default()), [
        "o#ooo#.",
        "o#o#o##",
        "ooo#ooo",
    ]);
}

#[test]
#[rustfmt::skip]
fn only_eight_neighbours_cross_a_corner() {
    let picture = [
        "..#.",
        ".#..",
        "#...",
    ];
    assert_eq!(filled(picture, &[((0, 0), b'o')], &Options::default()), [
        "oo#.",
        "o#..",
        "#...",
    ]);
    let eight = Options::default().connectivity(Connectivity::Eight);
    assert_eq!(filled(picture, &[((0, 0), b'o')], &eight), [
        "oo#o",
        "o#oo",
        "#ooo",
    ]);
}

#[test]
#[rustfmt::skip]
fn a_repainted_wall_joins_the_regions_beside_it() {
    let picture = [
        "aa#aa#b",
        "aa#aa#b",
    ];
    assert_eq!(filled(picture, &[((0, 2), b'a'), ((0, 0), b'o')], &Options::default()), [
        "ooooo#b",
        "ooooo#b",
    ]);
}

#[test]
#[rustfmt::skip]
fn a_tolerance_is_measured_from_the_seed_or_else_from_the_border() {
    let picture = [
        "123494",
        "234594",
    ];
    assert_eq!(filled(picture, &[((0, 0), b'o')], &Options::default().tolerance(2)), [
        "ooo494",
        "oo4594",
    ]);
    assert_eq!(filled(picture, &[((0, 0), b'o')], &Options::default().border(b"9").tolerance(4)), [
        "oooo94",
        "ooo594",
    ]);
}

#[test]
#[rustfmt::skip]
fn a_gap_holds_where_the_far_side_is_narrow_too() {
    let picture = [
        "....#.....",
        "....#.....",
        "....#.....",
        "....#.....",
        "....#.....",
        "....#..###",
        ".......###",
        "....#..###",
    ];
    assert_eq!(filled(picture, &[((0, 0), b'o')], &Options::default().gap(3)), [
        "oooo#.....",
        "oooo#.....",
        "oooo#.....",
        "oooo#.....",
        "oooo#.....",
        "oooo#..###",
        "ooooo..###",
        "oooo#..###",
    ]);
}
