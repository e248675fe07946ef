//! A strategy built from preferences, and what can be done with it.

use ur_experiments::Kind;
use ur_i18n::t;
use ur_protocol::{Bot, Entrant, Recipe};
use ur_rules::Side;
use ur_session::link::{Query, kind_name};
use ur_session::new_game::NewGame;
use ur_session::strategies::Strategies;
use ur_session::typed_name;
use yew::prelude::*;

use super::preferences;
use crate::app::{AppContext, Notice, Route, StoredHandle, use_address, use_app, use_stored};
use crate::screens::common::copy_link::CopyLink;
use crate::ui::hooks::setter;
use crate::ui::widgets::{button, each, labelled_input, link_button, page};

const FIRST_RECIPE: Recipe = Recipe {
    is_ordered: false,
    weights: [5, 3, 2, 0, 1, 3],
};
const RIVALS: [Bot; 5] = [
    Bot::Leader,
    Bot::Greedy,
    Bot::Cautious,
    Bot::Novice,
    Bot::Casual,
];

#[derive(Properties, PartialEq)]
pub struct BuilderProps {
    /// A strategy that came in a link.
    pub offered: Option<Entrant>,
}

#[component]
pub fn StrategyBuilderScreen(BuilderProps { offered }: &BuilderProps) -> Html {
    let app = use_app();
    let strategies = use_stored::<Strategies>();
    let recipe = use_state(|| match offered {
        Some(Entrant {
            bot: Bot::Custom(recipe),
            ..
        }) => *recipe,
        _ => FIRST_RECIPE,
    });
    let name = use_state(|| {
        offered
            .as_ref()
            .and_then(|offered| offered.name.clone())
            .unwrap_or_default()
    });
    let strategy = Entrant {
        bot: Bot::Custom(*recipe),
        name: typed_name(&name.replace(char::is_control, " ")),
    };
    let route = Route::StrategyBuilder(Some(strategy.clone()));
    use_address(route.clone());

    let save_label = if strategies.saved.contains(&strategy) {
        t!("saved")
    } else {
        t!("save")
    };
    let saved_rows = strategies
        .saved
        .iter()
        .map(|saved| saved_row(&app, &strategies, saved));
    let content = html! {
        <>
            { preferences::editor(&recipe) }
            <div class="lab-results">
                <section>
                    { labelled_input(t!("strategy-name"), &name, Entrant::LONGEST_NAME, setter(&name)) }
                    <div class="button-row">
                        { button("primary", save_label, save(&strategies, strategy.clone())) }
                        { link_button("", t!("strategy-tournament"), tournament_address(&strategy)) }
                        { link_button("", t!("strategy-play"), game_against(&strategy)) }
                    </div>
                    <CopyLink label={t!("strategy-link")} {route} />
                </section>
                if !strategies.saved.is_empty() {
                    <section>
                        <h2>{ t!("strategies-saved") }</h2>
                        <ul class="saved">{ each(saved_rows) }</ul>
                    </section>
                }
            </div>
        </>
    };
    page("lab", t!("strategy-title"), content)
}

fn save(strategies: &StoredHandle<Strategies>, strategy: Entrant) -> Callback<()> {
    let strategies = strategies.clone();
    Callback::from(move |()| strategies.change(|strategies| strategies.add(strategy.clone())))
}

fn saved_row(app: &AppContext, strategies: &StoredHandle<Strategies>, strategy: &Entrant) -> Html {
    let notice = Notice::news(t!("deleted", name = strategy.label()))
        .with_undo(save(strategies, strategy.clone()));
    let delete = Callback::from({
        let app = app.clone();
        let strategies = strategies.clone();
        let strategy = strategy.clone();
        move |()| {
            strategies.change(|strategies| strategies.delete(&strategy));
            app.notify(notice.clone());
        }
    });
    html! {
        <li key={strategy.to_string()}>
            <a href={Route::StrategyBuilder(Some(strategy.clone())).to_string()}>
                <bdi>{ strategy.label() }</bdi>
            </a>
            { button("quiet", t!("delete"), delete) }
        </li>
    }
}

/// It names only the bots, so that the rest of the experiment takes its defaults.
fn tournament_address(strategy: &Entrant) -> String {
    let mut query = Query::default();
    query.add("bot", strategy);
    for rival in RIVALS {
        query.add("bot", rival);
    }
    format!("#/lab/{}{query}", kind_name(Kind::Tournament))
}

fn game_against(strategy: &Entrant) -> Route {
    let mut new_game = NewGame::against(strategy.bot);
    new_game.config.names[Side::Dark] = strategy.name.clone();
    Route::Play {
        new_game: Some(Box::new(new_game)),
        speed: None,
    }
}
