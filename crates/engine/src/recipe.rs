use ur_protocol::{Preference, Recipe};
use ur_rules::{Move, Position};

use crate::danger::risk;
use crate::plain::{best_by, lead};
use crate::{BotRng, Decision, Strategy};

/// Plays by a recipe. The furthest piece breaks any tie that is left.
pub struct Follower {
    is_ordered: bool,
    weighted: Vec<(Preference, f32)>,
}

impl From<Recipe> for Follower {
    fn from(recipe: Recipe) -> Follower {
        let weighted = recipe
            .order()
            .map(|preference| (preference, f32::from(recipe.weights[preference as usize])));
        Follower {
            is_ordered: recipe.is_ordered,
            weighted: weighted.collect(),
        }
    }
}

impl Strategy for Follower {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        best_by(decision, |played, after| {
            let mut scores = [0.0; Preference::ALL.len()];
            for (place, &(preference, weight)) in self.weighted.iter().enumerate() {
                scores[if self.is_ordered { place } else { 0 }] +=
                    weight * merit(preference, decision, played, after);
            }
            (scores, lead(played))
        })
    }
}

/// How well a move meets a preference, from 0 to 1.
fn merit(
    preference: Preference,
    &Decision {
        rules, position, ..
    }: &Decision,
    played: Move,
    after: &Position,
) -> f32 {
    let (side, own) = (position.turn(), after.pieces(position.turn()));
    match preference {
        Preference::Capture => {
            f32::from(after.pieces(side.other()).waiting() > position.opponent().waiting())
        }
        Preference::Rosette => f32::from(
            played
                .parts()
                .any(|part| rules.rosettes().contains(part.to)),
        ),
        Preference::Safety => 1.0 - risk(rules, after, side),
        Preference::Advance => {
            f32::from(played.parts().map(|part| part.from).max().unwrap_or(0))
                / f32::from(rules.goal())
        }
        Preference::Enter => f32::from(own.waiting() < position.mover().waiting()),
        Preference::Middle => {
            f32::from(!(own.on_board() & rules.rosettes() & rules.shared()).is_empty())
        }
    }
}
