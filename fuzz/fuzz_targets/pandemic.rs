//! The pandemic engine against its reference.
#![no_main]

use gridwise::{pandemic::Problem, reference};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[rows, columns, max_virus, ref queries @ ..] = bytes else { return };
    let [rows, columns] = [rows, columns].map(|side| usize::from(side % 24) + 1);
    let mut problem = Problem::new(rows, columns, u32::from(max_virus % 64) + 1).unwrap();
    for &[row, column, repeats] in queries.as_chunks().0 {
        let at = (usize::from(row) % rows, usize::from(column) % columns);
        (0..=repeats % 64).for_each(|_| problem.push(at).unwrap());
    }
    assert_eq!(problem.solve(), reference::pandemic::solve(&problem));
});
