//! What is round every screen. The style sheet puts the main links on top on a wide screen, and at the bottom on a phone.

use ur_i18n::t;
use yew::prelude::*;

use super::Route;
use super::navigation::{Page, Section};
use crate::platform::focus;
use crate::screens::common::language_menu::LanguageButton;
use crate::screens::home::Welcome;
use crate::ui::hooks::{CallbackExt, setter};
use crate::ui::widgets::{Dialog, each, emblem, icon, icon_button};

#[derive(Properties, PartialEq)]
pub struct ShellProps {
    pub page: Page,
    /// Changes with each navigation.
    pub visit: u32,
    /// Whether a game is under way on screen, so that a phone's bar gives way to the board.
    pub is_playing: bool,
    pub children: Html,
}

#[component]
pub fn Shell(
    ShellProps {
        page,
        visit,
        is_playing,
        children,
    }: &ShellProps,
) -> Html {
    // The menu belongs to the visit in which it was opened, so following one of its links closes it.
    let menu_visit = use_state(|| None::<u32>);
    let set_menu_visit = setter(&menu_visit);
    let links = |sections: &[Section]| {
        each(
            sections
                .iter()
                .map(|&section| section_link(section, page.section == Some(section))),
        )
    };
    html! {
        <div class={classes!("app", is_playing.then_some("playing"))}>
            <header class="top-bar">
                <a class="brand" href={Route::Home.to_string()} aria-label={t!("shell-home")}>
                    { emblem("#rosette-flower") }
                    <span>{ t!("title-short") }</span>
                </a>
                <nav class="main-links" aria-label={t!("shell-main")}>
                    { links(&Section::MAIN) }
                </nav>
                { tabs(page) }
                <div id="toolbar" />
                <nav class="more-links" aria-label={t!("shell-more")}>
                    { links(&Section::MORE) }
                </nav>
                if page.section.is_none() {
                    <LanguageButton />
                }
                { icon_button("menu", t!("shell-more"), set_menu_visit.with(Some(*visit))) }
            </header>
            { children.clone() }
            if *menu_visit == Some(*visit) {
                <Dialog title={t!("shell-more")} on_close={set_menu_visit.with(None)}>
                    <div class="menu-list" onclick={set_menu_visit.with(None)}>
                        { links(&Section::MORE) }
                    </div>
                </Dialog>
            }
        </div>
    }
}

fn section_link(section: Section, is_current: bool) -> Html {
    html! {
        <a href={section.route().to_string()} aria-current={is_current.then_some("true")}>
            { icon(section.icon()) }
            <span>{ section.label() }</span>
        </a>
    }
}

fn tabs(page: &Page) -> Html {
    let (Some(section), Some(current)) = (page.section, &page.tab) else {
        return Html::default();
    };
    let tabs = section.tabs().into_iter().map(|(label, route)| {
        html! {
            <a href={route.to_string()} aria-current={(route == *current).then_some("page")}>
                { label }
            </a>
        }
    });
    html! { <nav class="tabs" aria-label={section.label()}>{ each(tabs) }</nav> }
}

#[derive(Properties, PartialEq)]
pub struct ToolbarProps {
    pub children: Html,
}

/// Puts a screen's own buttons into the top bar.
#[component]
pub fn Toolbar(ToolbarProps { children }: &ToolbarProps) -> Html {
    // On the page's first render, the bar is not yet in the document.
    let host = use_state_eq(|| focus::find("#toolbar"));
    let set_host = host.setter();
    use_effect_with((), move |()| set_host.set(focus::find("#toolbar")));
    match &*host {
        Some(host) => create_portal(children.clone(), host.clone()),
        None => Html::default(),
    }
}

/// The first screen as a newcomer sees it. The site builder renders it into `index.html`.
#[component]
pub fn FirstScreen() -> Html {
    html! {
        <Shell page={Page::default()} visit=0 is_playing=false>
            <Welcome />
        </Shell>
    }
}
