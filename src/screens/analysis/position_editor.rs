//! A board on which any piece can be put anywhere: by a drag, by two taps, or by keys.

use std::rc::Rc;

use ur_i18n::{Localize, Narrator, t};
use ur_rules::{Part, Position, Rules, Side, Step, WAITING};
use ur_session::analysis::move_piece;
use yew::prelude::*;

use crate::app::{use_app, with_cause};
use crate::screens::common::move_board::restore_focus;
use crate::screens::common::scene::{flat, scene, spoken_position};
use crate::ui::board::{Choice, InteractiveBoard, PossibleMove, Role, Target};
use crate::ui::widgets::each;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pick {
    /// Takes hold of the piece on this step.
    Lift(Side, Step),
    Put {
        side: Side,
        from: Step,
        to: Step,
    },
    Cancel,
}

#[derive(Properties, PartialEq)]
pub struct PositionEditorProps {
    pub rules: Rules,
    pub position: Position,
    pub on_change: Callback<Position>,
}

#[component]
pub fn PositionEditor(
    &PositionEditorProps {
        rules,
        position,
        ref on_change,
    }: &PositionEditorProps,
) -> Html {
    let app = use_app();
    let lifted = use_state_eq(|| None::<(Side, Step)>);
    let refusal = use_state_eq(|| None::<String>);
    let set_lifted = lifted.setter();
    use_effect_with((rules, position), move |_| set_lifted.set(None));
    use_effect(restore_focus);

    let on_pick = Callback::from({
        let on_change = on_change.clone();
        let set_lifted = lifted.setter();
        let set_refusal = refusal.setter();
        move |pick| {
            set_lifted.set(None);
            set_refusal.set(None);
            match pick {
                Pick::Lift(side, step) => set_lifted.set(Some((side, step))),
                Pick::Put { side, from, to } => match move_piece(&rules, &position, side, from, to)
                {
                    Ok(position) => on_change.emit(position),
                    Err(error) => set_refusal.set(Some(with_cause(t!("editor-refused"), &error))),
                },
                Pick::Cancel => (),
            }
        }
    });

    let narrator = Narrator::of_sides(rules);
    let choices = match *lifted {
        Some((side, from)) => places(&narrator, side, from),
        None => pieces(&narrator, &position),
    };
    let scene = Rc::new(scene(&rules, &position, flat(&app.settings)));
    html! {
        <section class="stage" aria-label={t!("board")} data-position={position.to_string()}>
            { spoken_position(&narrator, &position) }
            <InteractiveBoard<Pick>
                {scene}
                {choices}
                cancel={lifted.map(|_| Pick::Cancel)}
                shows_routes=false
                {on_pick}
            />
            <div class="remark" role="status">
                { each(refusal.as_ref().map(|refusal| html! { <p>{ refusal }</p> })) }
            </div>
        </section>
    }
}

/// Every piece that can be lifted or dragged.
fn pieces(narrator: &Narrator, position: &Position) -> Vec<Choice<Pick>> {
    let rules = &narrator.rules;
    let mut choices = Vec::new();
    for side in Side::BOTH {
        for step in (0..=rules.goal()).filter(|&step| rules.count(position, side, step) > 0) {
            let label = t!(
                "editor-lift",
                side = side.localize(),
                place = place_name(narrator, side, step)
            );
            choices.push(Choice {
                pick: Pick::Lift(side, step),
                side,
                target: Target::Piece(step),
                role: Role::Button {
                    label,
                    hook: hook(side, step),
                    is_marked: false,
                },
                moves: moves_from(rules, side, step),
            });
        }
    }
    choices
}

/// Every place for the piece that has been lifted. A press on its own place puts it back.
fn places(narrator: &Narrator, side: Side, from: Step) -> Vec<Choice<Pick>> {
    let mut choices = Vec::new();
    for to in 0..=narrator.rules.goal() {
        let label = t!(
            "editor-put",
            side = side.localize(),
            place = place_name(narrator, side, to)
        );
        let role = Role::Button {
            label,
            hook: hook(side, to),
            is_marked: true,
        };
        choices.push(if to == from {
            let moves = moves_from(&narrator.rules, side, from);
            Choice {
                pick: Pick::Cancel,
                side,
                target: Target::Piece(from),
                role,
                moves,
            }
        } else {
            Choice {
                pick: Pick::Put { side, from, to },
                side,
                target: Target::Place(to),
                role,
                moves: Vec::new(),
            }
        });
    }
    choices
}

fn moves_from(rules: &Rules, side: Side, from: Step) -> Vec<PossibleMove<Pick>> {
    let other_steps = (0..=rules.goal()).filter(|&to| to != from);
    other_steps
        .map(|to| PossibleMove {
            part: Part { from, to, count: 1 },
            caption: String::new(),
            pick: Pick::Put { side, from, to },
        })
        .collect()
}

fn place_name(narrator: &Narrator, side: Side, step: Step) -> String {
    if step == WAITING {
        t!("place-waiting")
    } else if step == narrator.rules.goal() {
        t!("place-finished")
    } else {
        narrator.square(side, step)
    }
}

fn hook(side: Side, step: Step) -> String {
    format!("{}-{step}", side.letter())
}
