//! Endgames as bytes. `docs/formats.md` describes them.

use ur_rules::Rules;

use super::Endgames;
use super::solving::LayerSize;

impl Endgames {
    /// Adds the endgames to `bytes`, with no version or checksum of their own.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        let parts = self.layers.values().flat_map(|layer| &layer.advantages);
        let values: usize = parts.map(Vec::len).sum();
        bytes.reserve(2 * (values + self.layers.len()) + 1);
        bytes.push(self.layers.len() as u8);
        for (counts, layer) in &self.layers {
            bytes.extend(counts);
            for advantages in &layer.advantages {
                bytes.extend(advantages.iter().flat_map(|value| value.to_le_bytes()));
            }
        }
    }

    /// Takes what [`Endgames::write`] added for these rules from the start of `bytes`. Gives none if
    /// it is cut off, or names a layer that cannot have been solved.
    pub fn read(bytes: &mut &[u8], rules: &Rules) -> Option<Endgames> {
        let mut endgames = Endgames::empty(rules);
        let sizes = LayerSize::all(rules);
        for _ in 0..*bytes.split_off_first()? {
            let counts = bytes.split_off(..2)?;
            let size = sizes.iter().find(|size| size.counts == counts)?;
            let (values, _) = bytes.split_off(..2 * size.positions as usize)?.as_chunks();
            let mut layer = endgames.new_layer(size.counts);
            let parts = <[_; 2]>::from(values.split_at(layer.pairs));
            layer.advantages =
                parts.map(|part| part.iter().copied().map(i16::from_le_bytes).collect());
            endgames.layers.insert(size.counts, layer);
        }
        Some(endgames)
    }
}
