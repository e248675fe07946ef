//! A `Blob` as a file. The browser keeps it on disk, so a stored table costs the worker no memory.

use std::io;

use js_sys::{Array, Uint8Array};
use ur_solver::Store;
use ur_worker::{describe, report};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::{Blob, FileReaderSync};

/// Fills as much of `buffer` as the blob has from `offset` on, and says how much that was.
fn read_at(
    reader: &FileReaderSync,
    blob: &Blob,
    offset: u64,
    buffer: &mut [u8],
) -> Result<usize, JsValue> {
    let slice = blob.slice_with_f64_and_f64(offset as f64, offset as f64 + buffer.len() as f64)?;
    let bytes = Uint8Array::new(&reader.read_as_array_buffer(&slice)?.into());
    bytes.copy_to(&mut buffer[..bytes.length() as usize]);
    Ok(bytes.length() as usize)
}

pub struct BlobReader<'a> {
    reader: FileReaderSync,
    blob: &'a Blob,
    offset: u64,
}

impl<'a> BlobReader<'a> {
    pub fn new(blob: &'a Blob) -> Result<Self, JsValue> {
        Ok(BlobReader {
            reader: FileReaderSync::new()?,
            blob,
            offset: 0,
        })
    }
}

impl io::Read for BlobReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = read_at(&self.reader, self.blob, self.offset, buffer)
            .map_err(|thrown| io::Error::other(describe(thrown)))?;
        self.offset += count as u64;
        report((self.offset as f64 / self.blob.size().max(1.0)) as f32);
        Ok(count)
    }
}

/// A table's values, read one at a time.
pub struct BlobValues {
    reader: FileReaderSync,
    blob: Blob,
    start: u64,
}

impl BlobValues {
    pub fn new(blob: Blob, start: u64) -> Result<BlobValues, JsValue> {
        Ok(BlobValues {
            reader: FileReaderSync::new()?,
            blob,
            start,
        })
    }
}

impl Store for BlobValues {
    fn value(&self, number: u64) -> u16 {
        let mut bytes = [0; 2];
        // If the browser has dropped the blob, the page restarts the worker, which then finds no table.
        read_at(
            &self.reader,
            &self.blob,
            self.start + 2 * number,
            &mut bytes,
        )
        .expect_throw("the stored table has gone");
        u16::from_le_bytes(bytes)
    }
}

#[derive(Default)]
pub struct BlobWriter {
    pieces: Array,
}

impl BlobWriter {
    pub fn finish(self) -> Result<Blob, JsValue> {
        Blob::new_with_blob_sequence(&self.pieces)
    }
}

impl io::Write for BlobWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.pieces.push(
            &piece
                .map_err(|thrown| io::Error::other(describe(thrown)))?
                .into(),
        );
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
