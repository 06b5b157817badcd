use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops work from another thread. Clones share one switch.
///
/// Once it is [raised](Self::raise), whatever runs under its [watch](Self::watch) ends as if its
/// timeout had run out, whether or not it has one. [`solutions`](crate::solutions) just ends.
///
/// ```
/// use ninefold::{Grid, Interrupt, Shape, Solver};
///
/// let interrupt = Interrupt::new();
/// let remote = interrupt.clone();
/// std::thread::spawn(move || remote.raise());
/// let count = interrupt.watch(|| Solver::new().count(&Grid::empty(Shape::CLASSIC), u64::MAX));
/// assert!(count.timed_out());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

thread_local! {
    // It belongs to the thread, so that it reaches every engine below a call with no argument.
    static WATCHED: RefCell<Vec<Interrupt>> = const { RefCell::new(Vec::new()) };
}

impl Interrupt {
    /// One that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop. It cannot be taken back.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Runs `work` on this thread.
    ///
    /// ```
    /// # use ninefold::{Grid, Interrupt, Shape};
    /// let (interrupt, puzzle) = (Interrupt::new(), Grid::empty(Shape::CLASSIC));
    /// interrupt.raise();
    /// assert_eq!(interrupt.watch(|| ninefold::solutions(&puzzle).next()), None);
    /// ```
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Watch;
        impl Drop for Watch {
            fn drop(&mut self) {
                WATCHED.with_borrow_mut(Vec::pop);
            }
        }
        WATCHED.with_borrow_mut(|watched| watched.push(self.clone()));
        let _watch = Watch;
        work()
    }

    #[inline]
    pub(crate) fn stops_this_thread() -> bool {
        WATCHED.try_with(|watched| watched.borrow().iter().any(Self::is_raised)).unwrap_or(false)
    }
}
