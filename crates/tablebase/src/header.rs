//! The start of a table's file. `docs/tablebases.md` gives the layout.

use std::io::Read;

use kingme_rules::Rules;

use crate::huffman::Code;
use crate::page::{Alphabet, PAGE, Run};
use crate::{Fault, Material};

const MAGIC: [u8; 8] = *b"KINGMETB";
const VERSION: u32 = 1;

/// Where a page lies in the file, and its checksum.
pub struct Extent {
    pub start: u64,
    pub len: u32,
    pub checksum: u32,
}

pub struct Header {
    pub alphabet: Alphabet,
    pub pages: Vec<Extent>,
}

/// `symbols` has each run with the length of its code.
pub fn write(
    rules: Rules,
    material: Material,
    symbols: &[(Run, u8)],
    pages: &[Vec<u8>],
) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend(VERSION.to_le_bytes());
    bytes.extend(rules_field(rules));
    bytes.extend(material_field(material));
    bytes.extend((symbols.len() as u32).to_le_bytes());
    for &(run, code_len) in symbols {
        bytes.extend(run.entry.to_le_bytes());
        bytes.extend([run.len, code_len]);
    }
    for page in pages {
        bytes.extend((page.len() as u32).to_le_bytes());
        bytes.extend(crc32fast::hash(page).to_le_bytes());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Reads the header of a file of `size` bytes, which must hold this table.
pub fn read(file: impl Read, size: u64, rules: Rules, material: Material) -> Result<Header, Fault> {
    let mut fields = Fields { file, read: Vec::new() };
    if fields.next()? != MAGIC {
        return Err(Fault::NotATable);
    }
    let version = fields.number()?;
    if version != VERSION {
        return Err(Fault::Version(version));
    }
    let named = fields.next()?;
    if named != rules_field(rules) {
        let known = Rules::ALL.into_iter().find(|&other| rules_field(other) == named);
        return Err(known.map_or(Fault::Header, Fault::OtherRules));
    }
    if fields.next()? != material_field(material) {
        return Err(Fault::OtherMaterial);
    }

    let (mut runs, mut lengths) = (Vec::new(), Vec::new());
    for _ in 0..fields.number()? {
        let [low, high, len, code_len] = fields.next()?;
        runs.push(Run { entry: u16::from_le_bytes([low, high]), len });
        lengths.push(code_len);
    }
    let page_count = material.positions().div_ceil(PAGE as u64);
    let mut start = fields.read.len() as u64 + 8 * page_count + 4;
    let mut pages = Vec::new();
    for _ in 0..page_count {
        let (len, checksum) = (fields.number()?, fields.number()?);
        pages.push(Extent { start, len, checksum });
        start += u64::from(len);
    }

    if crc32fast::hash(&fields.read) != fields.number()? {
        return Err(Fault::Header);
    }
    if start != size {
        return Err(Fault::Length);
    }
    let code = Code::new(&lengths).ok_or(Fault::Header)?;
    Ok(Header { alphabet: Alphabet { runs, code }, pages })
}

fn rules_field(rules: Rules) -> [u8; 16] {
    std::array::from_fn(|at| rules.name().as_bytes().get(at).copied().unwrap_or(0))
}

fn material_field(Material { mover, other }: Material) -> [u8; 4] {
    [mover.men, mover.kings, other.men, other.kings].map(|count| count as u8)
}

/// Reads field after field, and keeps their bytes for the checksum.
struct Fields<R> {
    file: R,
    read: Vec<u8>,
}

impl<R: Read> Fields<R> {
    fn next<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let mut field = [0; N];
        self.file.read_exact(&mut field)?;
        self.read.extend(field);
        Ok(field)
    }

    fn number(&mut self) -> Result<u32, Fault> {
        self.next().map(u32::from_le_bytes)
    }
}
