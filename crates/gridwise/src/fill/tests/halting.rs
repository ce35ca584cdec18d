//! Work that is halted at any point leaves the pixels, and a canvas, as the manual says.

use proptest::prelude::Rng;

use super::*;
use crate::halt::{Halt, halted_at};

const HALTS: [Halt; 2] = [Halt::OutOfMemory, Halt::Interrupted];
const SIDE: usize = 70;

fn noise(rng: &mut impl Rng) -> Grid<u8> {
    Grid::from_fn(SIDE, SIDE, |_| u8::from(rng.next_u32().is_multiple_of(5))).unwrap()
}

fn fills(rng: &mut impl Rng, count: usize) -> Vec<(Position, u8)> {
    let mut below = |end: usize| rng.next_u32() as usize % end;
    (0..count).map(|_| ((below(SIDE), below(SIDE)).into(), below(4) as u8)).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn one_fill_changes_nothing_for_want_of_memory_and_only_its_region_on_ctrl_c(
        mut rng in Just(()).prop_perturb(|(), rng| rng), gap in 0..2usize, threads in 1..3usize,
    ) {
        let _threads = Threads::force(threads);
        let (before, options) = (noise(&mut rng), Options::default().gap(gap));
        let fill = |image: &mut Grid<u8>| flood_fill(image.into(), (30, 30), &[7], &options).unwrap();
        let mut after = before.clone();
        fill(&mut after);
        for (check, halt) in (0..40).flat_map(|check| HALTS.map(|halt| (check, halt))) {
            let mut image = before.clone();
            match halted_at(check, halt, || fill(&mut image)) {
                Ok(_) => assert_eq!(image, after),
                Err(Halt::OutOfMemory) => assert_eq!(image, before),
                Err(Halt::Interrupted) => {
                    let ends = before.cells().iter().zip(after.cells());
                    assert!(image.cells().iter().zip(ends).all(|(own, (old, new))| own == old || own == new));
                }
            }
        }
    }

    #[test]
    fn many_fills_stop_between_two_and_do_without_the_graph(
        mut rng in Just(()).prop_perturb(|(), rng| rng), gap in 0..2usize,
    ) {
        let (before, fills) = (noise(&mut rng), fills(&mut rng, if gap == 0 { 120 } else { 6 }));
        let options = Options::default().gap(gap);
        let mut operations = Operations::new(1);
        let mut states = vec![before.clone()];
        for &(at, colour) in &fills {
            let mut image = states[states.len() - 1].clone();
            flood_fill((&mut image).into(), at, &[colour], &options).unwrap();
            operations.push(at, &[colour]).unwrap();
            states.push(image);
        }
        let mut halts = 0;
        for (check, halt) in (0..60).step_by(3).flat_map(|check| HALTS.map(|halt| (check, halt))) {
            let mut image = before.clone();
            match halted_at(check, halt, || fill_many((&mut image).into(), &operations, &options)) {
                Ok(_) => assert_eq!(Some(&image), states.last()),
                Err(_) => {
                    halts += 1;
                    assert!(states.contains(&image) && (gap > 0 || halt == Halt::Interrupted));
                }
            }
        }
        assert!(halts > 0);
    }

    #[test]
    fn a_canvas_is_as_if_a_halted_step_had_not_been_asked_for(
        mut rng in Just(()).prop_perturb(|(), rng| rng), history in 0..4usize,
    ) {
        let image = noise(&mut rng);
        let new = || Canvas::new((&image).into(), Connectivity::Four).with_history(history);
        let (mut halted, mut whole) = (new(), new());
        let mut halts = 0;
        for (at, colour) in fills(&mut rng, 300) {
            let kind = rng.next_u32() % 60;
            let step = |canvas: &mut Canvas<u8>| match kind {
                0 => canvas.undo(),
                1 => canvas.redo(),
                2 => canvas.write((0, at.column), Image::new(&[colour; SIDE], SIDE, 1, 1).unwrap()).ok(),
                3 => Some(Region { area: canvas.samples()[at.row].into(), ..Region::default() }),
                _ => canvas.fill(at, &[colour]).ok(),
            };
            let (check, halt) = (rng.next_u32() as usize % 40, HALTS[rng.next_u32() as usize % 2]);
            match halted_at(check, halt, || step(&mut halted)) {
                Ok(region) => assert_eq!(region, step(&mut whole)),
                Err(_) => halts += 1,
            }
        }
        assert_eq!(halted.samples(), whole.samples());
        assert!(halts > 0);
    }
}
