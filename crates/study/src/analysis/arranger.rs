//! A board on which any piece can be put anywhere: by a drag, by two taps, or by keys.

use ur_page::browser::focus;
use ur_page::view::board::{Area, Board, Geometry, Point, drawing_of, ring};
use ur_page::view::widgets::each;
use ur_rules::{Position, Side, Step};
use ur_words::{Narrator, sentence};
use web_sys::Element;
use yew::prelude::*;

use super::line::relocated;
use crate::mover::keep_focus;

/// How near a place a press or a drop must fall.
const REACH: i32 = 70;

#[derive(Properties, PartialEq)]
pub struct ArrangerProps {
    pub geometry: Geometry,
    pub position: Position,
    pub on_change: Callback<Position>,
}

#[derive(Default)]
pub struct Arranger {
    frame: NodeRef,
    held: Option<(Side, Step)>,
    /// Where the pointer is, while it drags the held piece.
    drag: Option<Point>,
    refusal: Option<String>,
}

pub enum Message {
    Choose(Side, Step),
    PutDown,
    Press(PointerEvent),
    Drag(PointerEvent),
    Release,
}

impl Component for Arranger {
    type Message = Message;
    type Properties = ArrangerProps;

    fn create(_: &Context<Self>) -> Arranger {
        Arranger::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &ArrangerProps) -> bool {
        self.held.take_if(|_| {
            (context.props().geometry, context.props().position) != (old.geometry, old.position)
        });
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Choose(side, step) => self.choose(props, side, step),
            Message::PutDown => (self.held, self.drag) = (None, None),
            Message::Press(event) => {
                let at = props.geometry.locate(&self.frame, &event);
                match self.nearest(props, at) {
                    Some((side, step)) => self.choose(props, side, step),
                    None => self.held = None,
                }
                self.drag = self.held.and(Some(at));
                self.frame
                    .cast::<Element>()
                    .inspect(|frame| _ = frame.set_pointer_capture(event.pointer_id()));
            }
            Message::Drag(_) if self.drag.is_none() => return false,
            Message::Drag(event) => self.drag = Some(props.geometry.locate(&self.frame, &event)),
            // Let go where it was picked up, the piece stays in hand for a second tap.
            Message::Release => {
                let place = self.drag.take().and_then(|at| self.nearest(props, at));
                place
                    .filter(|&place| Some(place) != self.held)
                    .inspect(|&(side, step)| self.choose(props, side, step));
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (
            link,
            &ArrangerProps {
                geometry, position, ..
            },
        ) = (context.link(), context.props());
        let narrator = Narrator::new(&geometry.rules);
        let target = |(side, step): (Side, Step)| {
            let verb = if self.held.is_some() {
                "Put it on"
            } else {
                "Pick up from"
            };
            let at = geometry.spot(
                side,
                step,
                geometry
                    .rules
                    .count(&position, side, step)
                    .saturating_sub(1),
            );
            let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
                focus::is_press(&event).then_some(Message::Choose(side, step))
            });
            // A screen reader's click comes with no press before it.
            let onclick = link.batch_callback(move |event: MouseEvent| {
                (event.detail() == 0).then_some(Message::Choose(side, step))
            });
            html! {
                <g key={format!("{side}{step}")} class="place">
                    {match self.held {
                        Some(held) if held == (side, step) => ring("movable", at, 39),
                        Some(_) => ring("hint", at, 7),
                        None => Html::default(),
                    }}
                    <path class="hit" d={Area::around(at, at, 46).outline()} role="button" tabindex="0" {onkeydown} {onclick}
                        data-choice={format!("{}-{step}", side.letter())} aria-label={format!("{side}: {verb} {}", narrator.place(side, step))} />
                </g>
            }
        };
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            focus::follow_arrows(&event, "[data-choice]");
            (event.key() == "Escape").then_some(Message::PutDown)
        });
        html! {
            <section class="stage" aria-label="Board" data-position={position.to_string()} {onkeydown}>
                <p class="unseen">{narrator.position(&position)}</p>
                <Board {geometry} {position}>
                    <g class="picker" onpointerdown={link.callback(Message::Press)} onpointermove={link.callback(Message::Drag)}
                        onpointerup={link.callback(|_| Message::Release)} onpointercancel={link.callback(|_| Message::PutDown)}>
                        <path ref={&self.frame} class="hit" d={geometry.bounds().outline()} />
                        {each(self.places(context.props()).into_iter().map(target))}
                        {each(self.held.zip(self.drag).map(|((side, _), at)| html! { <use class="in-hand" href={drawing_of(side)} transform={at.translate()} /> }))}
                    </g>
                </Board>
                <div class="remark" role="status">{each(self.refusal.as_ref().map(|refusal| html! { <p>{refusal}</p> }))}</div>
            </section>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        keep_focus();
    }
}

impl Arranger {
    /// The pieces that can be picked up, or else the places for the one in hand.
    fn places(
        &self,
        ArrangerProps {
            geometry, position, ..
        }: &ArrangerProps,
    ) -> Vec<(Side, Step)> {
        let all = Side::BOTH
            .into_iter()
            .flat_map(|side| (0..=geometry.rules.goal()).map(move |step| (side, step)));
        all.filter(|&(side, step)| {
            self.held
                .map_or(geometry.rules.count(position, side, step) > 0, |held| {
                    held.0 == side
                })
        })
        .collect()
    }

    fn nearest(&self, props: &ArrangerProps, to: Point) -> Option<(Side, Step)> {
        let geometry = &props.geometry;
        let distance = |&(side, step): &(Side, Step)| {
            let slots = if geometry.rules.square(side, step).is_some() {
                1
            } else {
                geometry.rules.options().pieces
            };
            (0..slots)
                .map(|slot| geometry.spot(side, step, slot).squared_distance(to))
                .min()
                .unwrap_or(i32::MAX)
        };
        self.places(props)
            .into_iter()
            .min_by_key(distance)
            .filter(|place| distance(place) < REACH.pow(2))
    }

    fn choose(&mut self, props: &ArrangerProps, side: Side, step: Step) {
        self.refusal = None;
        match self
            .held
            .take()
            .map(|(side, from)| relocated(&props.geometry.rules, &props.position, side, from, step))
        {
            None => self.held = Some((side, step)),
            Some(Ok(position)) => props.on_change.emit(position),
            Some(Err(error)) => self.refusal = Some(sentence(format!("that cannot be: {error}"))),
        }
    }
}
