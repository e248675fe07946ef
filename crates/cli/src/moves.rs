//! `ur moves`

use anyhow::Result;
use serde_json::json;
use ur_engine::Decision;

use crate::query::{Answer, Args};

pub fn run(args: &Args) -> Result<()> {
    args.answer_each(list_moves)
}

fn list_moves(decision: &Decision) -> Answer {
    let Decision {
        rules,
        position,
        throw,
    } = *decision;
    let mut moves = Vec::new();
    let mut rows = Vec::new();
    rules.for_each_move(position, throw, |legal, after| {
        let notation = rules.notation(position, legal).to_string();
        rows.push(format!("{notation:<8} {after}"));
        moves.push(json!({ "move": notation, "position": after.to_string() }));
    });
    Answer {
        json: json!({ "moves": moves }),
        rows,
    }
}
