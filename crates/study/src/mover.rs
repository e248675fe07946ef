//! A board on which one move is made, away from the table.

use std::rc::Rc;

use ur_page::browser::focus::{self, Device};
use ur_page::browser::storage;
use ur_page::session::timeline::Timeline;
use ur_page::view::board::{Board, Geometry, Picker};
use ur_page::view::widgets::{button, each};
use ur_protocol::Ticket;
use ur_rules::{Move, MoveBuilder, Part, Position, Step};
use ur_words::{Narrator, sentence};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MoverProps {
    pub geometry: Geometry,
    pub position: Position,
    /// The throw that may be played now.
    pub throw: Option<u8>,
    /// The position, throw and move that led here, to be seen happening.
    #[prop_or_default]
    pub arrival: Option<(Position, u8, Move)>,
    pub on_move: Callback<Move>,
    #[prop_or_default]
    pub children: Html,
}

#[derive(Default)]
pub struct Mover {
    parts: Move,
    selection: Vec<Part>,
    remark: Option<String>,
    /// Rises with each pick, so that the picker starts afresh.
    picks: u32,
}

pub enum Message {
    Pick(Vec<Part>),
    Decline,
    Ask(Step),
}

impl Component for Mover {
    type Message = Message;
    type Properties = MoverProps;

    fn create(_: &Context<Self>) -> Mover {
        Mover::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &MoverProps) -> bool {
        let props = context.props();
        if (props.geometry.rules, props.position, props.throw)
            != (old.geometry.rules, old.position, old.throw)
        {
            self.start_over();
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, Some(mut draft)) = (context.props(), self.draft(context.props())) else {
            return false;
        };
        match message {
            Message::Ask(step) => {
                let narrator = Narrator::new(&props.geometry.rules);
                self.remark = draft
                    .obstacle(step)
                    .map(|obstacle| sentence(narrator.obstacle(obstacle)));
                return true;
            }
            Message::Pick(parts) if parts.len() != 1 => {
                (self.selection, self.picks) = (parts, self.picks + 1)
            }
            Message::Pick(parts)
                if draft.push(parts[0], |_| ()).is_ok() && !draft.offers().is_empty() =>
            {
                self.start_over();
                self.parts = draft.so_far();
            }
            Message::Pick(_) | Message::Decline => {
                self.start_over();
                draft
                    .finish(|_| ())
                    .iter()
                    .for_each(|_| props.on_move.emit(draft.so_far()));
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link, draft) = (context.props(), context.link(), self.draft(context.props()));
        let (geometry, position) = (
            props.geometry,
            draft.map_or(props.position, |draft| *draft.position()),
        );
        let picker = props.throw.filter(|_| draft.is_some_and(|draft| !draft.offers().is_empty())).map(|throw| html! {
            <Picker key={self.picks} {geometry} turn={(props.position, throw, self.parts)} selection={self.selection.clone()}
                on_pick={link.callback(Message::Pick)} on_ask={link.callback(Message::Ask)} />
        });
        let arrival = props.arrival.filter(|_| self.parts.is_pass());
        let timeline = arrival.map(|(before, throw, played)| {
            let mut events = Vec::new();
            let _ = geometry
                .rules
                .try_play(&before, throw, played, |event| events.push(event));
            Rc::new(Timeline::new(
                Ticket::default(),
                &events,
                0,
                storage::settings().speed,
            ))
        });
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            focus::follow_arrows(&event, "[data-choice]");
            (event.key() == "Escape").then(|| Message::Pick(Vec::new()))
        });
        html! {
            <section class="stage" aria-label="Board" data-position={position.to_string()} {onkeydown}>
                <p class="unseen">{Narrator::new(&geometry.rules).position(&position)}</p>
                <Board {geometry} {position} {timeline} last_move={arrival.map(|(before, _, played)| (before.turn(), played))}>
                    {each(picker)}
                    {props.children.clone()}
                </Board>
                <div class="remark" role="status">
                    {each(self.remark.as_ref().map(|remark| html! { <p>{remark}</p> }))}
                    if !self.parts.is_pass() && draft.is_some_and(|draft| draft.is_spent()) {
                        {button("", "No free entry", link.callback(|()| Message::Decline))}
                    }
                </div>
            </section>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        keep_focus();
    }
}

impl Mover {
    fn start_over(&mut self) {
        *self = Mover {
            picks: self.picks + 1,
            ..Mover::default()
        };
    }

    fn draft<'p>(&self, props: &'p MoverProps) -> Option<MoveBuilder<'p>> {
        let mut draft = MoveBuilder::new(&props.geometry.rules, &props.position, props.throw?);
        draft
            .push_all(self.parts.parts(), |_| ())
            .ok()
            .map(|()| draft)
    }
}

/// When the control that a keyboard player used has gone, takes them to what is to be done next.
pub fn keep_focus() {
    if focus::last_device() == Some(Device::Keyboard) && focus::is_loose() {
        ["[data-choice]", ".reply :is(.primary, .ready)"]
            .into_iter()
            .find_map(focus::find)
            .inspect(focus::give);
    }
}
