//! One table's file. Pages are read at first need and kept, and no file stays open or mapped, so
//! nothing that happens to it later can hurt the process.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::OnceLock;

use crate::folder::Folder;
use crate::header::{self, Extent, Header};
use crate::index::Index;
use crate::page::{PAGE, Page};
use crate::placement::Placement;
use crate::{Fault, Material, Problem, Value};

pub struct Table {
    path: PathBuf,
    /// The whole file, where there is none at that path to read.
    bytes: Option<Box<[u8]>>,
    index: Index,
    header: Header,
    pages: Box<[OnceLock<Page>]>,
    /// The first fault found. From then on the table answers nothing.
    fault: OnceLock<Fault>,
}

impl Table {
    pub fn open(folder: &Folder, material: Material) -> Result<Table, Problem> {
        let path = folder.file(material);
        let read = || {
            // Opening a pipe would wait forever.
            if !fs::metadata(&path)?.is_file() {
                return Err(Fault::NotATable);
            }
            let file = File::open(&path)?;
            header::read(BufReader::new(&file), file.metadata()?.len(), folder.rules, material)
        };
        let header = read().map_err(|fault| Problem { path: path.clone(), fault })?;
        Ok(Table::new(path, None, material, header))
    }

    pub fn from_bytes(folder: &Folder, material: Material, bytes: &[u8]) -> Result<Table, Problem> {
        let path = folder.file(material);
        match header::read(bytes, bytes.len() as u64, folder.rules, material) {
            Ok(header) => Ok(Table::new(path, Some(bytes.into()), material, header)),
            Err(fault) => Err(Problem { path, fault }),
        }
    }

    fn new(path: PathBuf, bytes: Option<Box<[u8]>>, material: Material, header: Header) -> Table {
        let pages = header.pages.iter().map(|_| OnceLock::new()).collect();
        Table { path, bytes, index: Index::new(material), header, pages, fault: OnceLock::new() }
    }

    #[inline]
    pub fn probe(&self, placement: &Placement) -> Option<Value> {
        if self.fault.get().is_some() {
            return None;
        }
        let at = self.index.of(placement);
        let number = at / PAGE;
        let page = self.pages[number].get().or_else(|| self.load(number))?;
        let entry = page.get(&self.header.alphabet, at % PAGE);
        entry
            .ok_or(Fault::Page(number))
            .map_err(|fault| self.fail(fault))
            .ok()
            .map(Value::from_entry)
    }

    /// Every entry, in the order of the index.
    pub fn unpack(&self) -> Result<Vec<u16>, Problem> {
        let mut entries = vec![0; self.index.len()];
        for (number, entries) in entries.chunks_mut(PAGE).enumerate() {
            let unpacked = self.read(number)?.unpack(&self.header.alphabet, entries);
            unpacked.ok_or_else(|| self.fail(Fault::Page(number)))?;
        }
        Ok(entries)
    }

    /// Tests every page's checksum.
    pub fn check(&self) -> Result<(), Problem> {
        (0..self.pages.len()).try_for_each(|number| self.read(number).map(drop))
    }

    pub fn bytes(&self) -> u64 {
        self.header.pages.last().map_or(0, |page| page.start + u64::from(page.len))
    }

    pub fn problem(&self) -> Option<Problem> {
        self.fault.get().map(|fault| Problem { path: self.path.clone(), fault: fault.clone() })
    }

    /// Takes the table out of use.
    #[cold]
    pub fn fail(&self, fault: Fault) -> Problem {
        Problem { path: self.path.clone(), fault: self.fault.get_or_init(|| fault).clone() }
    }

    #[cold]
    fn load(&self, number: usize) -> Option<&Page> {
        let page = self.read(number).ok()?;
        Some(self.pages[number].get_or_init(|| page))
    }

    fn read(&self, number: usize) -> Result<Page, Problem> {
        let Extent { start, len, checksum } = self.header.pages[number];
        let read = || {
            let bytes = match &self.bytes {
                Some(whole) => part(Cursor::new(whole), start, len)?,
                None => part(File::open(&self.path)?, start, len)?,
            };
            let sound = crc32fast::hash(&bytes) == checksum;
            sound.then(|| Page::new(&bytes)).ok_or(Fault::Page(number))
        };
        read().map_err(|fault| self.fail(fault))
    }
}

fn part(mut file: impl Read + Seek, start: u64, len: u32) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = vec![0; len as usize];
    file.read_exact(&mut bytes).map(|()| bytes)
}

#[cfg(test)]
mod tests {
    use kingme_rules::Rules;

    use super::*;
    use crate::pack::pack;

    #[test]
    fn any_entries_come_back_as_they_were_packed() {
        let data_dir = tempfile::tempdir().unwrap();
        let folder = Folder::new(data_dir.path(), Rules::Pool);
        folder.create().unwrap();
        let material = *Material::up_to(3).last().unwrap();
        let shapes: [fn(u64) -> u64; 3] =
            [|_| 0, |at| at * at % 1009, |at| at / 100 * 600 % 65_536];
        for shape in shapes {
            let entries: Vec<u16> = (0..material.positions()).map(|at| shape(at) as u16).collect();
            folder.store(material, &pack(Rules::Pool, material, &entries)).unwrap();
            assert_eq!(Table::open(&folder, material).unwrap().unpack().unwrap(), entries);
        }
    }
}
