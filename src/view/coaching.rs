//! The coach's figures, as every screen shows them.

use ur_protocol::{Analysis, Candidate, Ranking, Source};
use ur_rules::{Move, Position, Rules, Side};
use ur_words::{Narrator, capitalised, percent, points, risk_percent};
use yew::prelude::*;

use super::board::{Geometry, tag};
use super::widgets::each;

/// A ranking with what it takes to read it.
#[derive(Clone, Copy)]
pub struct Ranked<'a> {
    pub rules: &'a Rules,
    pub position: &'a Position,
    pub ranking: &'a Ranking,
    pub source: Source,
}

impl Ranked<'_> {
    pub fn move_of(&self, candidate: &Candidate) -> Move {
        self.rules
            .parse_move(self.position, self.ranking.throw, &candidate.notation)
            .unwrap_or_default()
    }

    pub fn best(&self) -> Option<Move> {
        self.ranking.moves.first().map(|best| self.move_of(best))
    }

    pub fn words(&self, candidate: &Candidate) -> String {
        Narrator::new(self.rules).brief(self.position.turn(), self.move_of(candidate))
    }

    /// The move, its reasons, its chance, and how far that is behind the best.
    pub fn entry(&self, candidate: &Candidate) -> Html {
        let lost = self.ranking.lost_by(candidate);
        html! {
            <>
                <span class="move">{self.words(candidate)}{" "}<small>{capitalised(&candidate.reasons)}</small></span>
                <span class="worth">{percent(candidate.chance, self.source == Source::Table)}{" "}
                    <small>{if lost > 0.0 { format!("−{}", points(lost)) } else { "best".to_owned() }}</small>
                </span>
            </>
        }
    }

    /// The first `most` moves, and `played` wherever it comes.
    pub fn list(&self, most: usize, played: Option<&Candidate>) -> Html {
        let listed = self
            .ranking
            .moves
            .iter()
            .enumerate()
            .filter(|&(place, candidate)| place < most || played == Some(candidate));
        let row = |(place, candidate): (usize, &Candidate)| {
            let is_played = played == Some(candidate);
            html! {
                <li class={is_played.then_some("played")}>
                    <b>{place + 1}</b>{self.entry(candidate)}
                    if is_played { <span class="unseen">{"The move played."}</span> }
                </li>
            }
        };
        html! { <ol class="ranking">{each(listed.map(row))}</ol> }
    }
}

pub fn chance_bar(light: f32, source: Source) -> Html {
    let [light_text, dark_text] = [light, 1.0 - light].map(|chance| percent(chance, false));
    let kind = if source == Source::Table {
        "exact"
    } else {
        "estimate"
    };
    html! {
        <div class="chance-bar" role="img" aria-label={format!("Chance of winning, {kind}: Light {light_text}, Dark {dark_text}")}>
            <span>{light_text}</span>
            <progress max="1000" value={((light * 1000.0) as u32).to_string()} />
            <span>{dark_text}</span><small>{kind}</small>
        </div>
    }
}

/// Each piece's risk of capture, on the board and in words.
pub fn risk_tags(geometry: &Geometry, analysis: &Analysis) -> Html {
    let risks = Side::BOTH.into_iter().flat_map(|side| {
        analysis.risks[side as usize]
            .iter()
            .map(move |&risk| (side, risk))
    });
    let tags = risks.clone().map(|(side, risk)| {
        tag(
            "risk",
            geometry.waypoint(side, risk.step).offset(0, 33),
            &risk_percent(risk),
        )
    });
    let said = risks.map(|(side, risk)| {
        format!(
            "{side} on {}: {} to be hit. ",
            Narrator::new(&geometry.rules).place(side, risk.step),
            risk_percent(risk)
        )
    });
    let said: String = said.collect();
    html! { if !said.is_empty() { <g role="img" aria-label={said}>{each(tags)}</g> } }
}
