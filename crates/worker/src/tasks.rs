use std::rc::Rc;

use ur_engine::net::Net;
use ur_engine::{Aids, Decision, Exact, Whim, plays_from_net, plays_from_table, strategy};
use ur_protocol::{Analysis, Bot, Outcome, Question, Task};
use ur_rules::Rules;

use crate::{Reporter, nets, shelf, tables};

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
    let kit = Kit::gather(bot, rules, reporter).await;
    let chosen = strategy(bot, rules, kit.aids())
        .choose(&Decision { rules, position, throw }, &mut Whim::new(whim));
    Ok(Outcome::Chosen {
        notation: rules.notation(position, chosen).to_string(),
        stand_in: kit.lack,
    })
}

async fn analyse(
    rules: &Rules,
    position: &str,
    throw: Option<u8>,
    reporter: &Reporter,
) -> Result<Analysis, String> {
    let position = &rules.parse_position(position).map_err(|error| error.to_string())?;
    let kit = Kit::gather(Bot::Perfect, rules, reporter).await;
    let mut judge = strategy(Bot::Perfect, rules, kit.aids());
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
    Ok(Analysis { is_exact: kit.table.is_some(), chance, moves: moves.unwrap_or_default() })
}

/// What a bot has to play from.
struct Kit {
    table: Option<Rc<dyn Exact>>,
    net: Option<Rc<Net>>,
    /// Why it will play below its name, if it will.
    lack: Option<String>,
}

impl Kit {
    async fn gather(bot: Bot, rules: &Rules, reporter: &Reporter) -> Kit {
        let mut kit = Kit { table: None, net: None, lack: None };
        if plays_from_table(bot, rules) {
            match tables::find(rules, reporter).await {
                Ok(table) => return Kit { table: Some(table), ..kit },
                Err(cause) => kit.lack = (bot == Bot::Perfect).then_some(cause),
            }
        }
        if plays_from_net(bot) {
            match nets::find(rules).await.transpose() {
                Ok(net) => kit.net = net,
                Err(cause) => kit.lack = kit.lack.or(Some(cause)),
            }
        }
        kit
    }

    fn aids(&self) -> Aids<'_> {
        Aids { table: self.table.as_deref(), net: self.net.as_deref() }
    }
}
