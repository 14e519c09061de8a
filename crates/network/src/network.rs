use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::{array, fmt};

use crate::seal::{FileError, seal, unseal};
use crate::shape::{self, Block, LANES};

const KIND: &[u8; 4] = b"KMN1";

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
        let (weights, _) = unseal(KIND, bytes)?.as_chunks();
        if !shape::fits(weights.len()) {
            return Err(FileError::Damaged);
        }
        let block = |block: &[[u8; 2]]| Block(array::from_fn(|i| i16::from_le_bytes(block[i])));
        Ok(Network(weights.chunks(LANES).map(block).collect()))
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
        seal(KIND, self.0.iter().flat_map(|block| block.0).flat_map(i16::to_le_bytes))
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
