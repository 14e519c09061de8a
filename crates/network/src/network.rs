use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::seal::{FileError, seal, unseal};
use crate::shape::{self, Block};

/// All the low bytes, then all the high ones, of weights with their sign in the lowest bit. That
/// compresses a fifth better than the first version, which has each weight whole.
const KIND: &[u8; 4] = b"KMN2";
const FIRST_KIND: &[u8; 4] = b"KMN1";

/// A row's weights are in units of 2^-9, and a head's of 2^-10.
pub(crate) const ROW_BITS: u32 = 9;
pub(crate) const HEAD_BITS: u32 = 10;

/// A trained network. Its weights are integers, so it gives the same scores on every CPU. Clones
/// share them.
// The blocks of each two products are interleaved, since one instruction multiplies and adds a pair.
#[derive(Clone, PartialEq)]
pub struct Network(pub(crate) Arc<[Block<i16>]>);

impl Network {
    /// Reads what [`to_bytes`](Network::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, FileError> {
        let weights: Vec<i16> = if bytes.starts_with(FIRST_KIND) {
            unseal(FIRST_KIND, bytes)?
                .as_chunks()
                .0
                .iter()
                .map(|&it| i16::from_le_bytes(it))
                .collect()
        } else {
            let body = unseal(KIND, bytes)?;
            let (low, high) = body.split_at(body.len() / 2);
            let folded = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
            folded.map(|it| (it >> 1).cast_signed() ^ -(it & 1).cast_signed()).collect()
        };
        if !shape::fits(weights.len()) {
            return Err(FileError::Damaged);
        }
        Ok(Network(weights.as_chunks().0.iter().map(|&block| Block(block)).collect()))
    }

    /// Reads such a file.
    pub fn read(path: &Path) -> io::Result<Network> {
        /// Far more than a network has, and little enough to refuse any other file quickly.
        const MOST_BYTES: u64 = 8 << 20;
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes).map_err(io::Error::other)
    }

    /// The network as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let folded =
            self.0.iter().flat_map(|block| block.0).map(|it| (it << 1 ^ it >> 15).to_le_bytes());
        seal(KIND, folded.clone().map(|[low, _]| low).chain(folded.map(|[_, high]| high)))
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::{BLOCKS, LANES};

    #[test]
    fn both_versions_of_the_file_hold_any_weights() {
        let weights =
            [i16::MIN, -256, -1, 0, 1, 255, i16::MAX].into_iter().cycle().take(BLOCKS * LANES);
        let first = seal(FIRST_KIND, weights.clone().flat_map(i16::to_le_bytes));
        let network = Network::from_bytes(&first).unwrap();
        assert!(network.0.iter().flat_map(|block| block.0).eq(weights));
        assert!(network.to_bytes().starts_with(KIND));
        assert_eq!(Network::from_bytes(&network.to_bytes()).unwrap(), network);
    }
}
