use proptest::prelude::*;
use ur_record::{Game, Seed};
use ur_rules::{Preset, Rules, Side};

/// A game by a named rule set on any path, from the start or from some way in, stopped anywhere.
pub fn any_game() -> impl Strategy<Value = Game> {
    let path = prop::option::of(prop::sample::select(
        &["bell", "masters", "skiriuk", "murray", "aseb"][..],
    ));
    (
        prop::sample::select(&Preset::ALL[..]),
        path,
        1..=7,
        any::<[u8; 32]>(),
        0..400,
    )
        .prop_map(|(preset, path, pieces, seed, length)| {
            let path = path.map(|path| format!(",path={path}")).unwrap_or_default();
            let rules: Rules = format!("{},pieces={pieces}{path}", preset.name())
                .parse()
                .unwrap();
            let play = |start, turns: usize| {
                let mut game = Game::new(rules, start, Seed(seed));
                for turn in 0..turns {
                    let Ok(roll) = game.throw() else { break };
                    let moves = rules.moves(game.position(), roll.throw());
                    game.play(moves[usize::from(seed[turn % 32]) % moves.len()])
                        .unwrap();
                }
                game
            };
            let mut game = play(
                *play(
                    rules.start(Side::BOTH[usize::from(seed[0] % 2)]),
                    usize::from(seed[1] % 3) * 9,
                )
                .position(),
                length as usize,
            );
            if seed[2] % 2 == 0 {
                let _ = game.throw();
            }
            if seed[3] % 4 == 0 {
                let _ = game.resign(Side::Dark);
            }
            game
        })
}
