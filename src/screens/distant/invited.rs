//! The host's screen until a guest accepts.

use ur_i18n::t;
use yew::prelude::*;

use super::offer::terms_line;
use crate::app::{AppContext, DistantCommand, OpenState, Route};
use crate::platform::address;
use crate::screens::common::connection::{
    connect_notice, delivery_hook, is_unreachable, notifications_switch, on_share, relay_check,
};
use crate::screens::common::copy_link::CopyLink;
use crate::ui::hooks::CallbackExt;
use crate::ui::widgets::{QrPicture, alert, button, fold, page};

pub(super) fn view(app: &AppContext, open: &OpenState) -> Html {
    let game = &open.game;
    let route = Route::distant(game);
    let link = address::full_link(&route);
    let share = on_share(app, t!("invited-message"), &route);
    let delete = app.on_distant().with(DistantCommand::Delete(game.id()));
    let content = html! {
        <>
            <p class="aside">
                <bdi>{ terms_line(game) }</bdi>
            </p>
            <div class="invitation" data-invite={link.clone()} data-delivery={delivery_hook(game)}>
                <QrPicture text={link} label={t!("invited-qr-code")} />
                { button("primary large", t!("share"), share) }
                <CopyLink label={t!("invited-link")} {route} />
            </div>
            if !game.notes.may_connect {
                { connect_notice(app, game) }
            } else if is_unreachable(open) {
                { alert(t!("invited-cut-off")) }
            }
            <p>{ t!("invited-waiting") }</p>
            { notifications_switch(app) }
            <p class="aside">{ t!("distant-privacy") }</p>
            if game.notes.may_connect {
                { fold(t!("connection"), relay_check(app, open)) }
            }
            <div
                class="button-row"
            >
                { button("quiet", t!("invited-cancel"), delete) }
            </div>
        </>
    };
    page("narrow distant-page", t!("invited-title"), content)
}
