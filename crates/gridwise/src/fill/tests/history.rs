//! A canvas's steps, against a list of whole copies.

use super::*;

#[derive(Debug, Clone)]
enum Step {
    /// So many fills in a row, which is what takes a canvas to its graph.
    Fills(usize),
    Write,
    Read,
    Undo(usize),
    Redo(usize),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        prop::sample::select(vec![1, 2, 30, 200]).prop_map(Step::Fills),
        Just(Step::Write),
        Just(Step::Read),
        (1..8usize).prop_map(Step::Undo),
        (1..4usize).prop_map(Step::Redo),
    ];
    prop::collection::vec(step, 1..12)
}

#[test]
fn undoing_restores_each_zero_and_nan_as_it_was_spelt() {
    let start = [0.0, -0.0, 0.0, f32::NAN, -f32::NAN];
    let mut canvas = Canvas::new(Image::new(&start, 1, 5, 1).unwrap(), Connectivity::Four);
    assert_eq!(canvas.fill((0, 0), &[1.0]).unwrap().area, 3);
    assert_eq!(canvas.fill((0, 4), &[1.0]).unwrap().area, 2);
    while canvas.undo().is_some() {}
    assert_eq!(bytemuck::cast_slice::<_, u32>(canvas.samples()), start.map(f32::to_bits));
    while canvas.redo().is_some() {}
    assert_eq!(canvas.samples(), [1.0; 5]);
}

#[test]
fn a_rectangle_outside_is_refused_and_is_no_step() {
    let mut canvas = Canvas::new(Image::new(&[0u8; 4], 2, 2, 1).unwrap(), Connectivity::Four);
    let outside = Error::Outside { at: (1, 2).into(), rows: 2, columns: 2 };
    assert_eq!(canvas.write((1, 1), Image::new(&[1, 1], 1, 2, 1).unwrap()), Err(outside.clone()));
    assert_eq!(canvas.read(0..2, 0..3), Err(outside));
    assert_eq!(canvas.undo(), None);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_steps_are_undone_and_redone(case in cases(40), steps in steps(), depth in prop::sample::select(vec![0, 1, 5, 100])) {
        let case = case.unpadded();
        let palette = nearly_equal::<u16>(3);
        let render = |image: &Grid<usize>| case.render(image, &palette);
        let start = render(&case.image);
        let mut canvas = Canvas::new(case.view(&start, 3), case.connectivity).with_history(depth);
        let mut fills = case.fills.iter().copied().cycle();
        let mut image = case.image.clone();
        // Each holds the image on the other side of a step.
        let mut done = Vec::<(Grid<usize>, Region)>::new();
        let mut undone = Vec::new();
        for step in steps {
            let (at, colour) = fills.next().unwrap();
            let (rows, columns) = (at.row / 2..at.row + 1, at.column / 2..at.column + 1);
            let rectangle: Vec<Position> =
                rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column).into())).collect();
            match step {
                Step::Fills(count) => for (at, colour) in fills.by_ref().take(count) {
                    let case = Case { image: image.clone(), fills: vec![(at, colour)], ..case.clone() };
                    let (regions, after) = case.expected(|a, b| a == b);
                    prop_assert_eq!(canvas.fill(at, &palette[colour]), Ok(region_of(&regions[0])));
                    done.push((std::mem::replace(&mut image, after), region_of(&regions[0])));
                    undone.clear();
                },
                Step::Write => {
                    let samples = palette[colour].repeat(rectangle.len());
                    let patch = Image::new(&samples, rows.len(), columns.len(), 3).unwrap();
                    prop_assert_eq!(canvas.write(rectangle[0], patch), Ok(region_of(&rectangle)));
                    done.push((image.clone(), region_of(&rectangle)));
                    undone.clear();
                    rectangle.iter().for_each(|&at| image[at] = colour);
                }
                Step::Read => {
                    let expected = rectangle.iter().flat_map(|&at| palette[image[at]].clone());
                    prop_assert_eq!(canvas.read(rows, columns), Ok(expected.collect()));
                }
                Step::Undo(count) | Step::Redo(count) => for _ in 0..count {
                    let (found, from, to) = match step {
                        Step::Undo(_) => (canvas.undo(), &mut done, &mut undone),
                        _ => (canvas.redo(), &mut undone, &mut done),
                    };
                    prop_assert_eq!(found.as_ref(), from.last().map(|(_, region)| region));
                    to.extend(from.pop().map(|(other, region)| (std::mem::replace(&mut image, other), region)));
                },
            }
            done.drain(..done.len().saturating_sub(depth));
        }
        prop_assert_eq!(canvas.samples(), render(&image));
    }
}
