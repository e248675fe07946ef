use std::fmt::Write;

/// About a phone's width in pixels, so that text is legible there.
pub const WIDTH: f64 = 340.0;
/// Where a chart starts, below its title.
pub const TOP: f64 = 34.0;

pub const INK: &str = r##"class="ink" fill="#251d14""##;
pub const SOFT: &str = r##"class="soft" fill="#65563f""##;
pub const RULE: &str = r##"class="rule" fill="none" stroke="#d8c9ab""##;
pub const STROKE: &str = r##"class="stroke" fill="none" stroke="#251d14" stroke-width="1.3""##;
pub const MARK: &str = r##"class="mark" fill="#21408f""##;

pub struct Canvas {
    title: String,
    body: String,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Canvas {
    pub fn new(title: &str) -> Canvas {
        let mut canvas = Canvas {
            title: escaped(title),
            body: String::new(),
        };
        canvas.text(
            &format!(r#"{INK} font-size="17""#),
            (0.0, 18.0),
            Anchor::Start,
            &shortened(title, 40),
        );
        canvas
    }

    pub fn text(&mut self, style: &str, (x, y): (f64, f64), anchor: Anchor, text: &str) {
        let anchor = ["start", "middle", "end"][anchor as usize];
        let _ = write!(
            self.body,
            r#"<text {style} x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#,
            escaped(text)
        );
    }

    /// Up the left edge, centred on `y`.
    pub fn upright_text(&mut self, y: f64, text: &str) {
        self.text(
            &format!(r#"{SOFT} transform="rotate(-90)""#),
            (-y, 9.0),
            Anchor::Middle,
            text,
        );
    }

    pub fn path(&mut self, style: &str, data: &str) {
        let _ = write!(self.body, r#"<path {style} d="{data}"/>"#);
    }

    pub fn rectangle(&mut self, style: &str, (x, y): (f64, f64), (width, height): (f64, f64)) {
        self.path(
            style,
            &format!("M{x:.1} {y:.1}h{width:.1}v{height:.1}h{:.1}z", -width),
        );
    }

    pub fn finish(self, height: f64) -> String {
        let (Canvas { title, body }, width, height) = (self, WIDTH + 20.0, height + 16.0);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -8 {width} {height:.0}" role="img" aria-label="{title}" font-family="Optima, Candara, sans-serif" font-size="12"><rect class="paper" x="-10" y="-8" width="{width}" height="{height:.0}" fill="#fdfaf2"/>{body}</svg>"##
        )
    }
}

fn escaped(text: &str) -> String {
    let printable = text.replace(
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
        "\u{fffd}",
    );
    printable
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// The table beside a chart has the whole text.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
pub fn round_step(rough: f64) -> f64 {
    let steps = (-4..15).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    { steps }.find(|&step| step >= rough).unwrap_or(1.0)
}

/// A span with round ends, laid between two places on the canvas.
pub struct Scale {
    first: f64,
    last: f64,
    step: f64,
    ends: (f64, f64),
}

impl Scale {
    pub fn new(low: f64, high: f64, ends: (f64, f64)) -> Scale {
        let high = if high > low { high } else { low + 1.0 };
        let step = round_step((high - low) / 5.0);
        Scale {
            first: (low / step + 1e-9).floor(),
            last: (high / step - 1e-9).ceil(),
            step,
            ends,
        }
    }

    pub fn place(&self, value: f64) -> f64 {
        self.ends.0
            + (self.ends.1 - self.ends.0) * (value / self.step - self.first)
                / (self.last - self.first).max(1.0)
    }

    /// Each tick's place and label.
    pub fn ticks(&self, is_share: bool) -> impl Iterator<Item = (f64, String)> {
        let (factor, sign) = if is_share { (100.0, "%") } else { (1.0, "") };
        let decimals = (0..4)
            .find(|&decimals| self.step * factor * 10_f64.powi(decimals) > 0.999)
            .unwrap_or(4) as usize;
        (self.first as i64..=self.last as i64).map(move |tick| {
            let value = tick as f64 * self.step;
            (
                self.place(value),
                format!("{:.decimals$}{sign}", value * factor),
            )
        })
    }
}
