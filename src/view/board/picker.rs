//! Turns clicks, drags and keys on the board into picks.

use ur_rules::{Move, MoveBuilder, Part, Position, Step};
use web_sys::Element;
use yew::prelude::*;

use super::geometry::{Geometry, Point};
use super::marks::route_preview;
use super::pieces::drawing_of;
use crate::browser::focus;
use crate::session::picking::{Choice, Handle, choices, landing_shortcuts};
use crate::view::widgets::{When, each};

/// How far a press must travel to be a drag.
const DRAG_FROM: i32 = 22;

#[derive(Properties, PartialEq)]
pub struct PickerProps {
    pub geometry: Geometry,
    /// The position before the throw, the throw, and the parts of it already played.
    pub turn: (Position, u8, Move),
    pub selection: Vec<Part>,
    pub on_pick: Callback<Vec<Part>>,
    pub on_ask: Callback<Step>,
}

#[derive(Default)]
pub struct Picker {
    frame: NodeRef,
    /// The parts of the target that has the focus.
    focused: Vec<Part>,
    press: Option<Press>,
    /// A drag ends with a click, which is not a second pick.
    dragged: bool,
}

pub(super) struct Press {
    pub start: Point,
    pub now: Point,
    /// The moves open to the pieces in hand.
    pub parts: Vec<Part>,
}

pub enum Message {
    Focus(Vec<Part>),
    Press(Vec<Part>, PointerEvent),
    Drag(PointerEvent),
    Release,
    Cancel,
    Click(Vec<Part>),
}

impl Component for Picker {
    type Message = Message;
    type Properties = PickerProps;

    fn create(_: &Context<Self>) -> Picker {
        Picker::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Focus(parts) => self.focused = parts,
            Message::Press(parts, event) => {
                let start = props.geometry.locate(&self.frame, &event);
                let parts = props.in_hand(parts, start);
                (self.press, self.dragged) = (
                    Some(Press {
                        start,
                        now: start,
                        parts,
                    }),
                    false,
                );
            }
            Message::Drag(event) => {
                let now = props.geometry.locate(&self.frame, &event);
                let Some(press) = &mut self.press else {
                    return false;
                };
                press.now = now;
                self.dragged |= press.start.squared_distance(now) > DRAG_FROM.pow(2);
            }
            Message::Release => {
                if let Some(part) = self
                    .press
                    .take()
                    .filter(|_| self.dragged)
                    .and_then(|press| props.dropped_on(&press))
                {
                    props.on_pick.emit(vec![part]);
                }
            }
            Message::Cancel => self.press = None,
            Message::Click(_) if std::mem::take(&mut self.dragged) => (),
            Message::Click(parts) => props.on_pick.emit(parts),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, draft) = (context.props(), context.props().draft());
        let (geometry, offers) = (&props.geometry, draft.offers());
        let (pieces, picks) = (choices(&offers, &[]), choices(&offers, &props.selection));
        let shortcuts = if props.selection.is_empty() {
            landing_shortcuts(&offers)
        } else {
            Vec::new()
        };
        let carried = self.press.as_ref().filter(|_| self.dragged);
        let previewed = match carried {
            Some(press) => props
                .dropped_on(press)
                .map_or_else(|| press.parts.clone(), |part| vec![part]),
            None if self.focused.is_empty() => props.selection.clone(),
            None => self.focused.clone(),
        };
        // A click on any other piece selects that one instead, or says why it cannot move.
        let other_piece = |step| {
            let on_click = match pieces
                .iter()
                .find(|choice| choice.handle == Handle::Piece(step))
            {
                Some(Choice { parts, .. })
                    if parts.len() > 1
                        && props.selection.first().is_none_or(|part| part.from != step) =>
                {
                    let parts = parts.clone();
                    props.on_pick.reform(move |_| parts.clone())
                }
                Some(_) => props.on_pick.reform(|_| Vec::new()),
                None => props.on_ask.reform(move |_| step),
            };
            html! { <path class="hit" d={props.area(&draft, Handle::Piece(step)).outline()} onclick={on_click} /> }
        };
        html! {
            <g class="picker">
                <path ref={&self.frame} class="hit" d={geometry.bounds().outline()}
                    onclick={(!props.selection.is_empty()).then(|| props.on_pick.reform(|_| Vec::new()))} />
                {each(draft.position().mover().origins().map(other_piece))}
                {route_preview(geometry, &draft, &previewed)}
                {each(shortcuts.iter().map(|choice| self.target(context, &draft, choice, false)))}
                {each(picks.iter().map(|choice| self.target(context, &draft, choice, true)))}
                {each(carried.map(|press| pieces_in_hand(&draft, press)))}
            </g>
        }
    }
}

