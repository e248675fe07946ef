//! The analysis board.

mod arranger;
mod line;

pub use line::Line;
use ur_engine::seen_by;
use ur_page::browser::annex::Hail;
use ur_page::browser::{address, fresh_seed, storage};
use ur_page::view::ask::use_answer;
use ur_page::view::board::{Geometry, arrows};
use ur_page::view::coaching::{Ranked, chance_bar, risk_tags};
use ur_page::view::widgets::{
    CopyLink, TextField, When, button, each, edit, icon_button, page, segmented, setter,
};
use ur_protocol::{Analyse, Analysis, Candidate};
use ur_record::{Match, MatchConfig, Seat};
use ur_rules::{BySide, Preset, Rules, Side};
use ur_words::{Narrator, about, source_note};
use yew::prelude::*;

use self::arranger::Arranger;
use crate::mover::Mover;

const MOST_LISTED: usize = 12;

#[derive(Properties, PartialEq)]
pub struct AnalysisProps {
    pub line: Line,
    pub hail: Callback<Hail>,
}

#[component]
pub fn AnalysisBoard(props: &AnalysisProps) -> Html {
    let (line, is_arranging) = (use_state(|| props.line.clone()), use_state(|| false));
    let (rules, position, throw) = (*line.game().rules(), line.position(), line.throw);
    let (geometry, link) = (Geometry::new(rules, false), line.link());
    use_effect_with(link.clone(), |link| address::set_hash(link, true));
    let answer = use_answer(Some(Analyse {
        rules,
        position: position.to_string(),
        throw: None,
        with_moves: true,
    }));
    let analysis = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    let ranked = analysis.and_then(|analysis| {
        let ranking = analysis
            .rankings
            .iter()
            .find(|ranking| ranking.throw == throw)?;
        Some(Ranked {
            rules: &rules,
            position: &position,
            ranking,
            source: analysis.source,
        })
    });
    let arrival = line
        .at
        .checked_sub(1)
        .map(|last| &line.game().turns()[last])
        .map(|turn| (turn.before, turn.roll.throw(), turn.played));
    let content = html! {
        <>
            <div class="review-board">
                if *is_arranging {
                    <Arranger {geometry} {position} on_change={edit(&line, Line::set_up)} />
                } else {
                    <Mover {geometry} {position} {arrival} throw={position.winner().is_none().then_some(throw)}
                        on_move={edit(&line, move |line, played| line.play(throw, played))}>
                        {each(ranked.and_then(|ranked| ranked.best()).map(|best| arrows("better", &geometry, &position, best)))}
                        {each(analysis.map(|analysis| risk_tags(&geometry, analysis)))}
                    </Mover>
                }
                <div class="bar-room">{each(analysis.map(|analysis| chance_bar(seen_by(Side::Light, &position, analysis.chance), analysis.source)))}</div>
                {stepper(&line)}
            </div>
            <div class="review-side">
                {segmented("Mode", [(false, "Try moves"), (true, "Set up")], &*is_arranging, &setter(&is_arranging))}
                if *is_arranging { {arrangement(&line)} } else { {moves(&line, answer.as_ref(), ranked)} }
                <section>
                    if position.winner().is_none() { <div class="button-row">{button("primary", "Play on from here", play_on(&line, &props.hail))}</div> }
                    <CopyLink label="Link to this analysis" link={address::full_link(&link)} />
                </section>
            </div>
        </>
    };
    page("review analysis", "Analysis", content)
}

fn stepper(line: &UseStateHandle<Line>) -> Html {
    let (turns, at) = (line.game().turns(), line.at);
    let step = |name, label, to: usize| {
        icon_button(
            name,
            label,
            to != at,
            edit(line, move |line, ()| line.go_to(to)),
        )
    };
    let last = at.checked_sub(1).map(|last| &turns[last]).map(|turn| {
        let played = Narrator::new(line.game().rules()).brief(turn.side(), turn.played);
        format!(
            "{at} of {}: {} threw {}. {played}.",
            turns.len(),
            turn.side(),
            turn.roll.throw()
        )
    });
    html! {
        <div class="stepper">
            {step("back", "Previous move", at.saturating_sub(1))}
            <p role="status">{last.unwrap_or_else(|| "The start of the line.".to_owned())}</p>
            {step("forward", "Next move", turns.len().min(at + 1))}
        </div>
    }
}

