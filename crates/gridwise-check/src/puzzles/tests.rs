//! What must hold for every problem.

use super::{FillPuzzle, PandemicPuzzle, SlidePuzzle};
use crate::case::Case;
use crate::difference::same_words;
use crate::pace::TINY_WORK;
use crate::puzzle::{KnownMistake, Puzzle, Stage};
use crate::suite::Suite;

fn holds_together<P: Puzzle + Copy>(puzzle: P) {
    let suite = Suite::new(puzzle, 7);
    for case in Stage::ALL.iter().flat_map(|&stage| suite.stage(stage)) {
        assert!(P::is_legal(&case.input), "past the judge's limits: {}", case.text);
    }
    let small = suite.mixed(&[Stage::Edge, Stage::Random, Stage::Tight]);
    for case in small.iter().take(150) {
        let flawless = puzzle.predict(&[], &case.input).answer;
        assert_eq!(flawless.as_ref(), Some(&case.expected), "{}", case.text);
    }
    for case in suite.stage(Stage::Random).iter().take(40) {
        let mut cuts = P::smaller(&case.input);
        assert!(cuts.all(|smaller| P::text(&smaller) != case.text), "{}", case.text);
    }
    for case in suite.stage(Stage::Largest) {
        let halves = std::iter::successors(Some(case.input.clone()), P::halved);
        let work: Vec<_> = halves.map(|input| puzzle.work(&input)).collect();
        assert!(work.is_sorted_by(|whole, half| half < whole && 4 * half >= *whole), "{work:?}");
        assert!(work[work.len() - 1] < TINY_WORK, "{work:?}");
    }
    for known in P::MISTAKES {
        for flaw in known.flaws(&puzzle) {
            let errs = |case: &Case<P::Input>| {
                let answer = puzzle.predict(&[flaw], &case.input).answer;
                answer.is_some_and(|answer| !same_words(&answer, &case.expected))
            };
            let showing = small.iter().filter(|case| errs(case)).take(4);
            assert_eq!(showing.count(), 4, "too few cases show a form of {:?}", known.mistake);
        }
        has_a_least_example(&puzzle, known);
    }
    let texts = |seed| -> Vec<_> {
        Suite::new(puzzle, seed).stage(Stage::Random).iter().map(|case| case.text.clone()).collect()
    };
    assert_eq!(texts(7), texts(7));
    assert_ne!(texts(7), texts(8));
}

fn has_a_least_example<P: Puzzle>(puzzle: &P, known: &KnownMistake<P>) {
    let example = (known.shown_by)();
    assert!(P::is_legal(&example), "{:?}", known.mistake);
    let Some(&flaw) = known.flaws(puzzle).first() else {
        return assert!(known.hazard(&example).is_some(), "{:?}", known.mistake);
    };
    let shows = |input: &P::Input| {
        let answer = puzzle.predict(&[flaw], input).answer;
        answer.is_none_or(|answer| !same_words(&answer, &puzzle.answer(input)))
    };
    assert!(shows(&example), "{:?}", known.mistake);
    let smaller = P::smaller(&example).filter(P::is_legal).find(shows);
    assert_eq!(smaller.as_ref().map(P::text), None, "{:?}", known.mistake);
}

#[test]
fn pandemic_holds_together() {
    holds_together(PandemicPuzzle);
}

#[test]
fn fill_holds_together() {
    holds_together(FillPuzzle);
}

#[test]
fn slide_holds_together() {
    holds_together(SlidePuzzle { moves: 5 });
}

#[test]
fn every_number_of_moves_has_legal_tight_and_largest_cases() {
    for moves in [1, 2, 10] {
        let puzzle = SlidePuzzle { moves };
        let suite = Suite::new(puzzle, 1);
        assert!(suite.stage(Stage::Largest).iter().all(|case| SlidePuzzle::is_legal(&case.input)));
        let tight = suite.stage(Stage::Tight);
        assert!(!tight.is_empty());
        assert!(
            tight
                .iter()
                .all(|case| puzzle.winning_moves(&case.input).unwrap().len() == moves as usize)
        );
    }
}
