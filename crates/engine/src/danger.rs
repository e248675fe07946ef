//! What one throw could capture. Extra throws are not looked at.

use ur_rules::{Position, Rules, Side, Steps};

/// The steps of `side`'s pieces on which the opponent could land with a throw.
pub fn in_reach(rules: &Rules, position: &Position, side: Side, throw: u8) -> Steps {
    let (hunted, hunters) = (position.pieces(side), position.pieces(side.other()));
    let blocked = rules.blocked(hunters.on_board(), hunted.on_board());
    let distances = if rules.options().split { 1 } else { throw }..=throw;
    let landings = distances.flat_map(|distance| {
        rules
            .movable(hunters.origins(), blocked, distance)
            .map(move |from| rules.landing(from, distance))
    });
    rules.facing(landings.collect()) & hunted.on_board()
}

/// The chance that the opponent's next throw can capture something of `side`'s.
pub fn risk(rules: &Rules, position: &Position, side: Side) -> f32 {
    let hits = rules
        .dice()
        .outcomes()
        .filter(|outcome| !in_reach(rules, position, side, outcome.throw).is_empty());
    hits.map(|outcome| outcome.chance).sum()
}

/// The steps that `side` stands to lose to the opponent's next throw, on average.
pub fn steps_at_risk(rules: &Rules, position: &Position, side: Side) -> f32 {
    let worst = |throw| {
        in_reach(rules, position, side, throw)
            .map(|step| step * position.pieces(side).count(step))
            .max()
    };
    rules
        .dice()
        .outcomes()
        .map(|outcome| outcome.chance * f32::from(worst(outcome.throw).unwrap_or(0)))
        .sum()
}
