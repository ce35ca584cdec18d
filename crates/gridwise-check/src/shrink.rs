//! Makes a failing input as small as it can be, and the cuts that every problem shares.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use crate::lab::{Lab, Patience, Trial, Verdict};
use crate::suite::Case;
use crate::{Error, Puzzle};

/// Every half of `0..length`, then every quarter, and so on down to single items. The later first.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> + Clone + Send {
    let halved = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors(halved(&length), halved).flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |start| start..length.min(start + size))
    })
}

/// Numbers from `floor` up to just under `value`, each halving the distance left.
pub fn lower(value: u32, floor: u32) -> impl Iterator<Item = u32> + Send {
    std::iter::successors(value.checked_sub(floor), |gap| Some(gap / 2))
        .take_while(|&gap| gap > 0)
        .map(move |gap| value - gap)
}

/// Where an index ends up once `cut` is removed. One inside the cut moves to just before it.
pub fn after_cut(index: usize, cut: &Range<usize>) -> usize {
    if index >= cut.end { index - cut.len() } else { index.min(cut.start.saturating_sub(1)) }
}

fn candidates<P: Puzzle>(input: &P::Input, skip: usize) -> impl Iterator<Item = P::Input> + Send {
    P::smaller(input).filter(P::is_legal).skip(skip)
}

/// Takes cut after cut, as `next` finds them among the candidates past some number. It resumes
/// where the last one worked, and ends when a whole pass has found none.
fn descend<T, E>(
    mut best: T,
    mut next: impl FnMut(&T, usize) -> Result<Option<(usize, T)>, E>,
) -> Result<T, E> {
    let mut skip = 0;
    loop {
        match next(&best, skip)? {
            Some((index, smaller)) => (best, skip) = (smaller, skip + index),
            None if skip == 0 => return Ok(best),
            None => skip = 0,
        }
    }
}

/// Shrinks without running the program, for as long as a model of it `fails`.
pub fn by_model<P: Puzzle>(
    input: P::Input,
    until: Instant,
    fails: impl Fn(&P::Input) -> bool,
) -> P::Input {
    let Ok(smallest) = descend::<_, std::convert::Infallible>(input, |input, skip| {
        let in_time = candidates::<P>(input, skip).take_while(|_| Instant::now() < until);
        Ok(in_time.enumerate().find(|(_, smaller)| fails(smaller)))
    });
    smallest
}

/// The smallest failure, and whether there was time to try every cut on it.
pub type Shrunk<I> = (Arc<Trial<I>>, bool);

/// Shrinks for as long as the program earns the same verdict.
pub fn by_running<P: Puzzle>(
    puzzle: &P,
    lab: &mut Lab<P::Input>,
    start: Arc<Trial<P::Input>>,
    until: Instant,
) -> Result<Shrunk<P::Input>, Error> {
    let verdict = start.verdict;
    let hangs = verdict == Verdict::TimeLimit;
    if hangs && start.is_large() {
        // A smaller case has less time, so it would fail for a different reason.
        return Ok((start, false));
    }
    let smallest = descend(start.clone(), |best, skip| {
        let each = lab.brief() + if hangs { Default::default() } else { best.time() * 3 };
        let cases = candidates::<P>(&best.case.input, skip).map(|input| Case::new(puzzle, input));
        lab.first(cases, Patience { each: Some(each), until: Some(until) }, |trial| {
            trial.verdict == verdict
        })
    })?;
    let finished = Instant::now() <= until;
    // A hang was only suspected after a brief wait, so it must now use up its whole limit.
    let confirmed = lab.run(smallest.case.clone(), None)?;
    Ok(if confirmed.verdict == verdict { (confirmed, finished) } else { (start, false) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_go_from_bold_to_fine() {
        assert_eq!(spans(3).collect::<Vec<_>>(), [2..3, 0..2, 2..3, 1..2, 0..1]);
        assert_eq!(spans(1).count(), 0);
        assert_eq!(lower(9, 1).collect::<Vec<_>>(), [1, 5, 7, 8]);
        assert_eq!(lower(1, 1).count(), 0);
        assert_eq!([0, 1, 2, 3].map(|index| after_cut(index, &(1..3))), [0, 0, 0, 1]);
    }
}
