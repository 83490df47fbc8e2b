//! A line of reviews in which the first few are served and each of the others knows its place.

use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::watch;

pub(super) struct WaitingLine {
    /// The numbers of the tickets that are held, the oldest first.
    held: watch::Sender<Vec<u64>>,
    issued: AtomicU64,
    served_at_once: usize,
}

/// A place in the line, until it is dropped.
pub(super) struct Ticket {
    number: u64,
    held: watch::Sender<Vec<u64>>,
    served_at_once: usize,
    last_told: Option<usize>,
}

impl WaitingLine {
    pub(super) fn new(served_at_once: usize) -> WaitingLine {
        WaitingLine { held: watch::Sender::default(), issued: AtomicU64::new(0), served_at_once }
    }

    pub(super) fn join(&self) -> Ticket {
        let number = self.issued.fetch_add(1, Ordering::Relaxed);
        self.held.send_modify(|held| held.push(number));
        Ticket { number, held: self.held.clone(), served_at_once: self.served_at_once, last_told: None }
    }
}

impl Ticket {
    /// Waits for a place that differs from the last one returned; 1 is next. Returns `None` once the ticket is served.
    pub(super) async fn next_place(&mut self) -> Option<usize> {
        let place_in = |held: &[u64]| {
            let ahead = held.iter().take_while(|&&number| number != self.number).count();
            ahead.checked_sub(self.served_at_once).map(|waiting_ahead| waiting_ahead + 1)
        };
        let mut changes = self.held.subscribe();
        let held = changes.wait_for(|held| place_in(held).is_none_or(|place| Some(place) != self.last_told)).await;
        self.last_told = place_in(&held.ok()?);
        self.last_told
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.held.send_modify(|held| held.retain(|&number| number != self.number));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn each_ticket_hears_its_place_until_it_is_served() {
        let line = WaitingLine::new(1);
        let [mut first, second, mut third] = [(); 3].map(|()| line.join());
        assert_eq!(first.next_place().now_or_never(), Some(None));
        assert_eq!(third.next_place().now_or_never(), Some(Some(2)));
        assert_eq!(third.next_place().now_or_never(), None, "nothing has changed");
        drop(second);
        assert_eq!(third.next_place().now_or_never(), Some(Some(1)));
        drop(first);
        assert_eq!(third.next_place().now_or_never(), Some(None));
    }
}
