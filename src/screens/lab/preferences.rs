//! The controls for a strategy's preferences, as weights or in an order.

use ur_i18n::{format, t};
use ur_protocol::{Preference, Recipe};
use yew::prelude::*;

use crate::ui::hooks::{CallbackExt, edit, setter};
use crate::ui::widgets::{each, icon_button, segmented, typed_text};

type RecipeState = UseStateHandle<Recipe>;

pub fn editor(recipe: &RecipeState) -> Html {
    let kinds = [
        (false, t!("strategy-weights")),
        (true, t!("strategy-order")),
    ];
    let set_kind = edit(recipe, |recipe, is_ordered| {
        if is_ordered {
            *recipe = Recipe::ordered(full_order(*recipe));
        } else {
            recipe.is_ordered = false;
        }
    });
    html! {
        <div class="lab-form">
            { segmented(t!("strategy-kind"), kinds, &recipe.is_ordered, &set_kind) }
            if recipe.is_ordered {
                <p class="aside">{ t!("strategy-order-help") }</p>
                <ol class="preferences">{ order_rows(recipe) }</ol>
            } else {
                <p class="aside">{ t!("strategy-weights-help") }</p>
                <ol class="preferences">
                    { each(Preference::ALL.map(|preference| weight_row(recipe, preference))) }
                </ol>
            }
        </div>
    }
}

/// With the preferences that it ignores at the end.
fn full_order(recipe: Recipe) -> Vec<Preference> {
    let ignored = Preference::ALL
        .into_iter()
        .filter(|&preference| recipe.weights[preference as usize] == 0);
    recipe.order().chain(ignored).collect()
}

fn title(preference: Preference) -> String {
    match preference {
        Preference::Capture => t!("preference-capture"),
        Preference::Rosette => t!("preference-rosette"),
        Preference::Safety => t!("preference-safety"),
        Preference::Advance => t!("preference-advance"),
        Preference::Enter => t!("preference-enter"),
        Preference::Middle => t!("preference-middle"),
    }
}

fn label(preference: Preference) -> Html {
    let meaning = match preference {
        Preference::Capture => t!("preference-capture-meaning"),
        Preference::Rosette => t!("preference-rosette-meaning"),
        Preference::Safety => t!("preference-safety-meaning"),
        Preference::Advance => t!("preference-advance-meaning"),
        Preference::Enter => t!("preference-enter-meaning"),
        Preference::Middle => t!("preference-middle-meaning"),
    };
    html! {
        <span>
            { title(preference) }
            { " " }
            <small>{ meaning }</small>
        </span>
    }
}

fn weight_row(recipe: &RecipeState, preference: Preference) -> Html {
    let weight = recipe.weights[preference as usize];
    let oninput = edit(recipe, move |recipe, event| {
        recipe.weights[preference as usize] = typed_text(event).parse().unwrap_or(0)
    });
    html! {
        <li>
            { label(preference) }
            <input
                type="range"
                aria-label={title(preference)}
                min={(-Recipe::HEAVIEST).to_string()}
                max={Recipe::HEAVIEST.to_string()}
                value={weight.to_string()}
                {oninput}
            />
            <b aria-hidden="true">{ format::number(weight, 0) }</b>
        </li>
    }
}

fn order_rows(recipe: &RecipeState) -> Html {
    let order = full_order(**recipe);
    let swap = |first: usize| {
        let mut swapped = order.clone();
        swapped.swap(first, first + 1);
        setter(recipe).with(Recipe::ordered(swapped))
    };
    let rows = order.iter().enumerate().map(|(index, &preference)| {
        let is_ignored = recipe.weights[preference as usize] == 0;
        let up = (index > 0).then(|| swap(index - 1));
        let down = (index + 1 < order.len()).then(|| swap(index));
        html! {
            <li
                key={preference.name()}
                class={is_ignored.then_some("ignored")}
                aria-label={title(preference)}
            >
                <b>{ format::count(index as u64 + 1) }</b>
                { label(preference) }
                { icon_button("up", t!("strategy-move-up"), up) }
                { icon_button("more", t!("strategy-move-down"), down) }
            </li>
        }
    });
    each(rows)
}
