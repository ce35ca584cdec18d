//! What must hold for every problem.

use super::{Fill, Pandemic, Slide};
use crate::Puzzle;
use crate::lab::same_tokens;
use crate::puzzle::Stage;
use crate::suite::{STAGES, Suite};

fn holds_together<P: Puzzle>(puzzle: &P) {
    let suite = Suite::new(puzzle, 7);
    for case in STAGES.iter().flat_map(|&stage| suite.stage(stage)) {
        assert!(P::is_legal(&case.input), "past the judge's limits: {}", case.text);
    }
    let small = suite.mixed(&[Stage::Edge, Stage::Random, Stage::Tight]);
    for case in small.iter().take(150) {
        let flawless = puzzle.predict(&[], &case.input);
        assert_eq!(flawless.as_ref(), Some(&case.expected), "{}", case.text);
    }
    for case in suite.stage(Stage::Random).iter().take(40) {
        assert!(
            P::smaller(&case.input).all(|smaller| P::text(&smaller) != case.text),
            "{}",
            case.text
        );
    }
    for (mistake, flaw) in puzzle.flaws() {
        let errs = |case: &&std::sync::Arc<crate::Case<_>>| {
            puzzle
                .predict(&[flaw], &case.input)
                .is_some_and(|answer| !same_tokens(&answer, &case.expected))
        };
        assert_eq!(
            small.iter().filter(errs).take(4).count(),
            4,
            "too few cases show a form of {mistake:?}"
        );
    }
    let texts = |seed| {
        Suite::new(puzzle, seed)
            .stage(Stage::Random)
            .iter()
            .map(|case| case.text.clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(texts(7), texts(7));
    assert_ne!(texts(7), texts(8));
}

#[test]
fn pandemic_holds_together() {
    holds_together(&Pandemic);
}

#[test]
fn fill_holds_together() {
    holds_together(&Fill);
}

#[test]
fn slide_holds_together() {
    holds_together(&Slide::new(5));
}

#[test]
fn every_number_of_moves_has_legal_tight_and_largest_cases() {
    for moves in [1, 2, 10] {
        let puzzle = Slide::new(moves);
        let suite = Suite::new(&puzzle, 1);
        assert!(suite.stage(Stage::Largest).iter().all(|case| Slide::is_legal(&case.input)));
        let tight = suite.stage(Stage::Tight);
        assert!(!tight.is_empty());
        assert!(
            tight.iter().all(|case| puzzle.moves(&case.input).unwrap().len() == moves as usize)
        );
    }
}
