//! A page is what is read from the disk and checked at one time. It stays packed in memory: its
//! blocks are short enough for a probe to decode its way to any entry.

use std::hint::black_box;
use std::iter;

use crate::huffman::Code;

/// The entries in a block.
pub const BLOCK: usize = 64;
/// The entries in a page. Even at 32 bits each, a block's offset fits 16 bits.
pub const PAGE: usize = 256 * BLOCK;
/// The bytes that a page's offsets take.
const OFFSETS: usize = 2 * PAGE / BLOCK;

/// Equal entries side by side, within one block.
#[derive(Clone, Copy)]
pub struct Run {
    pub entry: u16,
    pub len: u8,
}

/// The runs that a table uses, and their codes.
pub struct Alphabet {
    pub runs: Vec<Run>,
    pub code: Code,
}

/// Each block's offset, then the blocks, then room to read a window at the very end.
pub struct Page(Box<[u8]>);

impl Page {
    pub fn new(bytes: &[u8]) -> Page {
        Page([bytes, &[0; 8]].concat().into())
    }

    /// An entry, or `None` if the page makes no sense.
    #[inline]
    pub fn get(&self, alphabet: &Alphabet, at: usize) -> Option<u16> {
        // A probe mostly waits for memory. Touching where the block should roughly be lets the wait
        // for it overlap the wait for its offset.
        let guess = OFFSETS + self.0.len().saturating_sub(OFFSETS) * at / PAGE;
        black_box(self.0.get(guess).copied());
        let mut end = 0;
        let run = self.runs(alphabet, at / BLOCK)?.find(|run| {
            end += usize::from(run.len);
            end > at % BLOCK
        });
        Some(run?.entry)
    }

    /// Decodes the whole page into `entries`, which is as long as it is.
    pub fn unpack(&self, alphabet: &Alphabet, entries: &mut [u16]) -> Option<()> {
        for (block, mut rest) in entries.chunks_mut(BLOCK).enumerate() {
            let mut runs = self.runs(alphabet, block)?;
            while !rest.is_empty() {
                let run = runs.next()?;
                rest.split_off_mut(..usize::from(run.len))?.fill(run.entry);
            }
        }
        Some(())
    }

    /// The runs from a block's start. They do not stop at its end.
    #[inline]
    fn runs(&self, alphabet: &Alphabet, block: usize) -> Option<impl Iterator<Item = Run>> {
        let offset = u16::from_le_bytes(*self.0.get(2 * block..)?.first_chunk()?);
        let mut bit = 8 * (OFFSETS + usize::from(offset));
        Some(iter::from_fn(move || {
            let bits = u64::from_be_bytes(*self.0.get(bit / 8..)?.first_chunk()?) << (bit % 8);
            let (symbol, len) = alphabet.code.decode((bits >> 32) as u32)?;
            bit += len;
            alphabet.runs.get(symbol).copied()
        }))
    }
}
