//! What a move does, in plain words and numbers.

use ur_engine::Decision;
use ur_protocol::Risk;
use ur_rules::{AgainFor, BySide, Event, Move, Position, Steps, WAITING};
use ur_words::{Narrator, counted, risk_percent};

use crate::threat::risks_to_both;

/// A risk below this is not worth a mention.
const SLIGHT: f32 = 0.05;

/// Clauses such as "leaves the safe rosette; 38% to be hit", for a legal move.
pub fn reasons(decision: &Decision, played: Move) -> String {
    reasons_given(
        decision,
        played,
        Some(&risks_to_both(decision.rules, decision.position)),
    )
}

/// Risks take a search, so those `before` the move come ready, and without them none is spoken of.
pub(crate) fn reasons_given(
    decision: &Decision,
    played: Move,
    before: Option<&BySide<Vec<Risk>>>,
) -> String {
    let (mut clauses, after) = deeds(decision, played);
    if let Some(before) = before.filter(|_| after.winner().is_none() && !played.is_pass()) {
        clauses.extend(dangers(decision, played, before, &after));
    }
    match (clauses.is_empty(), played.is_pass()) {
        (true, true) => "nothing can move".to_owned(),
        (true, false) => "a quiet move".to_owned(),
        _ => clauses.join("; "),
    }
}

fn deeds(
    &Decision {
        rules,
        position,
        throw,
    }: &Decision,
    played: Move,
) -> (Vec<String>, Position) {
    let (side, mut clauses) = (position.turn(), Vec::new());
    let tell = |event| {
        clauses.extend(match event {
            Event::Captured { step, count, .. } => {
                let lost = counted(u32::from(step) * u32::from(count), "step");
                Some(format!("captures, costing {} {lost}", side.other()))
            }
            Event::Finished { count: 1, .. } => Some("finishes a piece".to_owned()),
            Event::Finished { count, .. } => Some(format!("finishes {count} pieces")),
            Event::Moved { part, .. } if part.from == WAITING => {
                Some("brings a piece on".to_owned())
            }
            Event::Fined { .. } => Some("wins a fine".to_owned()),
            Event::ThrowsAgain { reason, .. } if reason != AgainFor::Throw => {
                Some("throws again".to_owned())
            }
            Event::Won { .. } => Some("wins".to_owned()),
            _ => None,
        })
    };
    let after = rules
        .try_play(position, throw, played, tell)
        .unwrap_or(*position);
    clauses.dedup();

    let shared = rules.shared();
    let held = |position: &Position| position.pieces(side).on_board() & shared & rules.safe();
    if !(held(position) & !held(&after)).is_empty() {
        clauses.push("leaves the safe rosette".to_owned());
    }
    if !(held(&after) & !held(position)).is_empty() {
        clauses.push("takes the safe rosette".to_owned());
    }
    let last_shared = shared.last().unwrap_or(WAITING);
    if played
        .parts()
        .any(|part| part.from <= last_shared && (last_shared + 1..rules.goal()).contains(&part.to))
    {
        clauses.push("is out of reach for good".to_owned());
    }
    (clauses, after)
}

fn dangers(
    &Decision {
        rules, position, ..
    }: &Decision,
    played: Move,
    risks_before: &BySide<Vec<Risk>>,
    after: &Position,
) -> Vec<String> {
    let (side, mut clauses) = (position.turn(), Vec::new());
    let place = |side, risk: Risk| Narrator::new(rules).place(side, risk.step);
    let worst = |risks: &[Risk], among: Steps| {
        let notable = risks
            .iter()
            .filter(|risk| among.contains(risk.step) && risk.chance >= SLIGHT);
        notable
            .max_by(|a, b| {
                (a.chance * f32::from(a.step)).total_cmp(&(b.chance * f32::from(b.step)))
            })
            .copied()
    };
    let risks_after = risks_to_both(rules, after);
    let (own_before, own_after) = (&risks_before[side], &risks_after[side]);
    let landings: Steps = played.parts().map(|part| part.to).collect();
    let vacated = position.mover().on_board() & !after.pieces(side).on_board();

    let (left_behind, taken_on) = (worst(own_before, vacated), worst(own_after, landings));
    let fled =
        left_behind.filter(|old| taken_on.is_none_or(|new| new.chance + SLIGHT < old.chance));
    clauses.extend(fled.map(|risk| format!("runs from a {} risk", risk_percent(risk))));
    // With another throw in hand, a piece in danger can still move on.
    if after.turn() != side {
        clauses.extend(taken_on.map(|risk| format!("{} to be hit", risk_percent(risk))));
        clauses.extend(
            worst(own_after, !landings)
                .map(|risk| format!("leaves {} open ({})", place(side, risk), risk_percent(risk))),
        );
    }
    let opposing_before = &risks_before[side.other()];
    let is_new = |risk: &Risk| {
        opposing_before
            .iter()
            .all(|old| old.step != risk.step || old.chance + SLIGHT < risk.chance)
    };
    let threats: Vec<_> = risks_after[side.other()]
        .iter()
        .copied()
        .filter(is_new)
        .filter(|risk| risk.chance >= 2.0 * SLIGHT)
        .collect();
    clauses.extend(worst(&threats, !Steps::NONE).map(|risk| {
        format!(
            "threatens {} ({})",
            place(side.other(), risk),
            risk_percent(risk)
        )
    }));
    clauses
}
