//! A table as a file. `docs/formats.md` describes it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crc32fast::Hasher;
use ur_rules::Rules;

use crate::{Index, OutOfMemory, Store, Table, same_game, try_filled};

const MAGIC: [u8; 8] = *b"URTABLE\n";
const VERSION: u16 = 1;
/// Values are read and written so many at a time.
const PIECE: usize = 1 << 21;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    #[error("it is not an Ur table")]
    NotATable,
    #[error("it is in format {0}, and this version reads format {VERSION}")]
    Version(u16),
    #[error("it is cut off")]
    CutOff,
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    #[error("it was solved for {found}, not for {wanted}")]
    WrongRules { found: String, wanted: String },
    #[error("there is not enough free memory to open it")]
    OutOfMemory,
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for TableError {
    fn from(error: io::Error) -> TableError {
        if error.kind() == io::ErrorKind::UnexpectedEof {
            TableError::CutOff
        } else {
            TableError::Io(error)
        }
    }
}

/// What comes before a table's values.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    rules: String,
    start: f32,
    values_checksum: u32,
}

impl Header {
    pub fn read(file: &mut impl Read) -> Result<Header, TableError> {
        fn field<const BYTES: usize>(file: &mut impl Read) -> io::Result<[u8; BYTES]> {
            let mut bytes = [0; BYTES];
            file.read_exact(&mut bytes).map(|()| bytes)
        }
        if field(file)? != MAGIC {
            return Err(TableError::NotATable);
        }
        match u16::from_le_bytes(field(file)?) {
            VERSION => (),
            other => return Err(TableError::Version(other)),
        }
        let mut rules = vec![0; field::<1>(file)?[0].into()];
        file.read_exact(&mut rules)?;
        let rules = String::from_utf8_lossy(&rules).into_owned();
        let header = Header {
            rules,
            start: f32::from_le_bytes(field(file)?),
            values_checksum: u32::from_le_bytes(field(file)?),
        };
        if header.to_bytes().ends_with(&field::<4>(file)?) {
            Ok(header)
        } else {
            Err(TableError::Damaged("its header fails its checksum"))
        }
    }

    /// Where in the file the values start.
    pub fn length(&self) -> u64 {
        self.to_bytes().len() as u64
    }

    fn to_bytes(&self) -> Vec<u8> {
        let Header {
            rules,
            start,
            values_checksum,
        } = self;
        let fields: [&[u8]; 6] = [
            &MAGIC,
            &VERSION.to_le_bytes(),
            &[rules.len() as u8],
            rules.as_bytes(),
            &start.to_le_bytes(),
            &values_checksum.to_le_bytes(),
        ];
        let mut bytes = fields.concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    fn index_for(&self, wanted: &Rules) -> Result<Index, TableError> {
        let found: Rules = self
            .rules
            .parse()
            .map_err(|_| TableError::Damaged("it names no known rules"))?;
        if found == same_game(wanted) {
            Ok(Index::new(&found))
        } else {
            Err(TableError::WrongRules {
                found: found.to_string(),
                wanted: wanted.to_string(),
            })
        }
    }

    /// Reads the values to the end of the file, a piece at a time, and checks them.
    fn read_values(
        &self,
        file: &mut impl Read,
        count: u64,
        mut take: impl FnMut(usize, &[u8]),
    ) -> Result<(), TableError> {
        let (mut checksum, mut buffer) =
            (Hasher::new(), vec![0; 2 * count.min(PIECE as u64) as usize]);
        for first in (0..count).step_by(PIECE) {
            let piece = &mut buffer[..2 * (count - first).min(PIECE as u64) as usize];
            file.read_exact(piece)?;
            checksum.update(piece);
            take(first as usize, piece);
        }
        match (
            file.read(&mut [0])?,
            checksum.finalize() == self.values_checksum,
        ) {
            (0, true) => Ok(()),
            (0, false) => Err(TableError::Damaged("its values fail their checksum")),
            _ => Err(TableError::Damaged("it goes on after its last value")),
        }
    }
}

impl Table {
    pub fn write(&self, file: &mut impl Write) -> io::Result<()> {
        let pieces = || {
            self.values.chunks(PIECE).map(|piece| {
                piece
                    .iter()
                    .flat_map(|value| value.to_le_bytes())
                    .collect::<Vec<_>>()
            })
        };
        let mut checksum = Hasher::new();
        pieces().for_each(|piece| checksum.update(&piece));
        let header = Header {
            rules: self.index.rules().to_string(),
            start: self.start,
            values_checksum: checksum.finalize(),
        };
        file.write_all(&header.to_bytes())?;
        pieces().try_for_each(|piece| file.write_all(&piece))
    }

    /// [`Table::read`] from a file on disk.
    pub fn load(path: &Path, rules: &Rules) -> Result<Table, TableError> {
        Table::read(&mut File::open(path)?, rules)
    }

    /// Reads a whole table into memory, if it is sound and is for these rules.
    pub fn read(file: &mut impl Read, rules: &Rules) -> Result<Table, TableError> {
        let header = Header::read(file)?;
        let index = header.index_for(rules)?;
        let mut values =
            try_filled(index.positions(), 0).map_err(|OutOfMemory| TableError::OutOfMemory)?;
        header.read_values(file, index.positions(), |first, piece| {
            let read = piece
                .as_chunks()
                .0
                .iter()
                .map(|&bytes| u16::from_le_bytes(bytes));
            values[first..]
                .iter_mut()
                .zip(read)
                .for_each(|(value, read)| *value = read);
        })?;
        Ok(Table {
            index,
            start: header.start,
            values,
        })
    }
}

impl<S: Store> Table<S> {
    /// Checks the rest of a file whose `header` has been read, but leaves its values where `store` will find them.
    pub fn open(
        header: &Header,
        rest: &mut impl Read,
        rules: &Rules,
        store: S,
    ) -> Result<Table<S>, TableError> {
        let index = header.index_for(rules)?;
        header.read_values(rest, index.positions(), |_, _| ())?;
        Ok(Table {
            index,
            start: header.start,
            values: store,
        })
    }
}
