use ur_words::capitalised;
use yew::prelude::*;

use super::widgets::{segmented, switch};
use crate::session::settings::{Settings, Speed, Theme};

pub fn settings_form(settings: Settings, on_change: &Callback<Settings>) -> Html {
    let speeds = Speed::ALL.map(|speed| (speed, capitalised(speed.name())));
    let themes = [
        (Theme::System, "Automatic"),
        (Theme::Light, "Day"),
        (Theme::Dark, "Night"),
    ];
    let flag = |label, field| flag(label, field, settings, on_change);
    html! {
        <>
            {segmented("Speed", speeds, &settings.speed, &on_change.reform(move |speed| Settings { speed, ..settings }))}
            {segmented("Theme", themes, &settings.theme, &on_change.reform(move |theme| Settings { theme, ..settings }))}
            {dice_or_coins(settings, on_change)}
            <div>
                {flag("Sound", |settings| &mut settings.sound)}
                {flag("Throw for me", |settings| &mut settings.auto_throw)}
                {flag("Play forced moves for me", |settings| &mut settings.auto_forced)}
                {flag("Letter shortcuts", |settings| &mut settings.shortcuts)}
            </div>
        </>
    }
}

pub fn coach_form(settings: Settings, on_change: &Callback<Settings>) -> Html {
    let flag = |label, field| flag(label, field, settings, on_change);
    html! {
        <div>
            {flag("Show the chance of winning", |settings| &mut settings.coach.chance)}
            {flag("Rank my moves", |settings| &mut settings.coach.hints)}
            {flag("Show each piece's risk of capture", |settings| &mut settings.coach.risks)}
            {flag("Warn me before a serious error", |settings| &mut settings.coach.warnings)}
        </div>
    }
}

fn flag(
    label: &str,
    field: fn(&mut Settings) -> &mut bool,
    settings: Settings,
    on_change: &Callback<Settings>,
) -> Html {
    let on_switch = on_change.reform(move |on| {
        let mut changed = settings;
        *field(&mut changed) = on;
        changed
    });
    switch(label, *field(&mut { settings }), on_switch)
}

pub fn dice_or_coins(settings: Settings, on_change: &Callback<Settings>) -> Html {
    let on_choose = on_change.reform(move |coins| Settings { coins, ..settings });
    segmented(
        "Throw with",
        [(false, "Dice"), (true, "Coins")],
        &settings.coins,
        &on_choose,
    )
}
