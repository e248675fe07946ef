//! The screen on which a match is set up.

mod editor;
mod keeping;
mod picker;
mod players;

use std::rc::Rc;

use ur_protocol::Bot;
use ur_record::{BestOf, MatchConfig};
use ur_rules::{BySide, Side};
use ur_words::sentence;
use yew::prelude::*;

use self::keeping::Keeping;
use super::settings::dice_or_coins;
use super::solving::SolvePanel;
use crate::session::house_rules::{HouseRules, NamedRules};
use crate::session::plan::Plan;
use crate::session::settings::Settings;
use crate::session::setup::Form;
use crate::view::widgets::{When, each, edit, page, segmented};

#[derive(Properties, PartialEq)]
pub struct SetUpProps {
    /// Rules that came in a link.
    pub offered: Option<Box<NamedRules>>,
    pub last_terms: Option<MatchConfig>,
    pub house_rules: Rc<HouseRules>,
    pub settings: Settings,
    pub on_settings: Callback<Settings>,
    pub on_keep: Callback<HouseRules>,
    pub on_start: Callback<Plan>,
}

#[component]
pub fn SetUp(props: &SetUpProps) -> Html {
    let form = use_state(|| {
        let last = Form::new(
            props
                .last_terms
                .as_ref()
                .unwrap_or(&Plan::against(props.settings.level).terms),
        );
        match props.offered.as_deref() {
            Some(NamedRules { name, rules }) => Form {
                options: *rules.options(),
                name: name.clone(),
                ..last
            },
            None => last,
        }
    });
    let opened_with_changes =
        *use_state(|| form.options != form.options.nearest_preset().options());
    let lengths = BestOf::ALL.map(|length| {
        (
            length,
            if length == BestOf::ONE {
                "One game".into()
            } else {
                format!("Best of {}", length.games())
            },
        )
    });
    let starters = [
        (Some(Side::Light), "Light"),
        (Some(Side::Dark), "Dark"),
        (None, "Call for it"),
    ];
    let own_dice = [
        ([false, false], "No"),
        ([true, false], "For Light"),
        ([false, true], "For Dark"),
        ([true, true], "For both"),
    ]
    .map(|(sides, label)| (BySide(sides), label));
    let plan = form.plan().ok();
    let conflicts = form
        .options_in_force()
        .conflicts()
        .map(|conflict| html! { <p>{sentence(conflict)}</p> });
    let content = html! {
        <>
            <section>
                <h2>{"Players"}</h2>
                <div class="players">{each(Side::BOTH.map(|side| players::seat_picker(&form, side)))}</div>
            </section>
            <section>
                <h2>{"Rules"}</h2>
                {picker::rule_sets(&form, &props.house_rules)}
                <details class="house-rules" open={opened_with_changes}>
                    <summary>{"House rules"}</summary>
                    {editor::editor(&form)}
                    <Keeping form={form.clone()} house_rules={props.house_rules.clone()} on_keep={&props.on_keep} />
                </details>
            </section>
            if let Some(plan) = plan.as_ref().filter(|plan| plan.terms.bots().any(|bot| bot == Bot::Perfect)) {
                <section><h2>{"Perfect play"}</h2><SolvePanel rules={plan.terms.rules} /></section>
            }
            <section>
                <h2>{"Match"}</h2>
                <div class="fields">
                    {segmented("Length", lengths, &form.best_of, &edit(&form, |form, best_of| form.best_of = best_of))}
                    {segmented("First throw", starters, &form.starter, &edit(&form, |form, starter| form.starter = starter))}
                    {dice_or_coins(props.settings, &props.on_settings)}
                    {segmented("Use my own dice", own_dice, &form.own_dice, &edit(&form, |form, own_dice| form.own_dice = own_dice))}
                </div>
            </section>
            <footer class="start">
                <div class="conflicts" role="alert">{each(conflicts)}</div>
                <button class="button primary large" type="button" disabled={plan.is_none()}
                    onclick={props.on_start.when(move |_| plan.clone())}>{"Start"}</button>
            </footer>
        </>
    };
    page("set-up", "New game", content)
}
