//! A piece's flat numbers, packed seven bits to a byte, so that a cell or a small heap takes one.
//! Zeros then fill the last word, and there is at least one of them.

pub type Word = [u8; 8];

#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub words: &'a [Word],
    pub hash: u32,
}

#[inline(always)]
pub fn pack_number(mut number: u64, mut put: impl FnMut(u8)) {
    while number >= 128 {
        put(number as u8 | 128);
        number >>= 7;
    }
    put(number as u8);
}

#[inline(always)]
pub fn unpack_number(mut next: impl FnMut() -> Option<u8>) -> Option<u64> {
    let (mut number, mut shift) = (0, 0);
    loop {
        let byte = next()?;
        (number, shift) = (number | u64::from(byte & 127) << shift, shift + 7);
        if byte < 128 {
            return Some(number);
        }
    }
}

/// Replaces `numbers` by those of a stored key, followed by some zeros.
pub fn unpack(words: &[u64], numbers: &mut Vec<u64>) {
    let mut bytes = words.iter().flat_map(|word| word.to_le_bytes());
    numbers.clear();
    numbers.extend(std::iter::from_fn(|| unpack_number(|| bytes.next())));
}

impl<'a> Key<'a> {
    /// `room` is only lent.
    #[inline]
    pub fn of(piece: &[u64], room: &'a mut Vec<u8>) -> Self {
        room.clear();
        for &number in piece {
            pack_number(number, |byte| room.push(byte));
        }
        room.extend([0; 8]);
        Self::new(room.as_chunks().0)
    }

    #[inline(always)]
    pub fn new(words: &'a [Word]) -> Self {
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut hash = 0;
        for &word in words {
            hash = mix(hash, u64::from_le_bytes(word));
        }
        Self { words, hash: (mix(hash, 0) >> 32) as u32 }
    }

    /// In wasm, comparing slices would go a byte at a time.
    #[inline(always)]
    pub fn is(self, words: &[u64]) -> bool {
        if words.len() != self.words.len() {
            return false;
        }
        let (mut place, mut differences) = (0, 0);
        while place < words.len() {
            differences |= words[place] ^ u64::from_le_bytes(self.words[place]);
            place += 1;
        }
        differences == 0
    }
}
