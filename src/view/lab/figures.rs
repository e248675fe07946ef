use std::rc::Rc;

use ur_lab::{Cell, Report, Table};
use web_sys::Element;
use yew::prelude::*;

use crate::browser::files;
use crate::view::widgets::{button, each};

#[derive(Properties)]
pub struct FigureProps {
    pub report: Rc<Report>,
    pub number: usize,
}

impl PartialEq for FigureProps {
    fn eq(&self, other: &FigureProps) -> bool {
        Rc::ptr_eq(&self.report, &other.report) && self.number == other.number
    }
}

/// A chart with its table folded beneath it, or a table alone.
#[component]
pub fn FigureCard(FigureProps { report, number }: &FigureProps) -> Html {
    let (figure, is_open) = (&report.figures[*number], use_state(|| false));
    let Some(svg) = figure.svg.clone() else {
        return html! { <figure class="chart wide"><h3>{&figure.table.title}</h3>{table(&figure.table)}</figure> };
    };
    let opened = is_open.setter();
    let ontoggle = move |event: Event| {
        opened.set(
            event
                .target_unchecked_into::<Element>()
                .has_attribute("open"),
        )
    };
    html! {
        <figure class="chart">
            // The charts escape every text that they are given.
            <div>{Html::from_html_unchecked(svg.clone().into())}</div>
            <details {ontoggle}>
                <summary>{"Table"}<span class="unseen">{format!(": {}", figure.table.title)}</span></summary>
                if *is_open { {table(&figure.table)} }
            </details>
            {save_button("quiet", "Save as SVG", figure.file_name(), move || svg.clone())}
        </figure>
    }
}

pub fn table(table: &Table) -> Html {
    // A rules string may break after its commas.
    let heading = |text: &String| html! { <th scope="col">{each(text.split_inclusive(',').map(|piece| html! { <>{piece}<wbr /></> }))}</th> };
    let row = |(label, cells): &(String, Vec<Cell>)| {
        html! { <tr><th scope="row">{label}</th>{each(cells.iter().map(|cell| html! { <td>{cell.to_string()}</td> }))}</tr> }
    };
    html! {
        <div class="scrolls" role="group" aria-label={table.title.clone()} tabindex="0">
            <table class="sums">
                <thead><tr>{each([&table.corner].into_iter().chain(&table.columns).map(heading))}</tr></thead>
                <tbody>{each(table.rows.iter().map(row))}</tbody>
            </table>
        </div>
    }
}

pub fn save_button(
    class: &'static str,
    label: &str,
    name: String,
    text: impl Fn() -> String + 'static,
) -> Html {
    let save = move |()| {
        files::download(&name, &text()).unwrap_or_else(|cause| {
            _ = gloo::utils::window()
                .alert_with_message(&format!("It could not be saved: {cause}."))
        })
    };
    button(class, label, save.into())
}