fn moves(
    line: &UseStateHandle<Line>,
    answer: Option<&Result<Analysis, String>>,
    ranked: Option<Ranked>,
) -> Html {
    let (position, throw) = (line.position(), line.throw);
    if let Some(winner) = position.winner() {
        return html! { <p>{format!("{winner} has won.")}</p> };
    }
    let throws = line
        .game()
        .rules()
        .dice()
        .rising()
        .map(|outcome| (outcome.throw, outcome.throw.to_string()));
    let list = |ranked: Ranked| {
        let row = |(place, candidate): (usize, &Candidate)| {
            let played = ranked.move_of(candidate);
            html! { <li><button type="button" onclick={edit(line, move |line, _| line.play(throw, played))}><b>{place + 1}</b>{ranked.entry(candidate)}</button></li> }
        };
        let left_out = ranked.ranking.moves.len().saturating_sub(MOST_LISTED);
        html! {
            <>
                <ol class="ranking">{each(ranked.ranking.moves.iter().take(MOST_LISTED).enumerate().map(row))}</ol>
                <p class="aside">{source_note(ranked.source)}{each((left_out > 0).then(|| format!(" {left_out} worse moves are left out.")))}</p>
            </>
        }
    };
    html! {
        <section aria-label="Moves">
            {segmented(&format!("If {} throws", position.turn()), throws, &throw, &edit(line, |line, throw| line.throw = throw))}
            {match answer {
                Some(Err(cause)) => html! { <p class="warning" role="alert">{format!("The analysis failed: {cause}.")}</p> },
                _ => ranked.map_or_else(|| html! { <p class="aside">{"Thinking…"}</p> }, list),
            }}
        </section>
    }
}

fn arrangement(line: &UseStateHandle<Line>) -> Html {
    let (rules, position) = (*line.game().rules(), line.position());
    let (set_up, sides) = (
        edit(line, Line::set_up),
        Side::BOTH.map(|side| (side, side.to_string())),
    );
    let change_rules = edit(line, move |line, rules: Rules| {
        *line = Line::new(
            rules,
            rules
                .parse_position(&position.to_string())
                .unwrap_or(rules.start(Side::Light)),
            None,
        )
    });
    let presets = Preset::ALL.map(|preset| (Rules::from(preset), about(preset).title));
    html! {
        <section aria-label="Set up">
            <p class="aside">{"Drag any piece anywhere, or pick it and then its place."}</p>
            {segmented("To throw", sides, &position.turn(), &set_up.when(move |side| position.with_turn(side)))}
            <TextField label="Position" value={position.to_string()} on_type={TextField::parsing(&set_up, move |text| rules.parse_position(text))} />
            {segmented("Rule set", presets, &rules, &change_rules)}
            <TextField label="Rules string" value={rules.to_string()} on_type={TextField::parsing(&change_rules, str::parse)} />
            <div class="button-row">{button("", "Clear the board", set_up.reform(move |()| rules.start(position.turn())))}</div>
        </section>
    }
}

/// The person takes the side to throw, against the level that they last chose.
fn play_on(line: &Line, hail: &Callback<Hail>) -> Callback<()> {
    let (rules, position) = (*line.game().rules(), line.position());
    hail.when(move |()| {
        let level = storage::settings().level;
        let seats = BySide::from_fn(|side| {
            if side == position.turn() {
                Seat::Human
            } else {
                Seat::Bot(level)
            }
        });
        Some(Hail::Branch(
            Match::new(
                MatchConfig::single_game(rules, seats),
                position,
                fresh_seed().ok()?,
            )
            .to_json(),
        ))
    })
}
