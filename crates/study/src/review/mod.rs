//! A kept or shared game, replayed and reviewed.

mod graph;
mod ledger;
mod passes;
mod trend;
mod turns;

use std::rc::Rc;

use ur_page::browser::annex::Hail;
use ur_page::browser::{address, fresh_seed, library};
use ur_page::session::library::pairing;
use ur_page::view::board::{Board, Geometry, arrows};
use ur_page::view::dice_check::DiceCheck;
use ur_page::view::sharing::{OtherFormat, Sharing};
use ur_page::view::widgets::{
    When, button, each, fold, icon_button, link_button, page, segmented, setter,
};
use ur_protocol::Grade;
use ur_record::{Game, Match, MatchConfig};
use ur_words::{Narrator, rules_title, source_note};
use yew::prelude::*;

use self::passes::{Pass, use_findings};
use self::trend::Trend;
use self::turns::{TurnList, TurnStory};
use crate::analysis::Line;

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub contest: Rc<Match>,
    /// Its id in the library; none for a game from a link.
    #[prop_or_default]
    pub kept_as: Option<String>,
    pub hail: Callback<Hail>,
}

#[component]
pub fn Review(
    ReviewProps {
        contest,
        kept_as,
        hail,
    }: &ReviewProps,
) -> Html {
    let (terms, games) = (contest.terms(), contest.games().count());
    let number = use_state(|| games - 1);
    let game = use_memo(*number, |&number| {
        contest
            .games()
            .nth(number)
            .unwrap_or(contest.game())
            .clone()
    });
    let main_action = match kept_as.clone() {
        Some(id) => contest.winner().is_none().then(|| {
            button(
                "primary",
                "Resume",
                hail.reform(move |()| Hail::Resume(id.clone())),
            )
        }),
        None => Some(button(
            "primary",
            "Keep in my games",
            keep(contest.clone(), hail),
        )),
    };
    let content = html! {
        <>
            <div class="review-head">
                <p class="aside">
                    <bdi>{terms.rules_name.clone().unwrap_or_else(|| rules_title(&terms.rules))}</bdi>{if game.is_assisted { " · Assisted" } else { "" }}
                </p>
                if games > 1 { {segmented("Game of the match", (0..games).map(|index| (index, format!("Game {}", index + 1))), &*number, &setter(&number))} }
            </div>
            {each([html! { <GameReview key={*number} terms={terms.clone()} {game} {hail}>{each(main_action)}</GameReview> }])}
        </>
    };
    page(
        "review",
        &contest
            .title
            .clone()
            .unwrap_or_else(|| pairing(terms.seats, &terms.names.0)),
        content,
    )
}

fn keep(contest: Rc<Match>, hail: &Callback<Hail>) -> Callback<()> {
    hail.when(move |()| match library::add(Match::clone(&contest)) {
        Ok(id) => {
            address::replace_screen(&format!("#/games/{id}"));
            None
        }
        Err(cause) => Some(Hail::Notice(format!(
            "The game could not be kept ({cause})."
        ))),
    })
}

#[derive(Properties, PartialEq)]
struct GameReviewProps {
    terms: MatchConfig,
    game: Rc<Game>,
    hail: Callback<Hail>,
    /// More buttons for the row.
    children: Html,
}

#[component]
fn GameReview(
    GameReviewProps {
        terms,
        game,
        hail,
        children,
    }: &GameReviewProps,
) -> Html {
    let (rules, length) = (game.rules(), game.turns().len());
    let (place, (pass, findings)) = (use_state(|| length), use_findings(game.clone()));
    let (turn, go) = (*place, Callback::clone(&use_memo((), |()| setter(&place))));
    let (geometry, shown) = (Geometry::new(*rules, false), game.turns().get(turn));
    let position = shown.map_or(*game.position(), |shown| shown.before);
    let appraisal = findings
        .as_ref()
        .and_then(|findings| findings.appraised.turns.get(turn));
    let better = shown.zip(appraisal.filter(|appraisal| appraisal.grade() > Some(Grade::Best)));
    let better = better.and_then(|(shown, appraisal)| {
        rules
            .parse_move(&position, shown.roll.throw(), &appraisal.best_move)
            .ok()
    });
    let whole = findings
        .as_ref()
        .filter(|findings| length > 0 && findings.appraised.turns.len() == length)
        .map(|findings| &findings.ledger);
    let source = findings
        .as_ref()
        .map_or("", |findings| source_note(findings.appraised.source));
    let (name, standing) = match &pass {
        Pass::First => ("first", "Reviewing…".to_owned()),
        Pass::Refining => ("refining", format!("{source} Looking deeper…")),
        Pass::Done => ("done", source.to_owned()),
        Pass::Failed(cause) => ("failed", format!("The review stopped: {cause}.")),
    };
    let step =
        |name, label, to: usize| icon_button(name, label, to != turn, go.reform(move |()| to));
    let on_branch = hail.reform(|contest: Match| Hail::Branch(contest.to_json()));
    let one_game = terms.for_one_game();
    let play_on =
        on_branch.when(move |()| Some(Match::new(one_game.clone(), position, fresh_seed().ok()?)));
    let json = |transcript| ur_files::write_json(&transcript).map_err(|error| error.to_string());
    let sharing = use_memo(
        position,
        |&position| html! { <Sharing terms={terms.clone()} game={game.clone()} {position} other_format={OtherFormat::Json(json.into())} /> },
    );
    let dice = use_memo(
        (),
        |()| html! { <DiceCheck terms={terms.clone()} game={game.clone()} {on_branch} /> },
    );
    html! {
        <>
            <section class="review-board" aria-label="Replay">
                <p class="verdict" role="status" data-review={name}>{each(whole.map(|ledger| ledger::verdict(terms, ledger)))}{" "}<small>{standing}</small></p>
                <div class="figure" data-position={position.to_string()}>
                    <p class="unseen">{Narrator::new(rules).position(&position)}</p>
                    <Board {geometry} {position}>
                        {each(shown.map(|shown| arrows("played", &geometry, &position, shown.played)))}
                        {each(better.map(|better| arrows("better", &geometry, &position, better)))}
                    </Board>
                </div>
                <div class="stepper">
                    {step("back", "Previous turn", turn.saturating_sub(1))}
                    {graph::graph(findings.as_deref(), length, turn, &go)}
                    {step("forward", "Next turn", length.min(turn + 1))}
                </div>
                <TurnStory game={game.clone()} findings={findings.clone()} {turn} go={&go} />
                <div class="button-row centred">
                    {children.clone()}
                    if position.winner().is_none() {
                        {button("", "Play on from here", play_on)}
                        {link_button("", "Analyse", &Line::new(*rules, position, shown.map(|shown| shown.roll.throw())).link())}
                    }
                    {link_button("quiet", "My games", "#/games")}
                </div>
            </section>
            <div class="review-side">
                if let Some(ledger) = whole {
                    <section><h2>{"Luck and skill"}</h2>{ledger::ledger_table(game, ledger)}{ledger::accuracy(terms, ledger)}</section>
                    {ledger::moments(game, ledger, &go)}
                }
                if length > 0 { <section><h2>{"Moves"}</h2><TurnList game={game.clone()} findings={findings.clone()} {turn} go={&go} /></section> }
                if whole.is_some() && terms.lone_human().is_some() { <Trend /> }
                <div>{fold("Share", Html::clone(&sharing))}{fold("Check the dice", Html::clone(&dice))}</div>
            </div>
        </>
    }
}
