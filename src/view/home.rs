use ur_protocol::Bot;
use ur_record::Seat;
use ur_rules::{BySide, Rules, Side};
use yew::prelude::*;

use super::board::{Board, Geometry};
use super::settings::settings_form;
use super::widgets::{Dialog, button, icon_button, link_button, setter};
use crate::session::plan::Plan;
use crate::session::settings::Settings;

const ON_DISPLAY: &str = "3:2,7,10:1/3:3,9:2 L";
const TWO_BOTS: BySide<Seat> = BySide([Seat::Bot(Bot::Master), Seat::Bot(Bot::Strong)]);

#[derive(Properties, PartialEq)]
pub struct HomeProps {
    /// Whether a game is waiting to be resumed.
    pub unfinished: bool,
    pub settings: Settings,
    pub on_start: Callback<Plan>,
    pub on_settings: Callback<Settings>,
}

#[component]
pub fn Home(props: &HomeProps) -> Html {
    let settings_open = use_state(|| false);
    let set_open = setter(&settings_open);
    let start = |seats| props.on_start.reform(move |()| Plan::quick(seats));
    let rules = Rules::default();
    let position = rules
        .parse_position(ON_DISPLAY)
        .unwrap_or(rules.start(Side::Light));
    html! {
        <main class="home">
            {icon_button("settings", "Settings", true, set_open.reform(|()| true))}
            <header>
                <p class="eyebrow">{"Mesopotamia, about 2500 BC"}</p>
                <h1 tabindex="-1"><small>{"The Royal Game of"}</small>{" Ur"}</h1>
                <p class="lede">{"A race for two players, four and a half thousand years old."}</p>
            </header>
            <div class="stage" aria-hidden="true"><Board geometry={Geometry::new(rules, false)} {position} /></div>
            <nav aria-label="Ways to play">
                if props.unfinished { {link_button("primary large", "Continue", "#/play")} }
                {button(if props.unfinished { "large" } else { "primary large" }, "Play", start(BySide([Seat::Human, Seat::Bot(props.settings.level)])))}
                {button("", "Two players", start(BySide([Seat::Human; 2])))}
                {link_button("", "Learn", "#/learn")}
                <div class="more">
                    {link_button("quiet", "Rules and opponents", "#/new")}
                    {link_button("quiet", "My games", "#/games")}
                    {link_button("quiet", "Puzzles", "#/puzzles")}
                    {link_button("quiet", "Analysis", "#/analysis")}
                    {link_button("quiet", "The Lab", "#/lab")}
                    {button("quiet", "Watch two bots", start(TWO_BOTS))}
                </div>
            </nav>
            if *settings_open {
                <Dialog title="Settings" on_close={set_open.reform(|()| false)}>
                    {settings_form(props.settings, &props.on_settings)}
                </Dialog>
            }
        </main>
    }
}
