use kingme_rules::Position;

use crate::FileError;
use crate::inputs::Board;
use crate::seal::{seal, unseal};

const KIND: &[u8; 4] = b"KMS1";

/// A position, and what the network should learn to say of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub(super) board: Board,
    pub(super) target: f32,
}

impl Sample {
    /// `target` is an [`expectation`](crate::expectation) for the side to move.
    pub fn new(position: &Position, target: f32) -> Sample {
        Sample { board: Board::of(position), target }
    }

    /// Samples as a file, of 16 bytes for each.
    pub fn encode(samples: &[Sample]) -> Vec<u8> {
        let words = |&Sample { board, target }: &Sample| {
            [board.ours, board.theirs, board.kings, target.to_bits()]
        };
        seal(KIND, samples.iter().flat_map(words).flat_map(u32::to_le_bytes))
    }

    /// Reads what [`encode`](Sample::encode) wrote.
    pub fn decode(bytes: &[u8]) -> Result<Vec<Sample>, FileError> {
        let sample = |words: &[[u8; 4]; 4]| {
            let [ours, theirs, kings, target] = words.map(u32::from_le_bytes);
            Sample { board: Board { ours, theirs, kings }, target: f32::from_bits(target) }
        };
        Ok(unseal(KIND, bytes)?.as_chunks().0.as_chunks().0.iter().map(sample).collect())
    }
}