impl Picker {
    /// A shortcut is for pointers alone; only a choice proper is a stop for the keyboard.
    fn target(
        &self,
        context: &Context<Self>,
        draft: &MoveBuilder,
        choice: &Choice,
        is_proper: bool,
    ) -> Html {
        let (props, link) = (context.props(), context.link());
        let with_parts = |message: fn(Vec<Part>) -> Message| {
            let parts = choice.parts.clone();
            link.callback(move |()| message(parts.clone()))
        };
        let (parts, is_piece) = (
            choice.parts.clone(),
            matches!(choice.handle, Handle::Piece(_)),
        );
        let onpointerdown = link.batch_callback(move |event: PointerEvent| {
            let target: Element = event.target_unchecked_into();
            focus::give(&target);
            let grips = is_piece
                && event.button() == 0
                && target.set_pointer_capture(event.pointer_id()).is_ok();
            Some(if grips {
                Message::Press(parts.clone(), event)
            } else {
                Message::Cancel
            })
        });
        // Hovering moves the focus, so the move on show is always the one that a key would play.
        let onpointermove = link.callback(|event: PointerEvent| {
            focus::give(&event.target_unchecked_into());
            Message::Drag(event)
        });
        let onpointerleave = |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                focus::take_from(&event.target_unchecked_into());
            }
        };
        let onkeydown = props.on_pick.when({
            let parts = choice.parts.clone();
            move |event: KeyboardEvent| {
                (focus::is_press(&event) && !event.repeat()).then(|| parts.clone())
            }
        });
        // The second click of a double click is the same gesture.
        let onclick =
            with_parts(Message::Click).when(|event: MouseEvent| (event.detail() < 2).then_some(()));
        html! {
            <g class={classes!("target", (choice.parts == self.focused).then_some("focused"))}>
                <g aria-hidden="true">{props.mark(draft, choice, is_proper)}</g>
                <path class="hit" d={props.area(draft, choice.handle).outline()}
                    data-choice={is_proper.then(|| hook_name(choice.handle))} role={is_proper.then_some("button")}
                    aria-label={is_proper.then(|| props.label(draft, choice))} tabindex={if is_proper { "0" } else { "-1" }}
                    onfocusin={with_parts(Message::Focus).reform(|_| ())} onfocusout={link.callback(|_| Message::Focus(Vec::new()))}
                    {onpointerdown} {onpointermove} {onpointerleave} {onkeydown} {onclick}
                    onpointerup={link.callback(|_| Message::Release)} onpointercancel={link.callback(|_| Message::Cancel)} />
            </g>
        }
    }
}

fn hook_name(handle: Handle) -> String {
    match handle {
        Handle::Piece(step) => format!("piece-{step}"),
        Handle::Count(count) => format!("count-{count}"),
        Handle::Landing(step) => format!("landing-{step}"),
    }
}

fn pieces_in_hand(draft: &MoveBuilder, press: &Press) -> Html {
    let Some(part) = press.parts.first() else {
        return Html::default();
    };
    let piece = |level: u8| html! { <use href={drawing_of(draft.position().turn())} y={(-8 * i32::from(level)).to_string()} /> };
    html! { <g class="in-hand" transform={format!("translate({}) scale(1.12)", press.now)}>{each((0..part.count).map(piece))}</g> }
}
