//! A strategy built from preferences.

use ur_page::browser::address;
use ur_page::browser::annex::{Hail, report};
use ur_page::browser::storage::STRATEGIES;
use ur_page::session::query::encoded;
use ur_page::session::strategies::Strategies;
use ur_page::view::widgets::{
    CopyLink, button, each, edit, icon_button, link_button, segmented, typed_text,
};
use ur_protocol::{Bot, Entrant, Preference, Recipe};
use yew::prelude::*;

const FIRST: Recipe = Recipe {
    is_ordered: false,
    weights: [5, 3, 2, 0, 1, 3],
};

#[derive(Properties, PartialEq)]
pub struct BuilderProps {
    /// A strategy that came in a link.
    pub offered: Option<Entrant>,
    pub hail: Callback<Hail>,
}

pub fn saved_strategies(hail: &Callback<Hail>) -> Strategies {
    report(hail, STRATEGIES.load(Strategies::from_json))
        .flatten()
        .unwrap_or_default()
}

fn describe(preference: Preference) -> [&'static str; 2] {
    match preference {
        Preference::Capture => ["Capture", "Land on the opponent"],
        Preference::Rosette => ["Rosette", "Land on a rosette"],
        Preference::Safety => ["Safety", "Keep out of the next throw's reach"],
        Preference::Advance => ["Advance", "Move the furthest piece"],
        Preference::Enter => ["Enter", "Bring on a new piece"],
        Preference::Middle => ["Hold the middle", "Keep a piece on a shared rosette"],
    }
}

#[component]
pub fn Builder(BuilderProps { offered, hail }: &BuilderProps) -> Html {
    let recipe = use_state(|| {
        if let Some(Entrant {
            bot: Bot::Custom(recipe),
            ..
        }) = offered
        {
            *recipe
        } else {
            FIRST
        }
    });
    let name = use_state(|| {
        offered
            .as_ref()
            .and_then(|offered| offered.name.clone())
            .unwrap_or_default()
    });
    let strategies = use_state(|| saved_strategies(hail));
    let tidy_name = name.replace(char::is_control, " ").trim().to_owned();
    let entrant = Entrant {
        bot: Bot::Custom(*recipe),
        name: Some(tidy_name.clone()).filter(|name| !name.is_empty()),
    };
    let link_to =
        |entrant: &Entrant| format!("#/lab/strategy?bot={}", encoded(&entrant.to_string()));
    use_effect_with(link_to(&entrant), |link| address::set_hash(link, true));

    // Each change starts from what is stored, as another tab may have added to it.
    let change_kept = |entrant: &Entrant, change: fn(&mut Strategies, Entrant)| {
        let (strategies, hail, entrant) = (strategies.setter(), hail.clone(), entrant.clone());
        Callback::from(move |()| {
            let mut kept = saved_strategies(&hail);
            change(&mut kept, entrant.clone());
            if report(&hail, STRATEGIES.save(&kept.to_json())).is_some() {
                strategies.set(kept);
            }
        })
    };
    let kept = |entrant: &Entrant| {
        html! {
            <li>
                <a href={link_to(entrant)}><bdi>{entrant.label()}</bdi></a>
                {button("quiet", "Forget", change_kept(entrant, |kept, entrant| kept.kept.retain(|other| *other != entrant)))}
            </li>
        }
    };
    let set_kind = edit(&recipe, |recipe, is_ordered| {
        *recipe = if is_ordered {
            Recipe::ordered(full_order(*recipe))
        } else {
            Recipe {
                is_ordered,
                ..*recipe
            }
        }
    });
    let (bot, rivals) = (
        encoded(&entrant.to_string()),
        "&bot=leader&bot=greedy&bot=cautious&bot=novice&bot=casual",
    );
    let content = html! {
        <>
            <div class="lab-form">
                {segmented("It chooses by", [(false, "Weights"), (true, "An order")], &recipe.is_ordered, &set_kind)}
                <p class="aside">{if recipe.is_ordered { "The first preference decides; each later one only breaks a tie." } else { "The move that scores most is played. A weight below 0 is a dislike." }}</p>
                <ol class="preferences">{if recipe.is_ordered { order_rows(&recipe) } else { weight_rows(&recipe) }}</ol>
            </div>
            <div class="lab-results">
                <section>
                    <label class="field">
                        <span>{"Name"}</span>
                        <input type="text" maxlength={Entrant::LONGEST_NAME.to_string()} value={(*name).clone()} oninput={edit(&name, |name, event| *name = typed_text(event))} />
                    </label>
                    <div class="button-row">
                        {button("primary", if strategies.kept.contains(&entrant) { "Saved" } else { "Save" }, change_kept(&entrant, Strategies::add))}
                        {link_button("", "Enter a tournament", &format!("#/lab/tournament?bot={bot}{rivals}"))}
                        {link_button("", "Play against it", &format!("#/play?dark={}&dark_name={}", encoded(&entrant.bot.to_string()), encoded(&tidy_name)))}
                    </div>
                    <CopyLink label="Link to this strategy" link={address::full_link(&link_to(&entrant))} />
                </section>
                if !strategies.kept.is_empty() { <section><h2>{"Saved strategies"}</h2><ul class="saved">{each(strategies.kept.iter().map(kept))}</ul></section> }
            </div>
        </>
    };
    super::lab_page(None, content)
}

/// With the preferences that it ignores at the end.
fn full_order(recipe: Recipe) -> Vec<Preference> {
    recipe
        .order()
        .chain(
            Preference::ALL
                .into_iter()
                .filter(|&preference| recipe.weights[preference as usize] == 0),
        )
        .collect()
}

fn label(preference: Preference) -> Html {
    let [title, meaning] = describe(preference);
    html! { <span>{title}{" "}<small>{meaning}</small></span> }
}

fn weight_rows(recipe: &UseStateHandle<Recipe>) -> Html {
    each(Preference::ALL.map(|preference| {
        let weight = recipe.weights[preference as usize];
        let oninput = edit(recipe, move |recipe, event| recipe.weights[preference as usize] = typed_text(event).parse().unwrap_or(0));
        html! {
            <li>
                {label(preference)}
                <input type="range" aria-label={describe(preference)[0]} min={(-Recipe::HEAVIEST).to_string()} max={Recipe::HEAVIEST.to_string()} value={weight.to_string()} {oninput} />
                <b aria-hidden="true">{weight}</b>
            </li>
        }
    }))
}

fn order_rows(recipe: &UseStateHandle<Recipe>) -> Html {
    let order = full_order(**recipe);
    each(order.iter().enumerate().map(|(place, &preference)| {
        let swap = |name, label, other: Option<usize>| {
            let (mut swapped, other) = (order.clone(), other.filter(|&other| other < order.len()));
            swapped.swap(place, other.unwrap_or(place));
            icon_button(name, label, other.is_some(), edit(recipe, move |recipe, ()| *recipe = Recipe::ordered(swapped.clone())))
        };
        html! {
            <li key={preference.name()} class={(recipe.weights[preference as usize] == 0).then_some("ignored")} aria-label={describe(preference)[0]}>
                <b>{place + 1}</b>{label(preference)}{swap("up", "Move up", place.checked_sub(1))}{swap("more", "Move down", Some(place + 1))}
            </li>
        }
    }))
}
