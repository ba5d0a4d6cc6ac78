//! Keeps a thread that writes all the time from starving a slower transaction.
//!
//! A transaction that keeps losing reserves its roots for one run, and other writers wait. They wait only for
//! a while, because the transaction may itself be waiting for them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::log::Log;
use crate::cause::Thread;
use crate::root::Root;

const PATIENCE: Duration = Duration::from_millis(100);
const NAP: Duration = Duration::from_micros(50);

#[derive(Default)]
pub(super) struct Contention {
    losses: u64,
    reserved: Vec<Arc<Root>>,
}

impl Contention {
    /// Waits for another thread's reservation, or makes one. `log` is that of the run that lost.
    #[cold]
    pub fn before_retry(&mut self, log: &Log) {
        self.release();
        let thread = Thread::current();
        for read in &log.reads {
            wait_for(&read.root, thread);
        }
        self.losses += 1;
        // Ever more rarely, so that a transaction that reservations do not help delays others little.
        if self.losses >= 2 && self.losses.is_power_of_two() {
            self.reserved.extend(log.reads.iter().map(|read| read.root.clone()));
            for root in &self.reserved {
                root.lock().reserved_for.get_or_insert(thread);
            }
        }
    }

    fn release(&mut self) {
        for root in self.reserved.drain(..) {
            root.lock().reserved_for.take_if(|holder| *holder == Thread::current());
        }
    }
}

impl Drop for Contention {
    fn drop(&mut self) {
        self.release();
    }
}

/// Reads the clock only if there is another thread, since the web has neither.
fn wait_for(root: &Root, thread: Thread) {
    let Some(other) = root.lock().reserved_for.filter(|holder| *holder != thread) else {
        return;
    };
    let start = Instant::now();
    while root.lock().reserved_for == Some(other) {
        if start.elapsed() > PATIENCE {
            root.lock().reserved_for.take_if(|holder| *holder == other);
        } else {
            std::thread::sleep(NAP);
        }
    }
}
