//! A net as a file. `docs/formats.md` describes it.

use super::{Net, WIDE, WINDOW_FEATURES};

const MAGIC: &[u8] = b"URNET\n";
const VERSION: u16 = 1;

/// Why a net's file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    /// The file does not start as a net does.
    #[error("it is not an Ur net")]
    NotANet,
    /// The file is in this version of the format, which cannot be read.
    #[error("it is in format {0}, and this version reads format {VERSION}")]
    Version(u16),
    /// The file fails its checksum, or has the wrong length.
    #[error("it is cut off or damaged")]
    Damaged,
}

/// Bytes for each weight of a row. The windows' rows are many, and only small corrections to the
/// rest.
fn bytes_per_weight(row: usize) -> usize {
    if row < WINDOW_FEATURES { 1 } else { 2 }
}

impl Net {
    /// The net as a file, with each weight rounded to one byte or two.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &VERSION.to_le_bytes()].concat();
        for (row, weights) in self.weights().chunks(WIDE).enumerate() {
            let largest = weights
                .iter()
                .fold(0.0, |largest, weight| weight.abs().max(largest));
            let width = bytes_per_weight(row);
            let most_units = (1 << (8 * width - 1)) - 1;
            let unit = largest / most_units as f32;
            bytes.extend(unit.to_le_bytes());
            // A row of zeros is stored as its unit alone.
            if unit > 0.0 {
                for weight in weights {
                    let units = (weight / unit).round() as i16;
                    bytes.extend(&units.to_le_bytes()[..width]);
                }
            }
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file made by [`Net::to_bytes`].
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole and undamaged net in a known format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Net>, NetError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetError::NotANet)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(NetError::Damaged)?;
        let version = u16::from_le_bytes(version);
        if version != VERSION {
            return Err(NetError::Version(version));
        }
        let (rows, &checksum) = rest.split_last_chunk().ok_or(NetError::Damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(checksum) {
            return Err(NetError::Damaged);
        }
        read_rows(rows).ok_or(NetError::Damaged)
    }
}

fn read_rows(mut bytes: &[u8]) -> Option<Box<Net>> {
    let mut net = Net::zeroed();
    for (row, weights) in net.weights_mut().chunks_mut(WIDE).enumerate() {
        let unit = f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
        if unit > 0.0 {
            for weight in weights {
                let units = match *bytes.split_off(..bytes_per_weight(row))? {
                    [only] => i16::from(only.cast_signed()),
                    [low, high] => i16::from_le_bytes([low, high]),
                    _ => return None,
                };
                *weight = f32::from(units) * unit;
            }
        }
    }
    bytes.is_empty().then_some(net)
}
