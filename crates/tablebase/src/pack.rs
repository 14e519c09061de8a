//! Turns a table's entries into the bytes of its file.

use kingme_rules::Rules;
use rayon::prelude::*;

use crate::huffman::{self, Code};
use crate::page::{BLOCK, PAGE, Run};
use crate::{Material, header};

pub fn pack(rules: Rules, material: Material, entries: &[u16]) -> Vec<u8> {
    let highest = entries.iter().copied().max().unwrap_or(0);
    let mut counts = vec![0; (usize::from(highest) + 1) * BLOCK];
    for key in entries.chunks(BLOCK).flat_map(run_keys) {
        counts[key] += 1;
    }
    let keys: Vec<usize> = (0..counts.len()).filter(|&key| counts[key] > 0).collect();
    let lengths = huffman::lengths(&keys.iter().map(|&key| counts[key]).collect::<Vec<_>>());
    let mut symbols: Vec<(u8, usize)> = lengths.into_iter().zip(keys).collect();
    symbols.sort_unstable();

    let lengths: Vec<u8> = symbols.iter().map(|&(len, _)| len).collect();
    let code = Code::new(&lengths).expect("Huffman's lengths make a code");
    let mut words = vec![(0, 0); counts.len()];
    for (symbol, &(len, key)) in symbols.iter().enumerate() {
        words[key] = (code.encode(symbol, len.into()), len);
    }

    let pages: Vec<Vec<u8>> =
        entries.par_chunks(PAGE).map(|page| pack_page(page, &words)).collect();
    let symbols: Vec<(Run, u8)> = symbols.iter().map(|&(len, key)| (run_of(key), len)).collect();
    let mut file = header::write(rules, material, &symbols, &pages);
    file.extend(pages.iter().flatten());
    file
}

/// A block's runs, each as a small number.
fn run_keys(block: &[u16]) -> impl Iterator<Item = usize> {
    block.chunk_by(u16::eq).map(|run| usize::from(run[0]) * BLOCK + run.len() - 1)
}

fn run_of(key: usize) -> Run {
    Run { entry: (key / BLOCK) as u16, len: (key % BLOCK + 1) as u8 }
}

/// `words` has the bits of each run's code, and their number.
fn pack_page(entries: &[u16], words: &[(u64, u8)]) -> Vec<u8> {
    let (mut offsets, mut bytes) = ([[0; 2]; PAGE / BLOCK], Vec::new());
    for (block, offset) in entries.chunks(BLOCK).zip(&mut offsets) {
        *offset = (bytes.len() as u16).to_le_bytes();
        let (mut bits, mut pending) = (0, 0);
        for (word, len) in run_keys(block).map(|key| words[key]) {
            (bits, pending) = (bits << len | word, pending + len);
            while pending >= 8 {
                pending -= 8;
                bytes.push((bits >> pending) as u8);
            }
        }
        if pending > 0 {
            bytes.push((bits << (8 - pending)) as u8);
        }
    }
    [offsets.as_flattened(), &bytes].concat()
}
