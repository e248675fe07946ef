//! A move of which only some parts have been played. It is not yet in the record, so it is kept apart as text.

use ur_rules::Part;

use super::Session;
use crate::move_picker::Pick;

impl Session {
    /// The parts played so far and the moment that they belong to, if a move is under way.
    pub fn partial_move(&self) -> Option<String> {
        let picker = self
            .picker
            .as_ref()
            .filter(|picker| picker.is_under_way())?;
        let mut text = self.moment();
        for Part { from, to, count } in picker.played().parts() {
            text += &format!(" {from},{to},{count}");
        }
        Some(text)
    }

    /// Plays again the parts that [`Session::partial_move`] gave, unless the game has moved on since.
    pub fn resume_partial_move(&mut self, text: &str) {
        let Some(parts) = text.strip_prefix(&format!("{} ", self.moment())) else {
            return;
        };
        if let Some(picker) = &mut self.picker {
            for part in parts.split(' ').map_while(parse_part) {
                picker.pick(Pick::Parts(vec![part]));
            }
        }
    }

    fn moment(&self) -> String {
        let game = self.game();
        format!(
            "{} {} {}",
            game.seed().fingerprint(),
            game.turns().len(),
            game.position()
        )
    }
}

fn parse_part(text: &str) -> Option<Part> {
    let mut numbers = text.split(',').map(str::parse);
    Some(Part {
        from: numbers.next()?.ok()?,
        to: numbers.next()?.ok()?,
        count: numbers.next()?.ok()?,
    })
}
