//! Numbers as people read them. Whole-number sums keep float formatting out of a wasm build.

use ur_protocol::{Risk, Source};

use crate::counted;

/// A number with commas between its thousands: "137,870,097".
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A size such as "276 MB" or "3.1 GB", rounded up.
pub fn in_bytes(bytes: u64) -> String {
    let tenths_of_gigabyte = bytes.div_ceil(100_000_000);
    match bytes {
        ..1_000_000 => format!("{} KB", bytes.div_ceil(1000)),
        1_000_000..1_000_000_000 => format!("{} MB", bytes.div_ceil(1_000_000)),
        _ => format!(
            "{}.{} GB",
            grouped(tenths_of_gigabyte / 10),
            tenths_of_gigabyte % 10
        ),
    }
}

/// A chance as "51.54%", with two decimals, or one for an estimate.
pub fn percent(chance: f32, is_exact: bool) -> String {
    let decimals = if is_exact { 2 } else { 1 };
    let scale = 10_u32.pow(decimals as u32);
    let units = (chance.clamp(0.0, 1.0) * 100.0 * scale as f32 + 0.5) as u32;
    format!("{}.{:0decimals$}%", units / scale, units % scale)
}

/// A difference of chances in points: "4.2".
pub fn points(chance: f32) -> String {
    let tenths = (chance.abs() * 1000.0 + 0.5) as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// A risk of capture, such as "38%". It is never rounded to nothing or to a certainty.
pub fn risk_percent(risk: Risk) -> String {
    let mark = if risk.is_floor { "≥" } else { "" };
    match (risk.chance * 100.0 + 0.5) as u32 {
        0 if !risk.is_floor => "<1%".to_owned(),
        100 if risk.chance < 1.0 => format!("{mark}99%"),
        whole => format!("{mark}{whole}%"),
    }
}

/// ", about 3 minutes left", or nothing while that is not known.
pub fn time_left(seconds: Option<u64>) -> String {
    let Some(seconds) = seconds else {
        return String::new();
    };
    let span = match seconds {
        ..100 => counted(seconds, "second"),
        100..6000 => counted(seconds.div_ceil(60), "minute"),
        _ => counted(seconds.div_ceil(3600), "hour"),
    };
    format!(", about {span} left")
}

/// Says where the coach's figures come from.
pub fn source_note(source: Source) -> &'static str {
    match source {
        Source::Table => "Exact, from the solved table.",
        Source::Master => "Estimates, from the master.",
        Source::Count => {
            "Rough estimates: the master has no net for these rules here, and counts steps."
        }
    }
}

/// Why a game cannot be solved here, as a clause.
pub fn too_big(positions: u64, memory: u64, limit: u64, pieces_that_fit: Option<u8>) -> String {
    let positions = grouped(positions);
    let memory = in_bytes(memory);
    let limit = in_bytes(limit);
    let advice = match pieces_that_fit {
        Some(pieces) => format!("; with {} a side it would fit", counted(pieces, "piece")),
        None => String::new(),
    };
    format!(
        "this game is too big to solve: {positions} positions need about {memory}, and {limit} can be used{advice}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_well() {
        assert_eq!(
            [0, 999, 137_870_097].map(grouped),
            ["0", "999", "137,870,097"]
        );
        assert_eq!(
            [1, 275_740_194, 3_010_000_000].map(in_bytes),
            ["1 KB", "276 MB", "3.1 GB"]
        );
        assert_eq!(
            [
                percent(0.515_404, true),
                percent(0.050_4, false),
                percent(1.0, true)
            ],
            ["51.54%", "5.0%", "100.00%"]
        );
    }
}
