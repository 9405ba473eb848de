//! A subtraction set with no gap, whose values have a formula.

/// Takes from `least` to `most`. Values climb by one every `least` heaps, and start again from 0
/// every `least + most`. With `least` = 1 that is Bash's n mod (m + 1).
#[derive(Clone, Copy)]
pub struct Interval {
    pub least: u64,
    pub most: u64,
}

impl Interval {
    pub fn period(self) -> u64 {
        self.least + self.most
    }

    pub fn value(self, heap: u64) -> u64 {
        heap % self.period() / self.least
    }

    /// The options of `heap`, which span at most two periods, later one first. Each run is the
    /// start of its period, then its first and last remainder.
    pub fn options(self, heap: u64) -> impl Iterator<Item = (u64, u64, u64)> {
        let lowest = heap.saturating_sub(self.most);
        heap.checked_sub(self.least).into_iter().flat_map(move |highest| {
            let laps = (lowest / self.period()..=highest / self.period()).rev();
            laps.map(move |lap| lap * self.period())
                .map(move |lap| (lap, lowest.saturating_sub(lap), (highest - lap).min(self.period() - 1)))
        })
    }
}
