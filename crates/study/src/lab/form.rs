use ur_experiments::{Kind, MOST_RULE_SETS, Plan};
use ur_page::browser::annex::Hail;
use ur_page::session::strategies::Strategies;
use ur_page::view::lab::size_fields;
use ur_page::view::widgets::{
    TextField, When, button, chip, each, edit, icon_button, select, switch, unless_invalid,
};
use ur_protocol::{Bot, Entrant};
use ur_rules::{Preset, Rules};
use ur_words::{LEVELS, about, sentence};
use yew::prelude::*;

use super::builder::saved_strategies;

const PLAIN: [Bot; 6] = [
    Bot::Random,
    Bot::Leader,
    Bot::Greedy,
    Bot::Cautious,
    Bot::Search(1),
    Bot::Search(3),
];

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub plan: Plan,
    pub on_run: Callback<Plan>,
    pub hail: Callback<Hail>,
}

#[component]
pub fn PlanForm(props: &FormProps) -> Html {
    let plan = use_state(|| props.plan.clone());
    let roster = use_memo((), |()| {
        let mut roster = Strategies {
            kept: PLAIN
                .into_iter()
                .chain(LEVELS.map(|level| level.bot))
                .map(Entrant::from)
                .collect(),
        };
        saved_strategies(&props.hail)
            .kept
            .into_iter()
            .chain(plan.bots.clone())
            .for_each(|entrant| roster.add(entrant));
        roster.kept
    });
    let seat = |seat: usize, label| {
        select(
            label,
            roster
                .iter()
                .map(|entrant| (entrant.clone(), entrant.label())),
            &plan.bots[seat],
            &edit(&plan, move |plan, entrant| plan.bots[seat] = entrant),
        )
    };
    let (checked, label) = (
        Plan::clone(&plan).checked(),
        ["Games", "Games a pairing", "Games a rule set"][plan.kind as usize],
    );
    let ready = checked.clone().ok();
    html! {
        <form class="lab-form" onsubmit={props.on_run.when(move |event| unless_invalid(&event).and(ready.clone()))}>
            {match plan.kind {
                Kind::Duel => html! { <div class="pair">{seat(0, "Bot")}{seat(1, "Against")}</div> },
                Kind::Compare => html! { <div class="pair">{seat(0, "Stronger bot")}{seat(1, "Weaker bot")}</div> },
                Kind::Tournament => entrants(&plan, &roster),
            }}
            {each((0..plan.rules.len()).map(|number| rules_field(&plan, number)))}
            if plan.kind == Kind::Compare && plan.rules.len() < MOST_RULE_SETS {
                {button("", "Add a rule set", edit(&plan, |plan, ()| plan.rules.push(Rules::default())))}
            }
            {size_fields(label, plan.games, edit(&plan, |plan, games| plan.games = games), plan.seed, edit(&plan, |plan, seed| plan.seed = seed))}
            <div>
                {switch("Pair games on the same dice", plan.is_paired, edit(&plan, |plan, on| plan.is_paired = on))}
                if plan.kind == Kind::Duel { {switch("Count captures and passes", plan.is_detailed, edit(&plan, |plan, on| plan.is_detailed = on))} }
            </div>
            <p class="aside warning" role="status">{each(checked.as_ref().err().map(sentence))}</p>
            <button class="button primary large" type="submit" disabled={checked.is_err()}>{"Run"}</button>
        </form>
    }
}

fn entrants(plan: &UseStateHandle<Plan>, roster: &[Entrant]) -> Html {
    let entry = |entrant: &Entrant| {
        let toggled = entrant.clone();
        let on_toggle = edit(plan, move |plan, is_in| {
            if is_in {
                plan.bots.push(toggled.clone())
            } else {
                plan.bots.retain(|other| *other != toggled)
            }
        });
        chip(&entrant.label(), plan.bots.contains(entrant), on_toggle)
    };
    html! { <fieldset class="field"><legend>{"Bots"}</legend><div class="chips">{each(roster.iter().map(entry))}</div></fieldset> }
}

fn rules_field(plan: &UseStateHandle<Plan>, number: usize) -> Html {
    let (rules, on_rules) = (
        plan.rules[number],
        edit(plan, move |plan, rules| plan.rules[number] = rules),
    );
    let place = if plan.kind == Kind::Compare {
        format!(" {}", number + 1)
    } else {
        String::new()
    };
    let presets = Preset::ALL.map(|preset| (Rules::from(preset), about(preset).title.to_owned()));
    html! {
        <div class="rules-field">
            {select(&format!("Rule set{place}"), presets, &rules.options().nearest_preset().into(), &on_rules)}
            <TextField label={format!("Rules string{place}")} value={rules.to_string()} on_type={TextField::parsing(&on_rules, str::parse)} />
            if plan.rules.len() > 1 { {icon_button("close", "Remove this rule set", true, edit(plan, move |plan, ()| _ = plan.rules.remove(number)))} }
        </div>
    }
}
