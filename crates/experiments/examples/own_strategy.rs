//! A strategy of your own, in a duel with `greedy`:
//! `cargo run --release -p ur-experiments --example own_strategy`

use ur_engine::{BotRng, Decision, Greedy, Strategy};
use ur_experiments::Series;
use ur_rules::{Move, Rules};

/// Sends back as many of the opponent's steps as it can, then goes for another throw, then stays off the shared row.
struct Hunter;

impl Strategy for Hunter {
    fn choose(&mut self, decision: &Decision, _: &mut BotRng) -> Move {
        let Decision {
            rules,
            position,
            throw,
        } = *decision;
        let cost = |&played: &Move| {
            let after = rules.play(position, throw, played);
            let mover = position.turn();
            let opponent_steps = after.pieces(mover.other()).steps_travelled();
            let ends_turn = after.turn() != mover;
            let exposed = after.pieces(mover).on_board() & rules.facing(!rules.safe());
            (opponent_steps, ends_turn, exposed.len())
        };
        decision
            .moves()
            .into_iter()
            .min_by_key(cost)
            .unwrap_or(Move::PASS)
    }
}

fn main() {
    let series = Series {
        rules: Rules::default(),
        seed: 1,
        is_paired: true,
        is_detailed: false,
    };
    let score = series.play::<dyn Strategy>([&mut Hunter, &mut Greedy], 0..20_000);
    let rate = score.win_rate();
    println!(
        "Hunter wins {:.3} of its games ({:.3} to {:.3}).",
        rate.value, rate.low, rate.high
    );
}
