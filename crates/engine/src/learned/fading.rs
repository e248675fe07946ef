//! Over a long game a net's errors add up, until it believes that waiting for ever wins. So where
//! games can stall, each throw moves a target a little towards the result of giving the game up.

use ur_rules::{Position, Rules};

use crate::waiting::Waiting;

/// The shares of the way that a throw moves a target.
const IN_LONG_WAIT: f32 = 0.001;
const IN_ENDLESS_WAIT: f32 = 0.003;
const IN_CUT_OFF_GAME: f32 = 0.012;

/// Fades the `chance` of the side to throw. Other long games can be sound, and fading would spoil
/// what the net learns from them.
pub fn faded(chance: f32, rules: &Rules, position: &Position, is_cut_off: bool) -> f32 {
    let (share, result) = match Waiting::of(rules, position) {
        // A draw would give the net nothing to play for.
        Waiting::Endless => (IN_ENDLESS_WAIT, by_finished_pieces(rules, position)),
        _ if is_cut_off => (IN_CUT_OFF_GAME, 0.5),
        Waiting::Long => (IN_LONG_WAIT, 0.5),
        Waiting::Brief => return chance,
    };
    chance - share * (chance - result)
}

/// Evens where the sides have finished as many pieces, and a win for a lead of all of them.
fn by_finished_pieces(rules: &Rules, position: &Position) -> f32 {
    let lead = f32::from(position.mover().finished()) - f32::from(position.opponent().finished());
    0.5 + 0.5 * lead / f32::from(rules.options().pieces)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(chance: f32, rules: &str, position: &str, is_cut_off: bool) -> f32 {
        let rules: Rules = rules.parse().unwrap();
        let position = rules.parse_position(position).unwrap();
        faded(chance, &rules, &position, is_cut_off) - chance
    }

    #[test]
    fn a_sound_game_does_not_fade() {
        assert_eq!(change(0.75, "finkel", "7::0/7::0 L", false), 0.0);
        assert_eq!(
            change(0.75, "finkel,path=murray", "4::3/2::5 L", false),
            0.0
        );
    }

    #[test]
    fn a_game_that_may_stall_takes_from_the_lead_of_either_side() {
        for (rules, is_cut_off) in [("finkel", true), ("finkel,path=murray", false)] {
            assert!(change(0.75, rules, "5::2/2::5 L", is_cut_off) < 0.0);
            assert!(change(0.25, rules, "5::2/2::5 L", is_cut_off) > 0.0);
        }
    }

    #[test]
    fn an_endless_wait_favours_the_side_that_has_finished_more() {
        assert!(change(0.5, "finkel,path=murray", "6::1/5::2 L", false) < 0.0);
        assert!(change(0.5, "finkel,path=murray", "6::1/5::2 D", false) > 0.0);
    }
}
