use serde_json::json;
use ur_lab::Report;
use ur_lab::charts::{Axis, histogram, intervals};

use crate::duel::capture_map;
use crate::measures::{MEASURES, Measure, SKILL, Scores, measures_json, measures_table};
use crate::{Plan, Score};

pub fn report(plan: &Plan, scores: &[Score]) -> Report {
    let sets: Vec<(String, Scores)> = plan
        .rules
        .iter()
        .zip(scores.chunks(2))
        .map(|(rules, arms)| (rules.to_string(), [&arms[0], &arms[1]]))
        .collect();
    let ([length, .., starter, _, _, _], [one_game, five_games]) = (&MEASURES, &SKILL);
    let [stronger, weaker] = [0, 1].map(|seat| plan.bots[seat].label());
    let chart = |title, measure: &Measure, label, base| {
        let rows = sets
            .iter()
            .map(|(name, scores)| (name.clone(), (measure.of)(*scores)))
            .collect();
        intervals(
            title,
            "Rules",
            Axis {
                label,
                unit: measure.unit,
                base,
            },
            rows,
        )
    };
    let lengths: Vec<_> = sets
        .iter()
        .map(|(name, [own, _])| (name.clone(), &own.lengths))
        .collect();
    let mut figures = vec![
        measures_table("Side by side", MEASURES.iter().chain(&SKILL), &sets),
        histogram("Game length", "Throws", "games", &lengths),
        chart(
            "Skill against luck",
            one_game,
            "Won by the stronger bot",
            0.5,
        ),
        chart(
            "Skill over five games",
            five_games,
            "Matches won by the stronger bot",
            0.5,
        ),
        chart("The starter's edge", starter, "Won by the starter", 0.5),
    ];
    figures.extend(
        plan.rules
            .iter()
            .zip(&sets)
            .map(|(rules, (name, [own, _]))| {
                capture_map(&format!("Captures in {name}"), rules, own)
            }),
    );
    let sentence = |(name, scores): &(String, Scores)| {
        let [length, starter, skill] = [length, starter, one_game]
            .map(|measure| measure.unit.show((measure.of)(*scores).value));
        format!(
            "{name}: {length} throws a game, the starter wins {starter}, and {stronger} beats {weaker} in {skill}."
        )
    };
    let entry = |(name, scores): &(String, Scores)| {
        let mut entry = measures_json(MEASURES.iter().chain(&SKILL), *scores);
        (entry["rules"], entry["games"]) = (json!(name), json!(scores.map(Score::games)));
        entry
    };
    Report {
        summary: sets.iter().map(sentence).collect(),
        figures,
        json: json!({ "rule_sets": sets.iter().map(entry).collect::<Vec<_>>() }),
    }
}
