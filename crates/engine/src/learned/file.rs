//! A learned net as a file. `docs/formats.md` describes it.

use ur_rules::Rules;
use ur_solver::Endgames;

use super::LearnedNet;
use super::encoder::Encoder;
use super::inputs::Inputs;
use super::rounded::Rounded;
use super::weights::Weights;

/// Raise the version with any change to what is learned, so that kept nets are learned again.
const HEADER: &str = "URLEARNED 1\n";

impl LearnedNet {
    /// A name for the file of these rules' net. Other rules may, rarely, have the same.
    pub fn file_name(rules: &Rules) -> String {
        let checksum = crc32fast::hash(header(rules).as_bytes());
        format!("{checksum:08x}.urlearned")
    }

    /// The net as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = header(&self.encoder.rules).into_bytes();
        for weight in self.weights.parts().into_iter().flatten() {
            bytes.extend(weight.to_le_bytes());
        }
        self.endgames.write(&mut bytes);
        // Growing in the usual way would double a buffer of up to 60 MB.
        bytes.reserve_exact(size_of::<u32>());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file made by [`LearnedNet::to_bytes`]. Gives none if it is damaged, of another
    /// version or for other rules; learning again then gives the net.
    pub fn from_bytes(bytes: &[u8], rules: &Rules) -> Option<LearnedNet> {
        let (checked, &checksum) = bytes.split_last_chunk()?;
        if crc32fast::hash(checked) != u32::from_le_bytes(checksum) {
            return None;
        }
        let mut rest = checked.strip_prefix(header(rules).as_bytes())?;
        let encoder = Encoder::new(&ur_solver::same_game(rules));
        let inputs = Inputs::new(&encoder);
        let mut weights = Weights::zeroed(inputs.rows);
        for weight in weights.parts_mut().into_iter().flatten() {
            *weight = f32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
        }
        let endgames = Endgames::read(&mut rest, rules)?;
        rest.is_empty().then(|| LearnedNet {
            rounded: Rounded::new(&weights, &inputs),
            encoder,
            weights,
            endgames,
        })
    }
}

fn header(rules: &Rules) -> String {
    format!("{HEADER}{}\n", ur_solver::same_game(rules))
}
