//! What coverage says of where a program fails: spectrum-based fault localisation over its blocks.

use std::ops::Range;

use gridwise_source::instrument::{Block, Owner, ProbeLog};

use super::mutants::{Mutant, Mutants};
use super::regression::{RegressionSet, Test};
use crate::harness::{Budget, RunResult};
use crate::report::{Clue, Evidence, Verdict};
use crate::runner::Runner;

/// Fewer runs than this leave much code out by chance.
const MIN_RUNS: usize = 12;
/// How much less an edit costs in code that runs on failures alone.
const MAX_SUSPICION: f64 = 14.0;
/// How much more it costs in code that the smallest failure does not reach.
const UNREACHED: i32 = 60;

pub struct Coverage {
    /// By the numbers of their probes, which puts each block before those inside it.
    blocks: Vec<Block>,
    /// The first is the run on the smallest failure.
    runs: Vec<(Verdict, ProbeLog)>,
}

impl Coverage {
    /// Runs `original` on `tests`, and puts first one that it still fails with probes in it.
    pub async fn measure<R: Runner>(
        mutants: &mut Mutants<'_, '_, R>,
        original: Option<&Mutant>,
        tests: &mut RegressionSet,
        budget: &Budget<'_>,
    ) -> RunResult<Self, R> {
        let cases = Vec::from_iter(tests.all.iter().map(|it| it.case.clone()));
        let mut runs = match original {
            Some(original) => mutants.profile(original, &cases, budget).await?,
            None => Vec::new(),
        };
        let still_fails = |((verdict, _), test): (&(Verdict, _), &Test)| {
            test.is_failure && *verdict != Verdict::Passed
        };
        let first = runs.iter().zip(&tests.all).position(still_fails);
        mutants.is_faithful = first.is_some();
        tests.all.swap(0, first.unwrap_or(0));
        runs.drain(..first.unwrap_or(0));
        Ok(Self { blocks: mutants.probes.blocks(), runs })
    }

    fn innermost(&self, range: &Range<usize>) -> Option<usize> {
        self.blocks.iter().rposition(|block| block.holds(range))
    }

    /// Whether any run reached `range`.
    pub fn has_run(&self, range: &Range<usize>) -> bool {
        let innermost = self.innermost(range);
        innermost.is_none_or(|probe| self.runs.iter().any(|(_, log)| log.hits.contains(&probe)))
    }

    /// How many runs passed, or failed; and how many of those reach `probe`.
    fn share(&self, probe: usize, passed: bool) -> (usize, usize) {
        let runs = self.runs.iter().filter(|(verdict, _)| (*verdict == Verdict::Passed) == passed);
        (runs.clone().count(), runs.filter(|(_, log)| log.hits.contains(&probe)).count())
    }

    /// What to add to the cost of an edit of `range`.
    pub fn cost(&self, range: &Range<usize>) -> i32 {
        let innermost = self.innermost(range);
        let (Some(probe), Some((_, first))) = (innermost, self.runs.first()) else { return 0 };
        let (passes, reached) = self.share(probe, true);
        match first.hits.contains(&probe) {
            false if first.hits.is_empty() => 0,
            false => UNREACHED,
            true => -(MAX_SUSPICION * (passes - reached) as f64 / (passes + 1) as f64) as i32,
        }
    }

    /// The loop or the recursion that the smallest failure is stopped in. Of those that still go
    /// round, a `while` is preferred, and then the outermost.
    pub fn busiest_loop(&self) -> Option<Evidence> {
        let spins = self.runs.first()?.1.spins.iter();
        let blocks = spins.filter_map(|(&probe, &count)| Some((self.blocks.get(probe)?, count)));
        let going = blocks.filter(|&(block, count)| count > 2 && block.owner != Owner::Branch);
        let (block, _) =
            going.min_by_key(|&(block, count)| (block.owner != Owner::While, count))?;
        Some(Clue::StillLooping.at(block.owner_line))
    }

    /// The functions that never run.
    pub fn uncalled(&self) -> impl Iterator<Item = Evidence> {
        let has_finished = |verdict| matches!(verdict, Verdict::Passed | Verdict::WrongAnswer);
        let is_enough = self.runs.iter().filter(|run| has_finished(run.0)).count() >= MIN_RUNS;
        // Code for debugging is meant not to run, and so is `main` beside `solution`.
        let idle = self.blocks.iter().enumerate().filter(move |(probe, block)| {
            is_enough && !block.prints && self.runs.iter().all(|(_, log)| !log.hits.contains(probe))
        });
        idle.filter_map(|(_, block)| match &block.owner {
            Owner::Function(Some(name)) if name != "main" => {
                Some(Clue::NeverCalled(name.clone()).at(block.owner_line))
            }
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use gridwise_source::instrument::Probes;
    use gridwise_source::{Code, Language, Source};

    use super::*;

    /// Its probes are those of `f`, the `while`, the `for`, the `if`, `unused`, and the last `if`.
    const PROGRAM: &str = "def f(n):\n while n:\n  for i in n:\n   if i:\n    n = 0\n\
                           def unused(n):\n if n:\n  n = 1\n";

    /// Each run is given by its verdict and the probes that it reached.
    fn coverage(runs: &[(Verdict, &[usize])]) -> Coverage {
        let code = Code::parse(Source::new("", Language::Python, PROGRAM.as_bytes())).unwrap();
        let log = |hits: &[usize]| ProbeLog {
            hits: hits.iter().copied().collect(),
            ..Default::default()
        };
        let runs = runs.iter().map(|it| (it.0, log(it.1))).collect();
        Coverage { blocks: Probes::of(&code).blocks(), runs }
    }

    const FAILS: (Verdict, &[usize]) = (Verdict::WrongAnswer, &[0, 1, 2, 3]);
    const PASSES: (Verdict, &[usize]) = (Verdict::Passed, &[0, 1, 2]);

    #[test]
    fn a_function_that_never_runs_is_told_only_after_enough_runs() {
        let uncalled = |runs| Vec::from_iter(coverage(runs).uncalled());
        assert_eq!(uncalled(&[PASSES; 12]), [Clue::NeverCalled("unused".into()).at(6)]);
        assert_eq!(uncalled(&[PASSES; 11]), []);
    }

    #[test]
    fn edits_are_cheapest_where_only_failures_go_and_dearest_where_they_do_not() {
        let coverage = coverage(&[FAILS, PASSES].repeat(6));
        let cost = |text| PROGRAM.find(text).map(|at| coverage.cost(&(at..at + 1))).unwrap();
        assert_eq!(["n = 0", "if i", "n = 1"].map(cost), [-12, 0, UNREACHED]);
    }

    #[test]
    fn a_hang_is_put_down_to_the_while_loop_that_still_goes_round() {
        let hang = |spins: &[(usize, u64)]| {
            let mut coverage = coverage(&[FAILS]);
            coverage.runs[0].1.spins = spins.iter().copied().collect();
            coverage.busiest_loop().and_then(|it| it.line)
        };
        assert_eq!(hang(&[(0, 5), (1, 50), (2, 500), (3, 9)]), Some(2));
        assert_eq!(hang(&[(1, 1), (2, 500), (3, 9)]), Some(3));
    }
}
