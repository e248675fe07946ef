use super::canvas::{Anchor, Canvas, INK, MARK, RULE, SOFT, TOP, WIDTH, shortened};
use crate::{Cell, Figure, Table, Unit};

/// The labels of a heat map: down the side, along the top, and of what the cells hold.
pub struct Grid<'a> {
    pub table: Table,
    pub across: &'a str,
    pub meaning: &'a str,
}

/// A cell that is not a number is left out. Each cell carries its figure, so nothing rests on shade alone.
pub fn heat_map(
    Grid {
        table,
        across,
        meaning,
    }: Grid,
) -> Figure {
    let longest = table
        .rows
        .iter()
        .map(|(label, ..)| label.chars().count().min(14))
        .max()
        .unwrap_or(0);
    let left = 20.0 + 6.4 * longest as f64;
    let size = ((WIDTH - left) / table.columns.len() as f64).min(64.0);
    let (top, depth) = (TOP + 30.0, size.min(38.0));
    let hottest = table
        .rows
        .iter()
        .flat_map(|(.., cells)| cells)
        .map(|cell| cell.0)
        .fold(f64::MIN_POSITIVE, f64::max);
    let (mut canvas, bottom) = (
        Canvas::new(&table.title),
        top + depth * table.rows.len() as f64,
    );
    canvas.text(
        SOFT,
        (left + size * table.columns.len() as f64 / 2.0, TOP + 8.0),
        Anchor::Middle,
        across,
    );
    canvas.upright_text(top.midpoint(bottom), &table.corner);
    for (column, label) in table.columns.iter().enumerate() {
        canvas.text(
            INK,
            (left + size * (column as f64 + 0.5), top - 5.0),
            Anchor::Middle,
            &shortened(label, (size / 6.4) as usize),
        );
    }
    let figures = format!(r#"{INK} font-size="{}""#, if size < 30.0 { 9 } else { 11 });
    for (row, (label, cells)) in table.rows.iter().enumerate() {
        let y = top + depth * row as f64;
        canvas.text(
            INK,
            (left - 5.0, y + depth / 2.0 + 4.0),
            Anchor::End,
            &shortened(label, 14),
        );
        for (column, &Cell(value, unit)) in cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| cell.0.is_finite())
        {
            let (x, extent) = (left + size * column as f64, (size - 2.0, depth - 2.0));
            canvas.rectangle(
                &format!(r#"{MARK} fill-opacity="{:.2}""#, 0.5 * value / hottest),
                (x + 1.0, y + 1.0),
                extent,
            );
            canvas.rectangle(RULE, (x + 1.0, y + 1.0), extent);
            let shown = if unit == Unit::Share && size < 44.0 {
                format!("{:.0}%", 100.0 * value)
            } else {
                unit.show(value)
            };
            canvas.text(
                &figures,
                (x + size / 2.0, y + depth / 2.0 + 4.0),
                Anchor::Middle,
                &shown,
            );
        }
    }
    canvas.text(SOFT, (WIDTH / 2.0, bottom + 18.0), Anchor::Middle, meaning);
    Figure {
        table,
        svg: Some(canvas.finish(bottom + 22.0)),
    }
}
