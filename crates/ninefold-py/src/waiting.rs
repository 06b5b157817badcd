//! Work that leaves the GIL to others, and ends on Ctrl-C.
//!
//! Only the main thread can run Python's signal handlers. So the caller's thread waits and watches
//! for signals, while threads of the call's own do the work. No thread outlives a call, which keeps
//! `fork` safe.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{iter, panic, thread};

use ninefold::Interrupt;
use pyo3::prelude::*;

/// Nobody notices if Ctrl-C waits this long.
const MOMENT: Duration = Duration::from_millis(20);

/// Runs `work`, which must end when the timeout that it is given runs out.
///
/// A thread costs more than most puzzles, so it first gets a moment on this one.
pub(crate) fn one<T: Send>(
    py: Python,
    timeout: Option<Duration>,
    work: impl Fn(Duration) -> T + Sync,
) -> PyResult<T> {
    let timeout = timeout.unwrap_or(Duration::MAX);
    let quick = py.detach(|| {
        let start = Instant::now();
        let result = work(timeout.min(MOMENT));
        (timeout <= MOMENT || start.elapsed() < MOMENT).then_some(result)
    });
    quick.map_or_else(|| on_thread(py, || work(timeout)), Ok)
}

/// Runs `work` on a thread of its own, which Ctrl-C interrupts.
pub(crate) fn on_thread<T: Send>(py: Python, work: impl Fn() -> T + Sync) -> PyResult<T> {
    Ok(many(py, 1, iter::once(()), |()| work())?.remove(0))
}

/// Runs `work` on each job, and gives the results in the jobs' order.
pub(crate) fn many<J, T: Send>(
    py: Python,
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> T + Sync,
) -> PyResult<Vec<T>> {
    let threads = jobs.size_hint().1.map_or(threads, |most| most.min(threads));
    let (jobs, interrupt) = (Mutex::new(jobs.enumerate()), Interrupt::new());
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || {
        let jobs = iter::from_fn(next_job).take_while(|_| !interrupt.is_raised());
        Vec::from_iter(jobs.map(|(place, job)| (place, work(job))))
    };
    let mut results = py.detach(|| {
        thread::scope(|scope| {
            let (alive, workers_alive) = mpsc::channel::<()>();
            let (interrupt, worker) = (&interrupt, &worker);
            let workers = iter::repeat_n(alive, threads).map(|alive| {
                thread::Builder::new().spawn_scoped(scope, move || {
                    let _alive = alive;
                    interrupt.watch(worker)
                })
            });
            let workers = workers.collect::<Result<Vec<_>, _>>().map_err(PyErr::from);
            let workers = workers.and_then(|workers| wait(&workers_alive).map(|()| workers));
            let ends = workers.inspect_err(|_| interrupt.raise())?.into_iter().map(|it| it.join());
            let results = ends.flat_map(|end| end.unwrap_or_else(|why| panic::resume_unwind(why)));
            PyResult::Ok(Vec::from_iter(results))
        })
    })?;
    results.sort_by_key(|&(place, _)| place);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

/// Answers `requests` until every sender has been dropped, or an exception is raised.
pub(crate) fn serve<T: Send>(
    py: Python,
    mut requests: mpsc::Receiver<T>,
    mut answer: impl FnMut(T) -> PyResult<()>,
) -> PyResult<()> {
    loop {
        let requests = &mut requests;
        match py.detach(move || requests.recv_timeout(MOMENT)) {
            Ok(request) => answer(request)?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => {}
        }
        py.check_signals()?;
    }
}

/// Until every sender has been dropped, or a signal's handler raises an exception.
fn wait(senders: &mpsc::Receiver<()>) -> PyResult<()> {
    while senders.recv_timeout(MOMENT) != Err(RecvTimeoutError::Disconnected) {
        Python::try_attach(|py| py.check_signals()).transpose()?;
    }
    Ok(())
}

/// The size of jobs that shares `count` things fairly, however unequal their work.
pub(crate) fn job_size(count: usize, threads: usize, most: usize) -> usize {
    const JOBS_PER_THREAD: usize = 16;
    if threads == 1 { most } else { (count / (threads * JOBS_PER_THREAD)).clamp(1, most) }
}
