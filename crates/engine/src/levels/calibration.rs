//! Finds how weak a level must be made under some rules.

use std::sync::{Mutex, PoisonError};

use ur_protocol::Bot;
use ur_rules::{Rules, Side};

use super::sample::Sample;
use super::{GREATEST_WEAKNESS, Level, LevelPlayer, calibrated, spacing};
use crate::Basis;
use crate::resources::Judgement;

/// The log-odds by which a level should beat the one below. 0.2 wins 55% of games.
const LEAST_STEP: f32 = 0.25;
/// Duels come out a little closer than the span suggests, so each step takes less than its share.
const STEP_SHARE: f32 = 0.92;
const LEAST_WEAKNESS: f32 = 0.001;
const HALVINGS: usize = 12;
const FIRST_WEAKNESS_IN_DUELS: f32 = 0.01;
const MOST_REMEMBERED: usize = 16;

/// The levels that have been made for some rules.
struct Ladder {
    rules: Rules,
    /// Tells one table or net from another.
    starting_chance: f32,
    /// From the novice upwards.
    weaknesses: [f32; 4],
}

/// A player is made for every move of a game, and a ladder takes some seconds.
static LADDERS: Mutex<Vec<Ladder>> = Mutex::new(Vec::new());

/// From the novice upwards. `on_work` is called now and then while they are being measured.
pub fn weaknesses(rules: &Rules, judgement: Judgement, on_work: &mut dyn FnMut()) -> [f32; 4] {
    let starting_chance = judgement.of(&rules.start(Side::Light));
    if let Some(weaknesses) = calibrated::weaknesses(rules, starting_chance) {
        return weaknesses;
    }
    let mut ladders = LADDERS.lock().unwrap_or_else(PoisonError::into_inner);
    let is_same =
        |known: &&Ladder| known.rules == *rules && known.starting_chance == starting_chance;
    if let Some(ladder) = ladders.iter().find(is_same) {
        return ladder.weaknesses;
    }
    let weaknesses = measure(rules, judgement, on_work);
    let ladder = Ladder {
        rules: *rules,
        starting_chance,
        weaknesses,
    };
    ladders.insert(0, ladder);
    ladders.truncate(MOST_REMEMBERED);
    weaknesses
}

/// Works from the expert downwards, as there is most room to spare just above the novice.
pub fn measure(rules: &Rules, judgement: Judgement, on_work: &mut dyn FnMut()) -> [f32; 4] {
    let mut players = if rules.path().doubles_back() {
        // On such a path, results against the best play say little of those against another level.
        Level::ALL.map(|level| strongest(level, judgement))
    } else {
        spaced_by_samples(rules, judgement, on_work)
    };
    // A rough net's errors mislead a sample.
    if rules.path().doubles_back() || judgement.is_rough(rules) {
        let mut above = None;
        for player in players.iter_mut().rev() {
            player.weakness = spacing::weakness_below(above, player, rules, on_work);
            above = Some(player);
        }
    }
    players.map(|player| player.weakness)
}

fn strongest(level: Level, judgement: Judgement) -> LevelPlayer {
    let weakness = match level {
        Level::Novice => level.most_character(),
        _ => FIRST_WEAKNESS_IN_DUELS,
    };
    LevelPlayer {
        level,
        judgement,
        weakness,
    }
}

/// From the novice upwards.
fn spaced_by_samples<'a>(
    rules: &Rules,
    judgement: Judgement<'a>,
    on_work: &mut dyn FnMut(),
) -> [LevelPlayer<'a>; 4] {
    let mut novice = novice(rules, judgement);
    // Where the rules leave less to skill than the ladder needs, the levels share it evenly.
    let span = -Sample::play(&novice, None, rules).advantage(novice.weakness);
    let even_step = STEP_SHARE * span / Level::ALL.len() as f32;
    let step = even_step.min(LEAST_STEP);

    let mut spaced = |level: Level, steps: f32, above: Option<&LevelPlayer>| {
        on_work();
        let mut player = LevelPlayer {
            level,
            judgement,
            weakness: level.most_character() / 2.0,
        };
        let handicap = (even_step * steps).min(level.usual_handicap(rules));
        tune(&mut player, rules, handicap, LEAST_WEAKNESS);
        keep_below(&mut player, above, rules, step);
        player
    };
    let expert = spaced(Level::Expert, 1.0, None);
    let strong = spaced(Level::Strong, 2.0, Some(&expert));
    let casual = spaced(Level::Casual, 3.0, Some(&strong));
    if is_novice_scaled(rules) {
        keep_below(&mut novice, Some(&casual), rules, step);
    }
    [novice, casual, strong, expert]
}

/// Under the named rule sets it plays by its character alone.
fn is_novice_scaled(rules: &Rules) -> bool {
    Basis::of(Bot::Novice, rules).is_some()
}

fn novice<'a>(rules: &Rules, judgement: Judgement<'a>) -> LevelPlayer<'a> {
    let level = Level::Novice;
    let plain = level.most_character();
    let mut novice = LevelPlayer {
        level,
        judgement,
        weakness: plain,
    };
    if is_novice_scaled(rules) {
        tune(&mut novice, rules, level.usual_handicap(rules), plain);
    }
    novice
}

/// Gives the player the weakness, no less than `least`, at which the best play beats it by `handicap`.
fn tune(player: &mut LevelPlayer, rules: &Rules, handicap: f32, least: f32) {
    // A player's games depend on its weakness, so the second sample corrects the first.
    for _ in 0..2 {
        let sample = Sample::play(player, None, rules);
        player.weakness = weakness_for(&sample, -handicap, least, GREATEST_WEAKNESS);
    }
}

/// Weakens the player until the level `above` it, or else the best play, beats it by `step`. One
/// character may do better against another than their strengths would suggest.
fn keep_below(player: &mut LevelPlayer, above: Option<&LevelPlayer>, rules: &Rules, step: f32) {
    let duel = Sample::play(player, above, rules);
    player.weakness = weakness_for(&duel, -step, player.weakness, GREATEST_WEAKNESS);
}

/// The greatest weakness from `low` to `high` that leaves the sample's player this `advantage`.
fn weakness_for(sample: &Sample, advantage: f32, mut low: f32, mut high: f32) -> f32 {
    for _ in 0..HALVINGS {
        let middle = (low * high).sqrt();
        if sample.advantage(middle) > advantage {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}
