//! The graded move list, and the turn on show.

use std::rc::Rc;

use ur_coach::review::Appraisal;
use ur_page::view::ask::use_answer;
use ur_page::view::coaching::Ranked;
use ur_page::view::widgets::{each, piece_emblem};
use ur_protocol::{Analyse, Grade};
use ur_record::Game;
use ur_rules::Side;
use ur_words::{Narrator, capitalised, points};
use web_sys::Element;
use yew::prelude::*;

use super::passes::Findings;

#[derive(Properties)]
pub struct TurnsProps {
    pub game: Rc<Game>,
    pub findings: Option<Rc<Findings>>,
    pub turn: usize,
    pub go: Callback<usize>,
}

impl PartialEq for TurnsProps {
    fn eq(&self, other: &TurnsProps) -> bool {
        (self.turn, self.findings.as_ref().map(Rc::as_ptr))
            == (other.turn, other.findings.as_ref().map(Rc::as_ptr))
    }
}

impl TurnsProps {
    fn appraisal(&self, turn: usize) -> Option<&Appraisal> {
        self.findings.as_ref()?.appraised.turns.get(turn)
    }
}

/// Rows are drawn a page at a time, which keeps a long game's review quick.
const ROWS: usize = 40;

#[component]
pub fn TurnList(props: &TurnsProps) -> Html {
    let (game, node) = (&props.game, use_node_ref());
    let shown = props.turn.min(game.turns().len().saturating_sub(1));
    use_effect_with((node.clone(), shown), |(node, _)| {
        let list = node.cast::<Element>();
        let row = list
            .as_ref()
            .and_then(|list| list.query_selector("[tabindex='0']").ok()?);
        if let Some((list, row)) = list.zip(row) {
            let below = row.get_bounding_client_rect().y() - list.get_bounding_client_rect().y();
            list.set_scroll_top(list.scroll_top() + below as i32 - list.client_height() / 2 + 22);
        }
    });
    let first = shown
        .saturating_sub(ROWS / 2)
        .min(game.turns().len().saturating_sub(ROWS));
    let row = |(index, turn): (usize, &ur_record::Turn)| {
        let graded = props
            .appraisal(index)
            .and_then(|appraisal| Some((appraisal.grade()?, points(appraisal.lost()))));
        html! {
            <Row key={index} {index} side={turn.side()} throw={turn.roll.throw()} {graded} is_shown={index == shown} go={&props.go}
                played={Narrator::new(game.rules()).brief(turn.side(), turn.played)} />
        }
    };
    let leap = |label, to: usize| html! { <li><button type="button" onclick={props.go.reform(move |_| to)}><small>{label}</small></button></li> };
    html! {
        <ol ref={node} class="turns all">
            if first > 0 { {leap("Earlier moves", first - 1)} }
            {each(game.turns().iter().enumerate().skip(first).take(ROWS).map(row))}
            if first + ROWS < game.turns().len() { {leap("Later moves", first + ROWS)} }
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    index: usize,
    side: Side,
    throw: u8,
    played: String,
    graded: Option<(Grade, String)>,
    is_shown: bool,
    go: Callback<usize>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let index = props.index;
    html! {
        <li><button type="button" tabindex={if props.is_shown { "0" } else { "-1" }} aria-current={props.is_shown.then_some("true")}
            onclick={props.go.reform(move |_| index)}>
            <small>{index + 1}</small>{piece_emblem(props.side)}<span class="unseen">{format!(" {} threw ", props.side)}</span>
            <b>{props.throw}</b><span>{" "}{&props.played}{" "}</span>
            {each(props.graded.as_ref().map(|(grade, lost)| grade_chip(*grade, lost)))}
        </button></li>
    }
}

fn grade_chip(grade: Grade, lost: &str) -> Html {
    let text = if grade > Grade::Good {
        format!("{} −{lost}", grade.name())
    } else {
        grade.name().to_owned()
    };
    html! { <em class={classes!("grade", grade.name())}>{capitalised(text)}</em> }
}

/// What was thrown and played at the turn on show, and what else could have been.
#[component]
pub fn TurnStory(props: &TurnsProps) -> Html {
    let (game, appraisal) = (&props.game, props.appraisal(props.turn));
    let (rules, turn) = (game.rules(), game.turns().get(props.turn));
    let inquiry = turn.filter(|_| appraisal.is_some_and(|appraisal| !appraisal.is_forced));
    let analysis = use_answer(inquiry.map(|turn| Analyse {
        rules: *rules,
        position: turn.before.to_string(),
        throw: Some(turn.roll.throw()),
        with_moves: true,
    }));
    let ranking = turn
        .zip(analysis.and_then(Result::ok))
        .and_then(|(turn, analysis)| {
            let ranked = Ranked {
                rules,
                position: &turn.before,
                ranking: analysis.rankings.first()?,
                source: analysis.source,
            };
            Some(ranked.list(3, ranked.ranking.find(rules, &turn.before, turn.played)))
        });
    let story = match (turn, game.resigned(), game.winner()) {
        (Some(turn), ..) => {
            let luck = props
                .findings
                .as_ref()
                .and_then(|findings| findings.ledger.entries.get(props.turn))
                .map(|entry| entry.luck);
            let luck = luck.map(|luck| {
                format!(
                    " (luck {}{})",
                    if luck < 0.0 { '−' } else { '+' },
                    points(luck as f32)
                )
            });
            format!(
                "{} throws {}{}. {}. ",
                turn.side(),
                turn.roll.throw(),
                luck.unwrap_or_default(),
                Narrator::new(rules).brief(turn.side(), turn.played)
            )
        }
        (_, Some(side), _) => format!("{side} resigns."),
        (_, _, Some(winner)) => format!("{winner} wins."),
        _ => format!("{} to throw.", game.position().turn()),
    };
    html! {
        <div class="turn-story">
            <p class="story" role="status">{story}{each(appraisal.and_then(|appraisal| Some(grade_chip(appraisal.grade()?, &points(appraisal.lost())))))}</p>
            {each(ranking)}
        </div>
    }
}
