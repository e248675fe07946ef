//! Under some rules the best play is to wait: by going backward until the opponent takes a risk, or
//! by leaving pieces unfinished. Two such players would never end a game.

use ur_rules::{Move, Part};

use crate::strategy::first_ranked;
use crate::waiting::Waiting;
use crate::{BotRng, Decision, Ranked, Strategy};

/// Waits only where that gains at least `cost` in its chance of winning.
pub struct Impatient<S> {
    pub strategy: S,
    pub cost: f32,
}

impl<S: Strategy> Strategy for Impatient<S> {
    fn choose(&mut self, decision: &Decision, rng: &mut BotRng) -> Move {
        first_ranked(self, decision, rng)
    }

    fn rank(&mut self, decision: &Decision, rng: &mut BotRng) -> Vec<Ranked> {
        let mut ranked = self.strategy.rank(decision, rng);
        if let Some(place) = ranked
            .iter()
            .position(|other| !waits(decision, other.played))
            && let Some((best, onward)) = ranked[0].chance.zip(ranked[place].chance)
            && best - onward < self.cost
        {
            ranked[..=place].rotate_right(1);
        }
        ranked
    }
}

/// Whether the move puts off the end of the game.
pub fn waits(decision: &Decision, played: Move) -> bool {
    match Waiting::of(decision.rules, decision.position) {
        Waiting::Endless => !finishes(decision, played),
        Waiting::Brief | Waiting::Long => is_backward(played),
    }
}

fn finishes(decision: &Decision, played: Move) -> bool {
    played.parts().any(|part| part.to == decision.rules.goal())
}

pub fn is_backward(played: Move) -> bool {
    played.parts().any(Part::is_backward)
}

#[cfg(test)]
mod tests {
    use ur_rules::{BySide, Rules};

    use super::*;
    use crate::bots::MASTER_IMPATIENCE;
    use crate::playout::{GameRng, play_within};
    use crate::{Effort, LearnedNet, Random, Search};

    /// Thinks that finishing a piece gives up so much.
    struct Reluctant(f32);

    impl Strategy for Reluctant {
        fn choose(&mut self, decision: &Decision, rng: &mut BotRng) -> Move {
            self.rank(decision, rng)[0].played
        }

        fn rank(&mut self, decision: &Decision, _: &mut BotRng) -> Vec<Ranked> {
            let mut moves = decision.moves();
            moves.sort_by_key(|&played| finishes(decision, played));
            let ranked = |played| Ranked {
                played,
                chance: Some(0.5 - self.0 * f32::from(finishes(decision, played))),
            };
            moves.into_iter().map(ranked).collect()
        }
    }

    fn chooses_to_finish(position: &str, loss: f32) -> bool {
        let rules: &Rules = &"finkel,path=murray".parse().unwrap();
        let decision = Decision {
            rules,
            position: &rules.parse_position(position).unwrap(),
            throw: 1,
        };
        let mut player = Impatient {
            strategy: Reluctant(loss),
            cost: 0.03,
        };
        finishes(&decision, player.choose(&decision, &mut BotRng::new(0)))
    }

    #[test]
    fn it_gives_up_a_little_to_finish_while_either_side_has_many_pieces() {
        assert!(chooses_to_finish("5:27:1/2::5 L", 0.02));
        assert!(chooses_to_finish("1:27:5/6::1 L", 0.02));
        assert!(!chooses_to_finish("5:27:1/2::5 L", 0.04));
        assert!(!chooses_to_finish("4:27:2/5::2 L", 0.02));
    }

    #[test]
    fn it_is_quicker_than_random_moves_where_waiting_pays() {
        let rules: &Rules = &"finkel,path=murray".parse().unwrap();
        let mean_throws = |player: &mut dyn Strategy| {
            let throws = |game| {
                let players = BySide([&mut *player, &mut Random]);
                play_within(20_000, rules, players, GameRng::new(1, game), |_, _| ()).1
            };
            (0..20).map(throws).sum::<u32>() / 20
        };
        let net = LearnedNet::learn_within(4_000_000, rules, &mut |_| ());
        let throws = mean_throws(&mut Impatient {
            strategy: Search::new(&net, Effort::full_width(0)),
            cost: MASTER_IMPATIENCE,
        });
        assert!(throws < mean_throws(&mut Random), "{throws}");
    }
}
