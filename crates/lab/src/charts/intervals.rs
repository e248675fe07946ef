use super::canvas::{Anchor, Canvas, INK, MARK, RULE, SOFT, STROKE, Scale, TOP, WIDTH, shortened};
use crate::{Estimate, Figure, Table, Unit};

const ROW: f64 = 36.0;

#[derive(Clone, Copy)]
pub struct Axis<'a> {
    pub label: &'a str,
    pub unit: Unit,
    /// Bars grow from here, such as from an even chance.
    pub base: f64,
}

impl Axis<'_> {
    pub fn new(label: &str, unit: Unit) -> Axis<'_> {
        Axis {
            label,
            unit,
            base: 0.0,
        }
    }
}

/// A bar for each row, with a whisker for its 95% interval. `corner` says what the rows are.
pub fn intervals(title: &str, corner: &str, axis: Axis, rows: Vec<(String, Estimate)>) -> Figure {
    let known = rows
        .iter()
        .flat_map(|(_, estimate)| estimate.values())
        .filter(|value| value.is_finite());
    let (low, high) = known.fold((axis.base, axis.base), |(low, high), value| {
        (value.min(low), value.max(high))
    });
    let (scale, bottom) = (
        Scale::new(low, high, (14.0, WIDTH - 16.0)),
        TOP + ROW * rows.len() as f64,
    );
    let (mut canvas, base) = (Canvas::new(title), scale.place(axis.base));
    for (x, label) in scale.ticks(axis.unit == Unit::Share) {
        canvas.path(RULE, &format!("M{x:.1} {bottom}v5"));
        canvas.text(SOFT, (x, bottom + 17.0), Anchor::Middle, &label);
    }
    canvas.path(RULE, &format!("M14 {bottom}H{}", WIDTH - 16.0));
    canvas.text(
        SOFT,
        (WIDTH / 2.0, bottom + 34.0),
        Anchor::Middle,
        &format!("{}, with 95% intervals", axis.label),
    );
    for (place, (label, estimate)) in rows.iter().enumerate() {
        let (y, [value, low, high]) = (
            TOP + ROW * place as f64,
            estimate.values().map(|value| scale.place(value)),
        );
        canvas.text(INK, (0.0, y + 10.0), Anchor::Start, &shortened(label, 42));
        canvas.text(
            INK,
            (WIDTH, y + 10.0),
            Anchor::End,
            &axis.unit.show(estimate.value),
        );
        canvas.path(
            RULE,
            &format!(
                "M14 {0}H{1}M{base:.1} {2}v18",
                y + 22.0,
                WIDTH - 16.0,
                y + 13.0
            ),
        );
        if value.is_finite() {
            canvas.rectangle(
                &format!(r#"{MARK} fill-opacity=".6""#),
                (base, y + 15.0),
                (value - base, 14.0),
            );
        }
        if low.is_finite() && high.is_finite() {
            canvas.path(
                STROKE,
                &format!("M{low:.1} {}v8m0 -4H{high:.1}m0 -4v8", y + 18.0),
            );
        }
    }
    let columns = [axis.label, "95% from", "95% to"].map(str::to_owned).into();
    let rows = rows
        .into_iter()
        .map(|(label, estimate)| (label, axis.unit.cells(estimate.values())))
        .collect();
    Figure {
        table: Table {
            title: title.to_owned(),
            corner: corner.to_owned(),
            columns,
            rows,
        },
        svg: Some(canvas.finish(bottom + 38.0)),
    }
}
