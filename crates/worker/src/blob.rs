//! A `Blob` as a file. The browser keeps it on disk, so a stored table costs the worker no memory.

use std::cell::RefCell;
use std::rc::Rc;
use std::{fmt, io};

use js_sys::{Array, Uint8Array};
use ur_messages::WorkerError;
use ur_solver::Store;
use wasm_bindgen::JsValue;
use web_sys::{Blob, FileReaderSync};

use crate::browser::{report_progress, storage_error};

/// Reads a blob from start to end, and reports how far it has come.
pub struct BlobReader<'a> {
    reader: FileReaderSync,
    blob: &'a Blob,
    offset: u64,
}

impl<'a> BlobReader<'a> {
    pub fn new(blob: &'a Blob) -> Result<Self, WorkerError> {
        Ok(BlobReader {
            reader: FileReaderSync::new().map_err(storage_error)?,
            blob,
            offset: 0,
        })
    }
}

impl io::Read for BlobReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = read_at(&self.reader, self.blob, self.offset, buffer).map_err(wrap_thrown)?;
        self.offset += count as u64;
        let share = self.offset as f64 / self.blob.size().max(1.0);
        report_progress(share as f32);
        Ok(count)
    }
}

/// A table's values, read one at a time. Clones share their blob.
#[derive(Clone)]
pub struct BlobValues {
    reader: FileReaderSync,
    blob: Rc<RefCell<Blob>>,
    /// Where in the blob the first value is.
    start: u64,
}

impl BlobValues {
    pub fn new(blob: Blob, start: u64) -> Result<BlobValues, WorkerError> {
        Ok(BlobValues {
            reader: FileReaderSync::new().map_err(storage_error)?,
            blob: Rc::new(RefCell::new(blob)),
            start,
        })
    }

    /// Reads from another copy of the same file from now on.
    pub fn replace_blob(&self, blob: Blob) {
        self.blob.replace(blob);
    }
}

impl Store for BlobValues {
    fn value(&self, number: u64) -> u16 {
        let mut bytes = [0; 2];
        let offset = self.start + 2 * number;
        // If the browser has dropped the blob, the page restarts the worker, which then finds no table.
        read_at(&self.reader, &self.blob.borrow(), offset, &mut bytes)
            .expect("the stored table has gone");
        u16::from_le_bytes(bytes)
    }
}

/// Hands each write to the browser at once, so that the worker never holds a second copy of a table.
#[derive(Default)]
pub struct BlobWriter {
    pieces: Array,
}

impl BlobWriter {
    pub fn finish(self) -> Result<Blob, WorkerError> {
        Blob::new_with_blob_sequence(&self.pieces).map_err(storage_error)
    }
}

impl io::Write for BlobWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let arrays = Array::of1(&Uint8Array::from(bytes));
        let piece = Blob::new_with_u8_array_sequence(&arrays).map_err(wrap_thrown)?;
        self.pieces.push(&piece);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Fills as much of `buffer` as the blob has from `offset` on, and says how much that was.
fn read_at(
    reader: &FileReaderSync,
    blob: &Blob,
    offset: u64,
    buffer: &mut [u8],
) -> Result<usize, JsValue> {
    let end = offset + buffer.len() as u64;
    let slice = blob.slice_with_f64_and_f64(offset as f64, end as f64)?;
    let bytes = Uint8Array::new(&reader.read_as_array_buffer(&slice)?.into());
    let count = bytes.length() as usize;
    bytes.copy_to(&mut buffer[..count]);
    Ok(count)
}

/// Carries a [`WorkerError`] through the solver, inside an [`io::Error`].
#[derive(Debug)]
struct Wrapped(WorkerError);

impl fmt::Display for Wrapped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl std::error::Error for Wrapped {}

fn wrap_thrown(thrown: JsValue) -> io::Error {
    io::Error::other(Wrapped(storage_error(thrown)))
}

/// Why a [`BlobReader`] or a [`BlobWriter`] failed.
pub fn io_error(error: io::Error) -> WorkerError {
    match error.downcast() {
        Ok(Wrapped(error)) => error,
        Err(_) => WorkerError::StorageFailed { detail: None },
    }
}
