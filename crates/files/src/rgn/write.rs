use ur_rules::Side;

use super::tokens::is_tag_letter;
use super::{POSITION, RESIGNED, RULES, THROW, is_reserved};
use crate::Transcript;

pub fn write(transcript: &Transcript) -> String {
    let (rules, start) = (transcript.rules(), transcript.start());
    let own_tags = [
        (RULES, Some(rules.to_string())),
        (
            POSITION,
            (*start != rules.start(Side::Light)).then(|| start.to_string()),
        ),
        (
            THROW,
            transcript.unplayed_throw().map(|throw| throw.to_string()),
        ),
        (RESIGNED, transcript.resigned().map(|side| side.to_string())),
    ];
    let mut text: String = own_tags
        .iter()
        .filter_map(|(name, value)| Some(tag(name, value.as_ref()?)))
        .collect();
    text.extend(
        transcript
            .tags
            .iter()
            .map(|(name, value)| tag(&legal_name(name), value)),
    );

    let (mut number, mut previous) = (0, None);
    for turn in transcript.turns() {
        let side = turn.before.turn();
        number +=
            u32::from(previous.is_none() || previous == Some(Side::Dark) && side == Side::Light);
        text += &match (previous.replace(side), side) {
            (Some(previous), _) if previous == side => " * ".to_owned(),
            (None, Side::Dark) => format!("\n{number}. ... / "),
            (_, Side::Dark) => " / ".to_owned(),
            (_, Side::Light) => format!("\n{number}. "),
        };
        if turn.chosen.is_pass() {
            text += &format!("{} ", turn.throw);
        }
        text += &rules.notation(&turn.before, turn.chosen).to_string();
    }
    text + if previous.is_some() && transcript.position().winner().is_some() {
        "#\n"
    } else {
        "\n"
    }
}

/// Another format's name for a tag may hold anything, and must not be taken for one of ours.
fn legal_name(name: &str) -> String {
    let name = name.replace(|c| !is_tag_letter(c), "_");
    if name.is_empty() || is_reserved(&name) {
        name + "_"
    } else {
        name
    }
}

fn tag(name: &str, value: &str) -> String {
    format!(
        "[{name} \"{}\"]\n",
        value
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace(['\n', '\r'], " ")
    )
}
