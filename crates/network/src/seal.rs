//! What wraps a file's contents: four letters for its kind and version, and a checksum.

/// Why bytes are not the file that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// They are something else, or of a format that this version does not know.
    #[error("it is another kind of file")]
    Foreign,
    /// They were cut short or changed.
    #[error("it is damaged")]
    Damaged,
}

pub(crate) fn seal(kind: &[u8; 4], contents: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut bytes: Vec<u8> = kind.iter().copied().chain(contents).collect();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(crate) fn unseal<'a>(kind: &[u8; 4], bytes: &'a [u8]) -> Result<&'a [u8], FileError> {
    let rest = bytes.strip_prefix(kind).ok_or(FileError::Foreign)?;
    let (contents, sum) = rest.split_last_chunk().ok_or(FileError::Damaged)?;
    let whole = crc32fast::hash(&bytes[..bytes.len() - sum.len()]) == u32::from_le_bytes(*sum);
    if whole { Ok(contents) } else { Err(FileError::Damaged) }
}

/// Tells one file of a network or of samples from another, by the checksum that it ends with.
#[cfg(feature = "learn")]
pub fn fingerprint(file: &[u8]) -> String {
    file.iter().rev().take(4).map(|byte| format!("{byte:02x}")).collect()
}
