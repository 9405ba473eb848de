//! Pieces of any shape, each packed and stored once beside its mark.
//!
//! A general map would allocate for every piece. Here a look-up touches memory twice and allocates nothing.

use super::{key::Key, memo::Mark};
use std::hint::black_box;

/// Where a piece's record starts.
pub type Id = u32;
/// What an option of no parts leaves. It is solved, with the value 0.
pub const NOTHING: Id = 0;

pub struct Interned {
    /// For each piece, a word with its key's length above its mark, and then the key.
    records: Vec<u64>,
    /// A hash above an id, or 0. Their number is a power of two, and at most half are taken.
    slots: Vec<u64>,
    pub count: usize,
}

impl Default for Interned {
    fn default() -> Self {
        Self { records: vec![Mark::Solved(0).pack().into()], slots: vec![0; 16], count: 0 }
    }
}

impl Interned {
    pub fn bytes(&self) -> usize {
        8 * (self.records.capacity() + self.slots.len())
    }

    #[inline(always)]
    fn first_slot(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn words(&self, id: Id) -> &[u64] {
        &self.records[id as usize + 1..][..(self.records[id as usize] >> 32) as usize]
    }

    /// Brings what looking these up will read into the processor's cache. In loops this short the waits for memory
    /// overlap, and one by one they are most of a look-up's time.
    #[inline(always)]
    pub fn warm(&self, hashes: &[u32]) {
        let mut sum = 0;
        for &hash in hashes {
            sum ^= self.slots[self.first_slot(hash)];
        }
        for &hash in hashes {
            sum ^= self.records[self.slots[self.first_slot(hash)] as Id as usize];
        }
        black_box(sum);
    }

    /// The piece's id, or else the slot for it.
    #[inline(always)]
    pub fn find(&self, key: Key) -> Result<Id, usize> {
        let mut at = self.first_slot(key.hash);
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                return Err(at);
            }
            if (slot >> 32) as u32 == key.hash && key.is(self.words(slot as Id)) {
                return Ok(slot as Id);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    /// The piece's id, and whether it is new.
    #[inline(always)]
    pub fn intern(&mut self, key: Key) -> (Id, bool) {
        match self.find(key) {
            Ok(id) => (id, false),
            Err(at) => (self.add(key, at), true),
        }
    }

    #[inline(never)]
    fn add(&mut self, Key { words, hash }: Key, at: usize) -> Id {
        let id = self.records.len() as Id;
        self.records.push((words.len() as u64) << 32);
        for &word in words {
            self.records.push(u64::from_le_bytes(word));
        }
        self.slots[at] = u64::from(hash) << 32 | u64::from(id);
        self.count += 1;
        if 2 * self.count > self.slots.len() {
            let larger = vec![0; 2 * self.slots.len()];
            for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&slot| slot != 0) {
                let mut at = self.first_slot((slot >> 32) as u32);
                while self.slots[at] != 0 {
                    at = (at + 1) & (self.slots.len() - 1);
                }
                self.slots[at] = slot;
            }
        }
        id
    }

    #[inline(always)]
    pub fn mark(&self, id: Id) -> u32 {
        self.records[id as usize] as u32
    }

    #[inline(always)]
    pub fn set_mark(&mut self, id: Id, mark: u32) {
        let head = &mut self.records[id as usize];
        *head = *head >> 32 << 32 | u64::from(mark);
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.slots.iter().filter(|&&slot| slot != 0).map(|&slot| slot as Id)
    }
}
