use ur_protocol::{Standing, Stock, Survey};
use ur_rules::Rules;
use ur_words::{grouped, in_bytes, rules_title, sentence, time_left};
use yew::prelude::*;

use super::{Progress, Solving, progress_bar};
use crate::view::ask::use_answer;
use crate::view::widgets::{button, each};

#[derive(Properties, PartialEq)]
pub struct SolvePanelProps {
    pub rules: Rules,
}

/// Says what solving these rules takes, starts and cancels it, and lists the tables that are stored.
#[component]
pub fn SolvePanel(&SolvePanelProps { rules }: &SolvePanelProps) -> Html {
    // A deletion holds only for the moment at which it was asked, or it would be done again after a solve.
    let deleting = use_state(|| None::<(String, Rules, u32)>);
    let solving = use_context::<Solving>();
    let ended = solving.as_ref().map_or(0, |solving| solving.ended);
    let delete = deleting
        .as_ref()
        .filter(|(_, under, at)| (under, *at) == (&rules, ended));
    let answer = use_answer(Some(Survey {
        rules,
        delete: delete.map(|(table, ..)| table.clone()),
    }));
    let Some(solving) = solving else {
        return Html::default();
    };
    let stored_table = |(table, bytes): &(String, u64)| {
        let (deleting, name) = (deleting.setter(), table.clone());
        let on_delete = Callback::from(move |()| deleting.set(Some((name.clone(), rules, ended))));
        html! { <li><span>{table}</span><small>{in_bytes(*bytes)}</small>{button("", "Delete", on_delete)}</li> }
    };
    let (offer, stored) = match &answer {
        Some(Ok(survey)) => (offer(rules, survey, &solving), &survey.stored[..]),
        Some(Err(cause)) => (
            html! { <p role="alert">{format!("The solver is not working: {cause}.")}</p> },
            &[][..],
        ),
        _ => (html! { <p>{"Working out the size…"}</p> }, &[][..]),
    };
    html! {
        <div class="solve-panel">
            <p class="aside">{"Solving works out the exact chance of winning from every position. The perfect opponent plays from it, and analysis becomes exact."}</p>
            {solving.under_way.as_ref().map_or(offer, |progress| under_way(progress, &solving))}
            if !stored.is_empty() {
                <h3>{"Kept on this device"}</h3>
                <ul class="stored">{each(stored.iter().map(stored_table))}</ul>
            }
        </div>
    }
}

fn offer(rules: Rules, survey: &Stock, solving: &Solving) -> Html {
    let positions = grouped(survey.positions);
    let text = match &survey.standing {
        Standing::Momentary => format!(
            "This game has only {positions} positions, so it is solved whenever it is needed."
        ),
        Standing::Stored => format!("This game is solved: all {positions} positions."),
        Standing::Refused(cause) => sentence(cause),
        Standing::Unsolved => format!(
            "This game has {positions} positions. Solving needs about {} of memory, and keeps a table of {}. You can play meanwhile.",
            in_bytes(survey.memory),
            in_bytes(survey.table_bytes),
        ),
    };
    html! {
        <>
            <p role="status">{text}</p>
            if let Some(failure) = &solving.failure { <p class="warning" role="alert">{failure}</p> }
            if survey.standing == Standing::Unsolved {
                <div class="button-row">{button("primary", "Solve on this device", solving.command.reform(move |()| Some(rules)))}</div>
            }
        </>
    }
}

fn under_way(progress: &Progress, solving: &Solving) -> Html {
    html! {
        <>
            <p>{format!("Solving {}: {}%{}.", rules_title(&progress.rules), (progress.share * 100.0) as u32, time_left(progress.seconds_left.map(u64::from)))}</p>
            {progress_bar(progress)}
            <div class="button-row">{button("", "Cancel", solving.command.reform(|()| None))}</div>
        </>
    }
}
