//! The coach at the table.

use ur_engine::seen_by;
use ur_protocol::{Analyse, Analysis, Source};
use ur_rules::{Position, Side};
use ur_words::{percent, source_note};
use yew::prelude::*;

use super::panels::Panel;
use super::{Message, Seen};
use crate::session::settings::Aids;
use crate::session::{Phase, Session};
use crate::view::ask::{Answered, use_answer, use_last_answer};
use crate::view::board::{Geometry, arrows};
use crate::view::coaching::{Ranked, chance_bar, risk_tags};
use crate::view::widgets::{button, each, icon_button};

const MOVES_AT_THE_SIDE: usize = 4;
const MOVES_IN_THE_DIALOG: usize = 20;

/// What the coach last said, which may be of an earlier moment.
pub(super) struct Coach(Option<Answered<Analyse>>);

#[hook]
pub(super) fn use_coach(session: &Session) -> Coach {
    let aids = session.settings().coach;
    let is_wanted = Aids {
        warnings: false,
        ..aids
    }
    .any();
    let with_moves = aids.hints
        && session.human_to_act()
        && session.game().roll().is_some()
        && session.phase() != Phase::Tumbling;
    Coach(use_last_answer(
        is_wanted.then(|| session.inquiry(with_moves)),
    ))
}

impl Coach {
    fn last(&self) -> Option<(Position, &Analysis)> {
        let (asked, answer) = self.0.as_deref()?;
        Some((
            asked.rules.parse_position(&asked.position).ok()?,
            answer.as_ref().ok()?,
        ))
    }

    /// Only if it is of the pieces as they are drawn.
    fn current(&self, session: &Session) -> Option<&Analysis> {
        let (position, analysis) = self.last()?;
        (position == session.shown() && session.phase() != Phase::Moving).then_some(analysis)
    }

    fn hint<'a>(&'a self, session: &'a Session) -> Option<Ranked<'a>> {
        let (game, (position, analysis)) = (session.game(), self.last()?);
        let ranking = analysis
            .rankings
            .first()
            .filter(|ranking| Some(ranking.throw) == game.roll().map(|roll| roll.throw()))?;
        let is_due =
            session.settings().coach.hints && session.is_picking() && position == *game.position();
        is_due.then(|| Ranked {
            rules: game.rules(),
            position: game.position(),
            ranking,
            source: analysis.source,
        })
    }
}

/// The bar and the hint. Each keeps its room while it is empty, so that the board stays still.
pub(super) fn advice(seen: &Seen, coach: &Coach) -> Html {
    let (session, aids) = (&seen.session, seen.session.settings().coach);
    let failure = coach
        .0
        .as_ref()
        .and_then(|answered| answered.1.as_ref().err())
        .filter(|_| aids.any());
    let bar = coach.last().map(|(position, analysis)| {
        chance_bar(
            seen_by(Side::Light, &position, analysis.chance),
            analysis.source,
        )
    });
    let ranked = coach.hint(session);
    let hint = ranked.map(|ranked| html! {
        <>
            {ranked.list(MOVES_AT_THE_SIDE, None)}
            <p class="aside">{source_note(ranked.source)}</p>
            {icon_button("more", "Every move, ranked", true, seen.on(Message::Open(Some(Panel::Chances))))}
        </>
    });
    let spoken = ranked.filter(|_| !session.is_forced()).and_then(|ranked| {
        let best = ranked.ranking.moves.first()?;
        Some(format!("Hint: {}; {}.", ranked.words(best), best.reasons))
    });
    html! {
        if (aids.chance || aids.hints || failure.is_some()) && session.phase() != Phase::Over {
            <section class="advice" aria-label="Coach">
                if let Some(cause) = failure { <p class="warning" role="alert">{format!("The coach is not working: {cause}.")}</p> }
                <p class="unseen" role="status">{each(spoken)}</p>
                if aids.chance { <div class="bar-room">{each(bar)}</div> }
                if aids.hints { <div class="hint-room">{hint.unwrap_or_else(|| html! { <p class="waiting">{"Hints come after your throw."}</p> })}</div> }
            </section>
        }
    }
}

pub(super) fn marks(session: &Session, geometry: &Geometry, coach: &Coach) -> Html {
    let position = session.game().position();
    let best = coach
        .hint(session)
        .filter(|_| !session.has_parts() && !session.is_forced())
        .and_then(|ranked| ranked.best());
    html! {
        <>
            {each(best.map(|best| arrows("better", geometry, position, best)))}
            {each(session.doubted().filter(|_| !session.has_parts()).map(|held| arrows("doubted", geometry, position, held)))}
            {each(coach.current(session).filter(|_| session.settings().coach.risks).map(|analysis| risk_tags(geometry, analysis)))}
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ChancesProps {
    pub seen: Seen,
}

/// The chance of the side to play, and of each move once the dice are thrown.
#[component]
pub(super) fn Chances(ChancesProps { seen }: &ChancesProps) -> Html {
    let (game, inquiry) = (seen.session.game(), seen.session.inquiry(false));
    let (rules, position, throw) = (game.rules(), game.position(), inquiry.throw);
    let Analysis {
        source,
        chance,
        rankings,
        ..
    } = match use_answer(Some(Analyse {
        with_moves: throw.is_some(),
        ..inquiry
    })) {
        Some(Ok(analysis)) => analysis,
        Some(Err(cause)) => {
            return html! { <p role="alert">{format!("The analysis failed: {cause}.")}</p> };
        }
        None => return html! { <p>{"Thinking…"}</p> },
    };
    let moment = throw.map_or_else(
        || "before throwing".to_owned(),
        |throw| format!("with the best move for a {throw}"),
    );
    html! {
        <div class="chances">
            <p><strong>{percent(chance, source == Source::Table)}</strong>{format!("{}'s chance of winning, {moment}.", position.turn())}</p>
            {each(rankings.iter().map(|ranking| Ranked { rules, position, ranking, source }.list(MOVES_IN_THE_DIALOG, None)))}
            <p class="aside">{source_note(source)}</p>
            if source != Source::Table {
                <div class="button-row">{button("", "Solve this game", seen.on(Message::Open(Some(Panel::Solve))))}</div>
            }
        </div>
    }
}
