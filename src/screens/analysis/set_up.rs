//! The fields that set up a position and its rules.

use ur_i18n::{Localize, t};
use ur_rules::Side;
use ur_session::analysis::Line;
use yew::prelude::*;

use super::LineState;
use crate::ui::hooks::{CallbackExt, edit};
use crate::ui::widgets::{TextField, button, segmented};

pub fn fields(line: &LineState) -> Html {
    let rules = *line.game().rules();
    let position = line.position();
    let sides = Side::BOTH.map(|side| (side, side.localize()));

    let set_position = edit(line, Line::set_position);
    let set_rules = edit(line, Line::set_rules);
    let set_turn = set_position.when(move |side| position.with_turn(side));
    let type_position = TextField::parsing(&set_position, move |text| rules.parse_position(text));
    let type_rules = TextField::parsing(&set_rules, str::parse);
    let clear = set_position.with(rules.start(position.turn()));
    html! {
        <section aria-label={t!("analysis-set-up")}>
            <p class="aside">{ t!("analysis-set-up-help") }</p>
            { segmented(t!("analysis-turn"), sides, &position.turn(), &set_turn) }
            <TextField
                label={t!("analysis-position")}
                value={position.to_string()}
                on_type={type_position}
            />
            <TextField label={t!("rules-string")} value={rules.to_string()} on_type={type_rules} />
            <div class="button-row">{ button("", t!("analysis-clear"), clear) }</div>
        </section>
    }
}
