//! How a person narrows the parts on offer down to one: by piece, then by count, then by landing.

use ur_rules::{Part, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Piece(Step),
    /// One piece of a stack, or all of it.
    Count(u8),
    Landing(Step),
}

/// Something to pick, and the parts that picking it leaves. One part left is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub handle: Handle,
    pub parts: Vec<Part>,
}

/// What can be picked, given the `selection` that earlier picks have left.
pub fn choices(offers: &[Part], selection: &[Part]) -> Vec<Choice> {
    match selection {
        [] => group(offers, |part| Handle::Piece(part.from)),
        [first, rest @ ..] if rest.iter().any(|part| part.count != first.count) => {
            group(selection, |part| Handle::Count(part.count))
        }
        _ => group(selection, |part| Handle::Landing(part.to)),
    }
}

/// Landings that stand for one piece's move, so that a click on them is as good as one on the piece.
pub fn landing_shortcuts(offers: &[Part]) -> Vec<Choice> {
    let mut landings = group(offers, |part| Handle::Landing(part.to));
    landings.retain(|choice| {
        let Part { from, to, .. } = choice.parts[0];
        offers
            .iter()
            .all(|other| other.from != to && (other.from == from) == (other.to == to))
    });
    landings
}

fn group(parts: &[Part], handle_of: fn(&Part) -> Handle) -> Vec<Choice> {
    // Sorted by insertion, as the library's sort would add kilobytes to the first download.
    let (key, mut sorted) = (|part: &Part| (part.from, part.to, part.count), Vec::new());
    parts.iter().for_each(|part| {
        sorted.insert(
            sorted.partition_point(|other| key(other) < key(part)),
            *part,
        )
    });
    let mut groups: Vec<Choice> = Vec::new();
    for part in sorted {
        match groups
            .iter_mut()
            .find(|group| group.handle == handle_of(&part))
        {
            Some(group) => group.parts.push(part),
            None => groups.push(Choice {
                handle: handle_of(&part),
                parts: vec![part],
            }),
        }
    }
    groups
}
