//! SplitMix64. A library's generator could change its stream, and every link with it.

pub struct Dice(pub u64);

impl Dice {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Both ends are included.
    pub fn between(&mut self, least: u64, most: u64) -> u64 {
        least + self.next() % (most - least + 1)
    }

    pub fn one_in(&mut self, chances: u64) -> bool {
        self.between(1, chances) == 1
    }

    /// Removes an item at random.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.remove(self.between(0, items.len() as u64 - 1) as usize)
    }

    /// `count` different numbers, ascending.
    pub fn distinct(&mut self, count: u64, least: u64, most: u64) -> Vec<u64> {
        let mut numbers: Vec<_> = (least..=most).collect();
        while numbers.len() as u64 > count {
            self.draw(&mut numbers);
        }
        numbers
    }
}
