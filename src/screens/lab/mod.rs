//! The Lab's screens for Ur.

mod builder;
mod form;
mod preferences;

use ur_experiments::{Kind, Plan};
use ur_i18n::{Localize, t};
use ur_session::link::{ExperimentLink, Query};
use yew::prelude::*;

pub use self::builder::StrategyBuilderScreen;
use self::form::PlanForm;
use super::common::broken_link;
use super::common::experiment::{Runner, Started, questions, use_started};
use crate::app::Route;
use crate::ui::widgets::{each, page};

#[derive(Properties, PartialEq)]
pub struct LabProps {
    pub kind: Kind,
    /// One that came in the link, and so runs at once.
    pub experiment: Option<Box<ExperimentLink>>,
}

#[component]
pub fn LabScreen(
    &LabProps {
        kind,
        ref experiment,
    }: &LabProps,
) -> Html {
    let linked_plan = experiment
        .as_ref()
        .map(|experiment| experiment.plan.clone());
    let workers = experiment
        .as_ref()
        .and_then(|experiment| experiment.workers);
    let (started, on_run) = use_started(linked_plan.clone());
    let plan = match ExperimentLink::from_query(kind, &Query::default()) {
        Ok(default) => linked_plan.unwrap_or(default.plan),
        Err(error) => return broken_link(error.localize()),
    };

    let runner = started.map(|Started { experiment, count }| {
        let link = ExperimentLink {
            plan: experiment.clone(),
            workers: None,
        };
        html! {
            <Runner<Plan>
                key={count}
                {experiment}
                route={Route::Lab(kind, Some(Box::new(link)))}
                {workers}
            />
        }
    });
    let content = html! {
        <>
            <PlanForm {plan} {on_run} />
            <div class="lab-results">{ each(runner) }{ questions(ready_questions()) }</div>
        </>
    };
    let title = match kind {
        Kind::Duel => t!("lab-duel-title"),
        Kind::Tournament => t!("lab-tournament-title"),
        Kind::Compare => t!("lab-compare-title"),
    };
    page("lab", title, content)
}

fn ready_questions() -> Vec<(String, &'static str)> {
    vec![
        (
            t!("question-fourth-die"),
            "#/lab/compare?rules=stacks&rules=stacks,dice=four&rules=split&games=1000",
        ),
        (
            t!("question-going-first"),
            "#/lab/compare?rules=finkel&rules=blitz&rules=bell&bot=casual&bot=random&games=30000",
        ),
        (
            t!("question-safe-rosettes"),
            "#/lab/compare?rules=finkel&rules=finkel,safe=no&games=2000",
        ),
        (t!("question-rule-of-thumb"), "#/lab/tournament?games=5000"),
        (
            t!("question-million-games"),
            "#/lab/duel?bot=random&bot=random&games=1000000",
        ),
        (t!("question-camel-race"), "#/camels"),
    ]
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn every_question_is_a_route_that_survives_its_address() {
        for (_, address) in ready_questions() {
            let route = Route::parse(address).unwrap();
            assert_eq!(Route::parse(&route.to_string()).unwrap(), route);
        }
    }
}
