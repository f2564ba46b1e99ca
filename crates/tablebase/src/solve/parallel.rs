//! Running the parts of a job on every thread.
//!
//! The solver is compiled once for each kind of row. Boxing the parts keeps it from compiling
//! rayon's machinery as often.

use std::sync::OnceLock;

use rayon::prelude::*;

type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// Calls `work` with each part and its number.
pub fn for_each_part<T: Send>(parts: impl Iterator<Item = T>, work: impl Fn(usize, T) + Sync) {
    let work = &work;
    let task = |(number, part)| Box::new(move || work(number, part)) as Task;
    run(parts.enumerate().map(task).collect());
}

/// [`for_each_part`], giving up after an error.
pub fn try_each_part<T: Send, E: Send + Sync>(
    parts: impl Iterator<Item = T>,
    work: impl Fn(usize, T) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let failure = OnceLock::new();
    for_each_part(parts, |number, part| {
        if failure.get().is_none()
            && let Err(error) = work(number, part)
        {
            failure.get_or_init(|| error);
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}

fn run(tasks: Vec<Task>) {
    tasks.into_par_iter().with_max_len(1).for_each(|task| task());
}
