//! One search's line of play, with the options that wait to be valued along it.
//!
//! A piece on it holds no iterator. When some of its options are unsolved, they are stacked on it. A piece of numbers
//! stacks only a few and is listed afresh afterwards, which is cheap. Any other keeps the ids of all its options,
//! while there is room for them.

use super::compiled::Machine;
use super::interned::{Id, Interned, NOTHING};
use super::key::{Key, unpack};
use super::memo::{Home, Mark, Memo};
use crate::base::{Nimber, Seen, limits};
use crate::rules::Rule;

/// The options that a piece may stack at first. Stacking more each time keeps the repeated listing short.
const FIRST_BATCH: u64 = 64;
const MOST_KEPT: usize = 1 << 22;
/// Set in place of a batch, above where the piece's options start among those kept.
const KEPT: u64 = 1 << 32;

#[derive(Default)]
pub struct Line {
    /// For each piece, its numbers or else its id, and then its batch.
    words: Vec<u64>,
    /// The words for one piece.
    width: usize,
    /// For each part, its id above a bit that says whether it ends an option.
    kept: Vec<u32>,
    /// How long both were when the open piece was opened.
    opened: Extent,
    /// The open piece's flat numbers. One that is not only numbers must be unpacked first.
    pub piece: Vec<u64>,
    pub search: u32,
    /// A large piece counts as several, so that the limit also bounds memory.
    pub met: usize,
    /// That of the piece which left the line last.
    pub last_value: u32,
    seen: Seen,
}

#[derive(Clone, Copy, Default)]
pub struct Extent {
    words: usize,
    kept: usize,
}

impl Line {
    pub fn new(memo: &mut Memo, root: &[u64]) -> Self {
        let mut line =
            Self { width: memo.axes.unwrap_or(1) + 1, search: memo.new_search(), ..Self::default() };
        line.words.reserve(4 * line.width);
        match (memo.axes, memo.home(root)) {
            (None, Home::Record(id)) => line.stack(&[id.into()]),
            _ => line.stack(root),
        }
        line
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.width
    }

    #[inline(always)]
    pub fn is_too_wide(&self) -> bool {
        self.met > limits::SEARCH || self.words.len() > 2 * limits::SEARCH * self.width
    }

    #[inline(always)]
    fn stack(&mut self, words: &[u64]) {
        for &word in words {
            self.words.push(word);
        }
        self.words.push(FIRST_BATCH);
    }

    /// Those of the piece that ends at `end`, without its batch.
    #[inline(always)]
    fn words_at(&self, end: usize) -> &[u64] {
        &self.words[end - self.width..end - 1]
    }

    #[inline(always)]
    fn home_at(&self, memo: &mut Memo, end: usize) -> Home {
        let words = self.words_at(end);
        if memo.axes.is_some() { memo.home(words) } else { Home::Record(words[0] as Id) }
    }

    /// Opens the last piece that is still unsolved. Gives false if there is none.
    pub fn open_next(&mut self, memo: &mut Memo) -> bool {
        while let Some(&batch) = self.words.last() {
            let (end, home) = (self.words.len(), self.home_at(memo, self.words.len()));
            if batch >= KEPT {
                let mex = self.take_kept(memo, (batch - KEPT) as usize);
                memo.set(home, Mark::Solved(memo.value_for(mex)));
            }
            let mark = memo.mark(home);
            if let Mark::Solved(value) = mark {
                self.last_value = value;
                self.words.truncate(end - self.width);
                continue;
            }
            self.opened = self.extent();
            if memo.axes.is_some() {
                self.piece.clear();
                self.words[end - self.width..end - 1].iter().for_each(|&word| self.piece.push(word));
                let is_new = mark != Mark::Open(self.search);
                (self.met, memo.met) = (self.met + usize::from(is_new), memo.met + u64::from(is_new));
            }
            memo.set(home, Mark::Open(self.search));
            return true;
        }
        false
    }

