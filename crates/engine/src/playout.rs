//! Whole games between strategies, to see how good they are.

use multiversion::multiversion;
use ur_rules::{BySide, Move, Position, Rules, Side};

use crate::{BotRng, Decision, Exact, Strategy, seen_by};

/// The dice and the players' whims for one game of a seeded run. No stream depends on what another is asked for.
pub struct GameRng {
    dice: BySide<BotRng>,
    whim: BotRng,
}

impl GameRng {
    pub fn new(seed: u64, game: u64) -> GameRng {
        let mut source = BotRng::new(BotRng::new(seed).number() ^ game);
        GameRng {
            dice: BySide::from_fn(|_| BotRng::new(source.number())),
            whim: source,
        }
    }

    #[inline(always)]
    fn throw(&mut self, rules: &Rules, position: &Position) -> u8 {
        self.dice[position.turn()].throw(rules.dice())
    }
}

/// Plays a game that Light starts, and shows each turn to `watch`. Gives the winner and the number of throws.
#[multiversion(targets("x86_64+bmi1+bmi2+lzcnt+popcnt"))]
pub fn play_out<S: Strategy + ?Sized, W: FnMut(&Decision, Move)>(
    rules: &Rules,
    players: BySide<&mut S>,
    luck: GameRng,
    watch: W,
) -> (Side, u32) {
    match rules.as_classic() {
        Some(classic) => turns(&classic, players, luck, watch),
        None => turns(rules, players, luck, watch),
    }
}

#[inline(always)]
fn turns<S: Strategy + ?Sized>(
    rules: &Rules,
    mut players: BySide<&mut S>,
    mut luck: GameRng,
    mut watch: impl FnMut(&Decision, Move),
) -> (Side, u32) {
    let (mut position, mut throws) = (rules.start(Side::Light), 0);
    // Each side's throw is made a turn early, so that the processor need not wait for it.
    let mut coming = BySide::from_fn(|side| luck.dice[side].throw(rules.dice()));
    while position.winner().is_none() {
        let throw = std::mem::replace(&mut coming[position.turn()], luck.throw(rules, &position));
        let decision = Decision {
            rules,
            position: &position,
            throw,
        };
        let chosen = players[position.turn()].choose(&decision, &mut luck.whim);
        watch(&decision, chosen);
        (position, throws) = (rules.play(&position, decision.throw, chosen), throws + 1);
    }
    (position.turn(), throws)
}

/// The chance of winning that `player` would give up in a game, and at how many decisions. It is asked for both
/// sides, and the two are averaged. The game goes on by its own moves in `own_game`, and else by perfect ones.
pub fn chance_lost(
    rules: &Rules,
    table: &dyn Exact,
    player: &mut dyn Strategy,
    mut luck: GameRng,
    own_game: bool,
) -> (f64, f64) {
    let (mut position, mut lost, mut decisions) = (rules.start(Side::Light), 0.0, 0.0);
    while position.winner().is_none() {
        let throw = luck.throw(rules, &position);
        let worth = |after: &Position| seen_by(position.turn(), after, table.chance(after));
        let (mut best, mut moves) = ((f32::MIN, position), 0);
        rules.for_each_move(&position, throw, |_, after| {
            moves += 1;
            if worth(after) > best.0 {
                best = (worth(after), *after);
            }
        });
        let chosen = player.choose(
            &Decision {
                rules,
                position: &position,
                throw,
            },
            &mut luck.whim,
        );
        let after = rules.play(&position, throw, chosen);
        lost += f64::from(best.0 - worth(&after));
        decisions += f64::from(moves > 1);
        position = if own_game { after } else { best.1 };
    }
    (lost / 2.0, decisions / 2.0)
}
