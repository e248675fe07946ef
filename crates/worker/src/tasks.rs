use ur_engine::{Aids, Decision, Whim, strategy, strongest};
use ur_protocol::{Analysis, Bot, Outcome, Question, Task};
use ur_rules::Rules;

use crate::{Reporter, shelf, tables};

pub async fn run(rules: &Rules, task: Task, reporter: &Reporter) -> Result<Outcome, String> {
    match task {
        Task::Choose(question) => choose(rules, question, reporter).await,
        Task::Analyse { position, throw } => {
            analyse(rules, &position, throw, reporter).await.map(Outcome::Analysed)
        }
        Task::Survey => Ok(Outcome::Surveyed(tables::survey(rules).await)),
        Task::Solve => tables::solve_and_store(rules, reporter).await.map(Outcome::Solved),
        Task::Delete { table } => {
            shelf::delete(&table).await?;
            Ok(Outcome::Surveyed(tables::survey(rules).await))
        }
    }
}

async fn choose(
    rules: &Rules,
    Question { bot, position, throw, whim }: Question,
    reporter: &Reporter,
) -> Result<Outcome, String> {
    let position = &rules.parse_position(&position).map_err(|error| error.to_string())?;
    let table = if bot == Bot::Perfect { Some(tables::find(rules, reporter).await) } else { None };
    let aids = Aids { table: table.as_ref().and_then(|found| found.as_deref().ok()) };
    let mut player = strategy(bot, aids).unwrap_or_else(|| strongest(aids));
    let chosen = player.choose(&Decision { rules, position, throw }, &mut Whim::new(whim));
    let stand_in = table.as_ref().and_then(|found| found.as_ref().err().cloned());
    Ok(Outcome::Chosen { notation: rules.notation(position, chosen).to_string(), stand_in })
}

async fn analyse(
    rules: &Rules,
    position: &str,
    throw: Option<u8>,
    reporter: &Reporter,
) -> Result<Analysis, String> {
    let position = &rules.parse_position(position).map_err(|error| error.to_string())?;
    let table = tables::find(rules, reporter).await.ok();
    let mut judge = strongest(Aids { table: table.as_deref() });
    let mut rank = |throw| -> Vec<(String, f32)> {
        let ranked = judge.rank(&Decision { rules, position, throw }, &mut Whim::new(0));
        ranked
            .iter()
            .filter_map(|ranked| {
                Some((rules.notation(position, ranked.played).to_string(), ranked.chance?))
            })
            .collect()
    };
    let best = |moves: &[(String, f32)]| moves.first().map_or(1.0, |&(_, chance)| chance);
    let moves = throw.map(&mut rank);
    let chance = match &moves {
        Some(moves) => best(moves),
        None => {
            rules.dice().outcomes().map(|outcome| outcome.chance * best(&rank(outcome.throw))).sum()
        }
    };
    Ok(Analysis { is_exact: table.is_some(), chance, moves: moves.unwrap_or_default() })
}
