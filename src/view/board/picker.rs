//! The targets on the board through which a person picks a move, by click, drag or key.

use ur_rules::{Draft, Move, Part, Position, Step, WAITING};
use ur_words::{Narrator, capitalised};
use web_sys::Element;
use yew::prelude::*;

use super::geometry::{Area, Geometry, Point, SQUARE};
use super::marks::{ring, route_preview, top_piece};
use super::pieces::drawing_of;
use crate::browser::focus;
use crate::session::picking::{Choice, Handle, choices, landing_shortcuts};
use crate::view::widgets::{When, each};

/// How far a press must travel to be a drag, and how near its landing a drop must fall.
const DRAG_FROM: i32 = 22;
const DROP_WITHIN: i32 = 72;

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

struct Press {
    start: Point,
    now: Point,
    /// The moves open to the pieces in hand.
    parts: Vec<Part>,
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
                let start = self.locate(props, &event);
                let parts = props.in_hand(parts, start);
                (self.press, self.dragged) = (Some(Press { start, now: start, parts }), false);
            }
            Message::Drag(event) => {
                let now = self.locate(props, &event);
                let Some(press) = &mut self.press else { return false };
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
        let shortcuts =
            if props.selection.is_empty() { landing_shortcuts(&offers) } else { Vec::new() };
        let carried = self.press.as_ref().filter(|_| self.dragged);
        let previewed = match carried {
            Some(press) => {
                props.dropped_on(press).map_or_else(|| press.parts.clone(), |part| vec![part])
            }
            None if self.focused.is_empty() => props.selection.clone(),
            None => self.focused.clone(),
        };
        // A click on any other piece selects that one instead, or says why it cannot move.
        let other_piece = |step| {
            let on_click = match pieces.iter().find(|choice| choice.handle == Handle::Piece(step)) {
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
    fn locate(&self, props: &PickerProps, event: &PointerEvent) -> Point {
        let (bounds, Some(frame)) = (props.geometry.bounds(), self.frame.cast::<Element>()) else {
            return Point::default();
        };
        let on_screen = frame.get_bounding_client_rect();
        let units = |pixels: f64| (pixels * f64::from(bounds.size().x) / on_screen.width()) as i32;
        bounds.0.offset(
            units(f64::from(event.client_x()) - on_screen.x()),
            units(f64::from(event.client_y()) - on_screen.y()),
        )
    }

    /// A shortcut is for pointers alone; only a choice proper is a stop for the keyboard.
    fn target(
        &self,
        context: &Context<Self>,
        draft: &Draft,
        choice: &Choice,
        is_proper: bool,
    ) -> Html {
        let (props, link) = (context.props(), context.link());
        let with_parts = |message: fn(Vec<Part>) -> Message| {
            let parts = choice.parts.clone();
            link.callback(move |()| message(parts.clone()))
        };
        let (parts, is_piece) = (choice.parts.clone(), matches!(choice.handle, Handle::Piece(_)));
        let onpointerdown = link.batch_callback(move |event: PointerEvent| {
            let target: Element = event.target_unchecked_into();
            focus::give(&target);
            let grips = is_piece
                && event.button() == 0
                && target.set_pointer_capture(event.pointer_id()).is_ok();
            Some(if grips { Message::Press(parts.clone(), event) } else { Message::Cancel })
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
                matches!(event.key().as_str(), "Enter" | " ").then(|| event.prevent_default())?;
                (!event.repeat()).then(|| parts.clone())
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

fn pieces_in_hand(draft: &Draft, press: &Press) -> Html {
    let Some(part) = press.parts.first() else { return Html::default() };
    let piece = |level: u8| html! { <use href={drawing_of(draft.position().turn())} y={(-8 * i32::from(level)).to_string()} /> };
    html! { <g class="in-hand" transform={format!("translate({}) scale(1.12)", press.now)}>{each((0..part.count).map(piece))}</g> }
}

impl PickerProps {
    fn draft(&self) -> Draft<'_> {
        let (position, throw, so_far) = self.turn;
        let mut draft = Draft::new(&self.geometry.rules, &position, throw);
        let _ = so_far.parts().try_for_each(|part| draft.push(part, |_| ()));
        draft
    }

    /// As on a real board, a stack taken by its top gives one piece, and lower down all of them.
    fn in_hand(&self, mut parts: Vec<Part>, grip: Point) -> Vec<Part> {
        let by_the_top = parts.first().is_some_and(|part| {
            grip.y < self.geometry.waypoint(self.turn.0.turn(), part.from).y - 14
        });
        let counts = parts.iter().map(|part| part.count);
        let count = if by_the_top { counts.min() } else { counts.max() };
        parts.retain(|part| Some(part.count) == count);
        parts
    }

    fn dropped_on(&self, press: &Press) -> Option<Part> {
        let (geometry, side) = (&self.geometry, self.turn.0.turn());
        let distance = |part: &Part| {
            let slots =
                (0..geometry.rules.options().pieces).filter(|_| part.to == geometry.rules.goal());
            let places = slots
                .map(|index| geometry.spot(side, part.to, index))
                .chain([geometry.waypoint(side, part.to)]);
            places.map(|place| place.squared_distance(press.now)).min().unwrap_or(i32::MAX)
        };
        let put_back = press.start.squared_distance(press.now);
        press
            .parts
            .iter()
            .copied()
            .min_by_key(distance)
            .filter(|part| distance(part) < DROP_WITHIN.pow(2).min(put_back))
    }

    fn centre(&self, draft: &Draft, handle: Handle) -> Point {
        let (geometry, side) = (&self.geometry, draft.position().turn());
        match handle {
            Handle::Piece(step) => top_piece(geometry, draft, step),
            Handle::Landing(step) => geometry.waypoint(side, step),
            Handle::Count(count) => {
                let stack = geometry
                    .waypoint(side, self.selection.first().map_or(WAITING, |part| part.from));
                let beside = if geometry.upright {
                    geometry.point(0, SQUARE)
                } else {
                    geometry.point(0, -SQUARE)
                };
                let sign = if count == 1 { 1 } else { -1 };
                stack.offset(beside.x * sign, beside.y * sign)
            }
        }
    }

    fn area(&self, draft: &Draft, handle: Handle) -> Area {
        let side = draft.position().turn();
        let [a, b] = match handle {
            Handle::Piece(WAITING) => self.geometry.row_ends(side, WAITING),
            Handle::Piece(step) => [self.geometry.waypoint(side, step); 2],
            _ => [self.centre(draft, handle); 2],
        };
        Area::around(a, b, SQUARE / 2)
    }

    fn mark(&self, draft: &Draft, choice: &Choice, is_proper: bool) -> Html {
        let (centre, part) = (self.centre(draft, choice.handle), choice.parts[0]);
        match choice.handle {
            Handle::Piece(step) => ring(
                "movable",
                centre.offset(0, 1),
                39 * i32::from(self.geometry.percent_size(step)) / 100,
            ),
            Handle::Landing(_) if !is_proper => ring("hint", centre, 7),
            Handle::Landing(_) => html! {
                <g class="badge distance" transform={centre.translate()}><circle r="27" /><text>{part.to - part.from}</text></g>
            },
            Handle::Count(count) => {
                let piece = |level: u8| html! { <use href={drawing_of(draft.position().turn())} y={(-9 * i32::from(level)).to_string()} /> };
                html! {
                    <g class="bubble" transform={centre.translate()}>
                        <circle r="50" />
                        <g transform="translate(0 -12) scale(.56)">{each((0..count.min(4)).map(piece))}</g>
                        <text y="28">{if count == 1 { "One".to_owned() } else { format!("All {count}") }}</text>
                    </g>
                }
            }
        }
    }

    fn label(&self, draft: &Draft, choice: &Choice) -> String {
        let (narrator, side) = (Narrator::new(&self.geometry.rules), draft.position().turn());
        capitalised(match (choice.handle, &choice.parts[..]) {
            (_, &[part]) => [narrator.part(side, part, "").as_str()]
                .into_iter()
                .chain(narrator.gains(draft, part))
                .collect::<Vec<_>>()
                .join(", "),
            (Handle::Count(1), _) => "one piece".to_owned(),
            (Handle::Count(count), _) => format!("the stack of {count}"),
            (Handle::Piece(WAITING), _) => "pick a waiting piece".to_owned(),
            (Handle::Piece(step) | Handle::Landing(step), _) => {
                format!("pick {}", narrator.place(side, step))
            }
        })
    }
}
