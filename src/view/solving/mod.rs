//! The solve that runs in the background, whichever screen is open.

mod panel;

pub use panel::SolvePanel;
use ur_protocol::Solve;
use ur_rules::Rules;
use ur_words::{percent, rules_title};
use yew::prelude::*;

use crate::browser::thinker::Thinker;

/// Offered to every screen as a context.
#[derive(Clone, PartialEq)]
pub struct Solving {
    pub under_way: Option<Progress>,
    /// Rises when a solve ends, so that what was known of the stored tables is asked again.
    pub ended: u32,
    pub failure: Option<String>,
    /// Starts a solve, or cancels with none.
    pub command: Callback<Option<Rules>>,
}

#[derive(Clone, PartialEq)]
pub struct Progress {
    pub rules: Rules,
    pub share: f32,
    pub seconds_left: Option<u32>,
}

#[derive(Properties, PartialEq)]
pub struct SolverProps {
    pub on_notice: Callback<String>,
    pub children: Html,
}

pub struct Solver {
    solving: Solving,
    /// Dropping the worker is what cancels it, and what gives its memory back.
    worker: Option<Thinker>,
    started_at: f64,
}

pub enum Message {
    Command(Option<Box<Rules>>),
    Progress(f32),
    Ended(Result<f32, String>),
}

impl Component for Solver {
    type Message = Message;
    type Properties = SolverProps;

    fn create(context: &Context<Self>) -> Solver {
        let command = context
            .link()
            .callback(|rules: Option<Rules>| Message::Command(rules.map(Box::new)));
        Solver {
            solving: Solving {
                under_way: None,
                ended: 0,
                failure: None,
                command,
            },
            worker: None,
            started_at: 0.0,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match (message, &mut self.solving.under_way) {
            (Message::Command(Some(rules)), None) => self.start(context, *rules),
            (Message::Command(None), _) => self.end(),
            (Message::Progress(share), Some(progress)) => {
                let seconds = (js_sys::Date::now() - self.started_at) as f32 / 1000.0;
                progress.share = share;
                progress.seconds_left =
                    (share > 0.03).then(|| (seconds * (1.0 - share) / share) as u32 + 1);
            }
            (Message::Ended(answer), Some(progress)) => {
                let title = rules_title(&progress.rules);
                self.solving.failure = answer.as_ref().err().map(|cause| {
                    format!("{title} was not solved: {cause}. Nothing else is affected.")
                });
                let success = match answer {
                    Ok(start) => Some(format!(
                        "{title} is solved. With perfect play the starter wins {}.",
                        percent(start, true)
                    )),
                    _ => None,
                };
                success
                    .or(self.solving.failure.clone())
                    .into_iter()
                    .for_each(|notice| context.props().on_notice.emit(notice));
                self.end();
            }
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! {
            <ContextProvider<Solving> context={self.solving.clone()}>
                {context.props().children.clone()}
                if let Some(progress) = &self.solving.under_way { <div class="solving-strip" aria-hidden="true">{progress_bar(progress)}</div> }
            </ContextProvider<Solving>>
        }
    }
}

fn progress_bar(progress: &Progress) -> Html {
    html! { <progress aria-label="Solving" max="1000" value={((progress.share * 1000.0) as u32).to_string()} /> }
}

impl Solver {
    fn start(&mut self, context: &Context<Self>, rules: Rules) {
        self.solving.under_way = Some(Progress {
            rules,
            share: 0.0,
            seconds_left: None,
        });
        (self.solving.failure, self.started_at) = (None, js_sys::Date::now());
        let worker = self.worker.insert(Thinker::default());
        worker.watch(context.link().callback(Message::Progress));
        worker.ask(&Solve(rules), context.link().callback(Message::Ended));
    }

    fn end(&mut self) {
        (self.worker, self.solving.under_way) = (None, None);
        self.solving.ended += 1;
    }
}
