//! Finds how weak a level must be made under some rules.

use std::sync::{Mutex, PoisonError};

use ur_protocol::Bot;
use ur_rules::{Rules, Side};

use super::sample::Sample;
use super::{Level, LevelPlayer, calibrated};
use crate::Basis;
use crate::resources::Judgement;

/// The log-odds by which a level should beat the one below. 0.2 wins 55% of games.
const LEAST_STEP: f32 = 0.25;
/// Duels come out a little closer than the span suggests, so each step takes less than its share.
const STEP_SHARE: f32 = 0.92;
/// A level this weak plays almost at random.
const GREATEST_WEAKNESS: f32 = 10_000.0;
const LEAST_WEAKNESS: f32 = 0.001;
const HALVINGS: usize = 12;
/// Each of these takes a sample of its own.
const HALVINGS_BY_DUELS: usize = 7;
const MOST_REMEMBERED: usize = 16;

/// The levels that have been made for some rules.
struct Ladder {
    rules: Rules,
    /// Tells one table or net from another.
    starting_chance: f32,
    /// From the novice upwards.
    weaknesses: [f32; 4],
}

/// A player is made for every move of a game, and a ladder takes a second or two.
static LADDERS: Mutex<Vec<Ladder>> = Mutex::new(Vec::new());

pub fn weaknesses(rules: &Rules, judgement: Judgement) -> [f32; 4] {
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
    let weaknesses = measure(rules, judgement);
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
pub fn measure(rules: &Rules, judgement: Judgement) -> [f32; 4] {
    let mut novice = novice(rules, judgement);
    // Where the rules leave less to skill than the ladder needs, the levels share it evenly.
    let span = -Sample::play(&novice, None, rules).advantage(novice.weakness);
    let even_step = STEP_SHARE * span / Level::ALL.len() as f32;
    let step = even_step.min(LEAST_STEP);

    // On such a path, results against the best play say little of those against another level. A
    // net is too rough there to judge duels alone.
    let by_duels = rules.path().doubles_back() && judgement.is_exact(rules);

    let mut weaknesses = [0.0; 4];
    let mut above = None;
    for (steps, level) in (1_u8..).zip([Level::Expert, Level::Strong, Level::Casual]) {
        let mut player = LevelPlayer {
            level,
            judgement,
            weakness: level.most_character() / 2.0,
        };
        if by_duels && above.is_some() {
            tune_by_duels(&mut player, above.as_ref(), rules, LEAST_WEAKNESS);
        } else {
            let handicap = (even_step * f32::from(steps)).min(level.usual_handicap(rules));
            tune(&mut player, rules, handicap, LEAST_WEAKNESS);
            keep_below(&mut player, above.as_ref(), rules, step);
        }
        weaknesses[level as usize] = player.weakness;
        above = Some(player);
    }
    if by_duels {
        let plain = Level::Novice.most_character();
        tune_by_duels(&mut novice, above.as_ref(), rules, plain);
    } else if is_novice_scaled(rules) {
        keep_below(&mut novice, above.as_ref(), rules, step);
    }
    weaknesses[Level::Novice as usize] = novice.weakness;
    weaknesses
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

/// Gives the player the weakness, no less than `least`, at which the level `above` beats it by a full
/// step. Each guess plays its own games, as a small change can lead to quite different ones.
fn tune_by_duels(player: &mut LevelPlayer, above: Option<&LevelPlayer>, rules: &Rules, least: f32) {
    let (_, weak_enough) = bisect(least, GREATEST_WEAKNESS, HALVINGS_BY_DUELS, |weakness| {
        player.weakness = weakness;
        Sample::play(player, above, rules).advantage(weakness) > -LEAST_STEP
    });
    player.weakness = weak_enough;
}

/// The greatest weakness from `low` to `high` that leaves the sample's player this `advantage`.
fn weakness_for(sample: &Sample, advantage: f32, low: f32, high: f32) -> f32 {
    let (strong_enough, _) = bisect(low, high, HALVINGS, |weakness| {
        sample.advantage(weakness) > advantage
    });
    strong_enough
}

/// Narrows a range of weaknesses, by ratios, to the two between which `is_strong` turns false.
fn bisect(
    mut low: f32,
    mut high: f32,
    halvings: usize,
    mut is_strong: impl FnMut(f32) -> bool,
) -> (f32, f32) {
    for _ in 0..halvings {
        let middle = (low * high).sqrt();
        if is_strong(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    (low, high)
}
