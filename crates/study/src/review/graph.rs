use ur_page::view::widgets::{each, typed_text};
use ur_words::percent;
use yew::prelude::*;

use super::passes::Findings;

/// Light's chance over `length` turns. A slider lies unseen over it, so that it is scrubbed by pointer or by key.
pub fn graph(
    findings: Option<&Findings>,
    length: usize,
    turn: usize,
    go: &Callback<usize>,
) -> Html {
    let ledger = findings.map(|findings| &findings.ledger);
    let chances: Vec<_> = ledger
        .into_iter()
        .flat_map(|ledger| {
            [ledger.start]
                .into_iter()
                .chain(ledger.entries.iter().map(|entry| entry.chance))
        })
        .collect();
    let point = |turn: usize| format!("{turn} {}", 1000 - (chances[turn] * 1000.0) as i32);
    let line: String = (0..chances.len())
        .map(|turn| format!("L{}", point(turn)))
        .collect();
    let errors = findings
        .into_iter()
        .flat_map(|findings| findings.appraised.turns.iter().enumerate());
    let errors: String = errors
        .filter(|(_, appraisal)| appraisal.grade().is_some_and(|grade| grade.is_serious()))
        .map(|(turn, _)| format!("M{}h0", point(turn)))
        .collect();
    let chance = chances
        .get(turn)
        .map(|&chance| format!("Light {}", percent(chance as f32, false)));
    html! {
        <div class="chance-graph">
            <svg viewBox={format!("0 0 {} 1000", length.max(1))} preserveAspectRatio="none" aria-hidden="true">
                <path class="light-share" d={format!("M0 1000{line}V1000Z")} />
                <path class="even" d={format!("M0 500H{}", length.max(1))} />
                <path class="cursor" d={format!("M{turn} 0V1000")} />
                <path class="error-ring" d={errors.clone()} /><path class="error" d={errors} />
            </svg>
            <input type="range" aria-label="Turn" min="0" max={length.to_string()} value={turn.to_string()}
                aria-valuetext={format!("{turn} of {length}. {}", chance.clone().unwrap_or_default())}
                oninput={go.reform(|event| typed_text(event).parse().unwrap_or(0))} />
            {each(chance.map(|chance| html! { <small aria-hidden="true">{chance}</small> }))}
        </div>
    }
}
