use super::canvas::{
    Anchor, Canvas, INK, MARK, RULE, SOFT, Scale, TOP, WIDTH, round_step, shortened,
};
use crate::{Figure, Histogram, Table, Unit};

const HEIGHT: f64 = 140.0;
const MOST_BINS: f64 = 36.0;
/// A colour and a dash each, so that lines differ by more than colour.
const LINES: [(&str, &str); 6] = [
    ("#21408f", "none"),
    ("#b8482c", "6 3"),
    ("#1d7a55", "2 3"),
    ("#8a5a00", "10 3 2 3"),
    ("#7a3a91", "12 4"),
    ("#251d14", "1 5"),
];

/// Bars for one series, and a line each for several. The rarest thousandth at each end joins the end bin.
pub fn histogram(
    title: &str,
    label: &str,
    counted: &str,
    series: &[(String, &Histogram)],
) -> Figure {
    let quantiles = |share| {
        series
            .iter()
            .filter(|(_, found)| found.sample.count > 0)
            .map(move |(_, found)| found.quantile(share))
    };
    let (least, most) = (
        quantiles(0.001).min().unwrap_or(0),
        quantiles(0.999).max().unwrap_or(0),
    );
    let width = round_step(((most - least) as f64 / MOST_BINS).max(1.0)) as usize;
    let (first, last) = (least / width, most / width);
    let shares_of =
        |(_, found): &(String, &Histogram)| {
            let mut bins = vec![0; last - first + 1];
            found.counts.iter().enumerate().for_each(|(value, count)| {
                bins[(value / width).clamp(first, last) - first] += count
            });
            bins.into_iter()
                .map(|count: u64| count as f64 / found.sample.count.max(1) as f64)
                .collect::<Vec<_>>()
        };
    let shares: Vec<_> = series.iter().map(shares_of).collect();

    let (mut canvas, bottom) = (Canvas::new(title), TOP + HEIGHT);
    let across = Scale::new(
        (first * width) as f64,
        ((last + 1) * width) as f64,
        (48.0, WIDTH - 10.0),
    );
    let up = Scale::new(
        0.0,
        shares.iter().flatten().copied().fold(0.0, f64::max),
        (bottom, TOP),
    );
    for (y, tick) in up.ticks(true) {
        canvas.path(RULE, &format!("M48 {y:.1}H{}", WIDTH - 10.0));
        canvas.text(SOFT, (44.0, y + 4.0), Anchor::End, &tick);
    }
    across
        .ticks(false)
        .for_each(|(x, tick)| canvas.text(SOFT, (x, bottom + 15.0), Anchor::Middle, &tick));
    canvas.text(
        SOFT,
        (WIDTH / 2.0 + 19.0, bottom + 32.0),
        Anchor::Middle,
        label,
    );
    canvas.upright_text(TOP + HEIGHT / 2.0, &format!("Share of {counted}"));
    let (edge, mut height) = (
        |bin: usize| across.place(((first + bin) * width) as f64),
        bottom + 36.0,
    );
    if let [only] = &shares[..] {
        for (bin, &share) in only.iter().enumerate() {
            canvas.rectangle(
                MARK,
                (edge(bin), bottom),
                (edge(bin + 1) - edge(bin) - 1.0, up.place(share) - bottom),
            );
        }
    } else {
        for (number, (shares, (colour, dash))) in
            shares.iter().zip(LINES.iter().cycle()).enumerate()
        {
            let points: Vec<_> = shares
                .iter()
                .enumerate()
                .map(|(bin, &share)| {
                    format!(
                        "{:.1} {:.1}",
                        edge(bin).midpoint(edge(bin + 1)),
                        up.place(share)
                    )
                })
                .collect();
            let style = format!(
                r#"class="series-{number}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dash}""#
            );
            height += 17.0;
            canvas.path(
                &style,
                &format!("M{}M0 {}h28", points.join("L"), height - 6.0),
            );
            canvas.text(
                INK,
                (36.0, height - 2.0),
                Anchor::Start,
                &shortened(&series[number].0, 46),
            );
        }
    }

    let row = |bin: usize| {
        let (from, to) = ((first + bin) * width, (first + bin + 1) * width - 1);
        let span = match bin {
            _ if first + bin == last => format!("{from} or more"),
            0 => format!("Up to {to}"),
            _ if from == to => from.to_string(),
            _ => format!("{from} to {to}"),
        };
        (
            span,
            Unit::Share.cells(shares.iter().map(|shares| shares[bin])),
        )
    };
    let columns = series.iter().map(|(name, _)| name.clone()).collect();
    let table = Table {
        title: title.to_owned(),
        corner: label.to_owned(),
        columns,
        rows: (0..=last - first).map(row).collect(),
    };
    Figure {
        table,
        svg: Some(canvas.finish(height)),
    }
}
