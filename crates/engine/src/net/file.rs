//! A net as a file. `docs/formats.md` describes it.

use super::{Net, WIDE, WINDOW_FEATURES};

const MAGIC: &[u8] = b"URNET\n";
const VERSION: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    #[error("it is not an Ur net")]
    NotANet,
    #[error("it is in format {0}, and this version reads format {VERSION}")]
    Version(u16),
    #[error("it is cut off or damaged")]
    Damaged,
}

/// Bytes for each weight of a row. The windows' rows are many, and only small corrections to the rest.
fn precision(row: usize) -> usize {
    if row < WINDOW_FEATURES { 1 } else { 2 }
}

impl Net {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &VERSION.to_le_bytes()].concat();
        for (row, weights) in self.weights().chunks(WIDE).enumerate() {
            let largest = weights
                .iter()
                .fold(0.0, |largest, weight| weight.abs().max(largest));
            let unit = largest / ((1 << (8 * precision(row) - 1)) - 1) as f32;
            bytes.extend(unit.to_le_bytes());
            for weight in weights.iter().filter(|_| unit > 0.0) {
                bytes.extend(&((weight / unit).round() as i16).to_le_bytes()[..precision(row)]);
            }
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Net>, NetError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetError::NotANet)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(NetError::Damaged)?;
        if u16::from_le_bytes(version) != VERSION {
            return Err(NetError::Version(u16::from_le_bytes(version)));
        }
        let (rows, &checksum) = rest.split_last_chunk().ok_or(NetError::Damaged)?;
        let is_sound = crc32fast::hash(&bytes[..bytes.len() - 4]) == u32::from_le_bytes(checksum);
        read_rows(rows)
            .filter(|_| is_sound)
            .ok_or(NetError::Damaged)
    }
}

fn read_rows(mut bytes: &[u8]) -> Option<Box<Net>> {
    let mut net = Net::zeroed();
    for (row, weights) in net.weights_mut().chunks_mut(WIDE).enumerate() {
        let unit = f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
        for weight in weights.iter_mut().filter(|_| unit > 0.0) {
            *weight = match *bytes.split_off(..precision(row))? {
                [low, high] => f32::from(i16::from_le_bytes([low, high])) * unit,
                ref byte => f32::from(byte[0] as i8) * unit,
            };
        }
    }
    bytes.is_empty().then_some(net)
}