    /// That of the open piece, unless it is only numbers.
    #[inline(always)]
    pub fn open_key<'a>(&self, memo: &'a Memo) -> Option<&'a [u64]> {
        memo.axes.is_none().then(|| memo.others.words(self.words_at(self.opened.words)[0] as Id))
    }

    /// Makes `piece` the open piece. Compiled code reads the key, and so is spared this.
    pub fn unpack(&mut self, memo: &Memo, rule: &Rule) {
        if let Some(key) = self.open_key(memo) {
            unpack(key, &mut self.piece);
            let length = rule.shape.parts(&self.piece).next().map_or(0, <[u64]>::len);
            self.piece.truncate(length);
        }
    }

    /// The mex of the options that were kept from `start` on, all of which are now solved.
    fn take_kept(&mut self, memo: &Memo, start: usize) -> u32 {
        let mut value = 0;
        self.seen.clear();
        for &part in &self.kept[start..] {
            let Mark::Solved(worth) = memo.mark(Home::Record(part >> 1)) else {
                unreachable!("what was stacked on a piece is solved before it")
            };
            value ^= u64::from(worth);
            if part & 1 == 1 {
                self.seen.insert(Nimber(std::mem::take(&mut value)));
            }
        }
        self.kept.truncate(start);
        self.seen.mex().get() as u32
    }

    /// The value of a part of an option, or `None` if play has returned to it. An unsolved one is stacked, and gives 0.
    #[inline]
    pub fn look_up(&mut self, memo: &mut Memo, part: &[u64]) -> Option<u32> {
        if memo.axes.is_none() {
            let id = self.intern(&mut memo.others, Key::of(part, &mut memo.room));
            return self.look_up_id(memo, id, false);
        }
        let home = memo.home(part);
        self.value_or_stack(memo.mark(home), part)
    }

    /// The id of a part that is not only numbers.
    #[inline(always)]
    pub fn intern(&mut self, others: &mut Interned, key: Key) -> Id {
        let (id, is_new) = others.intern(key);
        if is_new {
            self.met += 1 + key.words.len() / 2;
        }
        id
    }

    /// The same as [`Self::look_up`] for such a part.
    #[inline(always)]
    pub fn look_up_id(&mut self, memo: &Memo, id: Id, ends_option: bool) -> Option<u32> {
        if self.kept.len() < MOST_KEPT {
            self.kept.push(id << 1 | u32::from(ends_option));
        }
        self.value_or_stack(memo.mark(Home::Record(id)), &[id.into()])
    }

    #[inline(always)]
    fn value_or_stack(&mut self, mark: Mark, words: &[u64]) -> Option<u32> {
        match mark {
            Mark::Solved(value) => return Some(value),
            Mark::Open(search) if search == self.search => return None,
            _ => self.stack(words),
        }
        Some(0)
    }

    /// Says that an option's parts have all been looked up. Gives whether the listing can stop.
    #[inline(always)]
    pub fn end_option(&mut self, memo: &Memo) -> bool {
        if memo.axes.is_none() {
            self.look_up_id(memo, NOTHING, true);
        }
        self.has_enough(memo)
    }

    /// Whether the listing can stop between two options.
    #[inline(always)]
    pub fn has_enough(&self, memo: &Memo) -> bool {
        let stacked = self.words.len() - self.opened.words;
        let is_full =
            !self.keeps_all(memo) && stacked >= self.words[self.opened.words - 1] as usize * self.width;
        is_full || stacked > 0 && self.is_too_wide()
    }

    #[inline(always)]
    fn keeps_all(&self, memo: &Memo) -> bool {
        memo.axes.is_none() && self.kept.len() < MOST_KEPT && !self.is_too_wide()
    }

    #[inline(always)]
    pub fn extent(&self) -> Extent {
        Extent { words: self.words.len(), kept: self.kept.len() }
    }

    /// Forgets the look-ups since then.
    #[inline(always)]
    pub fn cut_back(&mut self, to: Extent) {
        self.words.truncate(to.words);
        self.kept.truncate(to.kept);
    }

    /// Ends the listing of the open piece. `mex` gives its value, unless an option was stacked.
    pub fn close(&mut self, memo: &mut Memo, mex: u32) {
        let (Extent { words: end, kept }, width) = (self.opened, self.width);
        let count = (self.words.len() - end) / width;
        if count == 0 {
            let home = self.home_at(memo, end);
            self.last_value = memo.value_for(mex);
            memo.set(home, Mark::Solved(self.last_value));
            return self.cut_back(Extent { words: end - width, kept });
        } else if self.keeps_all(memo) {
            self.words[end - 1] = KEPT + kept as u64;
            return;
        }
        self.kept.truncate(kept);
        self.words[end - 1] = (4 * self.words[end - 1]).min(limits::SEARCH as u64);
        // The furthest option is taken first, since the nearer ones then tend to need only one listing.
        let size = |end| self.words_at(end).iter().sum::<u64>();
        if size(end + width).abs_diff(size(end)) >= size(self.words.len()).abs_diff(size(end)) {
            for one in 0..count / 2 {
                let (low, high) = (end + one * width, end + (count - 1 - one) * width);
                (0..width - 1).for_each(|word| self.words.swap(low + word, high + word));
            }
        }
    }

    /// Goes on by compiled code until about `fuel` is spent. Gives the fuel spent, and false if it has left a piece
    /// open for the interpreter.
    #[inline(never)]
    pub fn follow(&mut self, machine: &mut Machine, memo: &mut Memo, fuel: u64) -> (u64, bool) {
        let mut spent = 0;
        while spent < fuel && !self.is_too_wide() && (spent == 0 || self.open_next(memo)) {
            let (mex, work) = machine.list(memo, self);
            spent += work;
            let Some(mex) = mex else {
                self.cut_back(self.opened);
                return (spent, false);
            };
            self.close(memo, mex);
        }
        (spent, true)
    }
}
