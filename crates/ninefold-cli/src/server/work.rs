//! Runs calls off the server's thread: a few at once, for a bounded time, and only while someone
//! waits for them.

use std::sync::Arc;
use std::time::Duration;

use ninefold::Interrupt;
use tokio::sync::Semaphore;

const MOST_AT_ONCE: usize = 8;
const LONGEST_CALL: Duration = Duration::from_secs(60);

pub(super) struct Workers {
    places: Arc<Semaphore>,
    longest: Duration,
}

/// A request's future is dropped when its connection closes.
struct RaiseOnDrop(Interrupt);

impl Drop for RaiseOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Workers {
    pub(super) fn new() -> Self {
        Self { places: Arc::new(Semaphore::new(MOST_AT_ONCE)), longest: LONGEST_CALL }
    }

    /// `None` if `work` panics.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Interrupt) -> T + Send + 'static,
    ) -> Option<T> {
        let place = Arc::clone(&self.places).acquire_owned().await.ok()?;
        let waiting = RaiseOnDrop(Interrupt::new());
        let interrupt = waiting.0.clone();
        let mut task = tokio::task::spawn_blocking(move || {
            let _place = place;
            interrupt.watch(|| work(&interrupt))
        });
        if let Ok(result) = tokio::time::timeout(self.longest, &mut task).await {
            return result.ok();
        }
        drop(waiting);
        task.await.ok()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use ninefold::{Grid, Shape, Solver};
    use tokio::runtime::{Builder, Runtime};

    use super::*;

    fn runtime() -> Runtime {
        Builder::new_current_thread().enable_all().build().unwrap()
    }

    /// Returns only if it is stopped.
    fn count_every_grid() -> bool {
        Solver::new().count(&Grid::empty(Shape::CLASSIC), u64::MAX).timed_out()
    }

    #[test]
    fn endless_work_is_stopped_at_the_limit() {
        let workers = Workers { longest: Duration::from_millis(5), ..Workers::new() };
        assert_eq!(runtime().block_on(workers.run(|_| count_every_grid())), Some(true));
    }

    #[test]
    fn work_is_stopped_when_nobody_waits() {
        let (workers, (sender, ended)) = (Workers::new(), mpsc::channel());
        let call = workers.run(move |_| sender.send(count_every_grid()));
        let runtime = runtime();
        let gave_up = async { tokio::time::timeout(Duration::from_millis(5), call).await.is_err() };
        assert!(runtime.block_on(gave_up));
        assert_eq!(ended.recv(), Ok(true));
    }
}
