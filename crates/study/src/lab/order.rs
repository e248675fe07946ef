//! An experiment as a link.

use ur_experiments::{Kind, Plan};
use ur_lab::MOST_GAMES;
use ur_page::session::query::{Query, encoded};
use ur_page::session::route::no_such_page;

/// Each kind with its path and its title.
pub const KINDS: [(Kind, &str, &str); 3] = [
    (Kind::Duel, "duel", "Duel"),
    (Kind::Tournament, "tournament", "Tournament"),
    (Kind::Compare, "compare", "Compare rules"),
];

pub const QUESTIONS: [(&str, &str); 5] = [
    (
        "Does a fourth die with split throws make the game shorter and more skilful?",
        "compare?rules=stacks&rules=stacks,dice=four&rules=split&games=1000",
    ),
    (
        "How much does going first matter?",
        "compare?rules=finkel&rules=blitz&rules=bell&bot=casual&bot=random&games=30000",
    ),
    (
        "What do safe rosettes do for the game?",
        "compare?rules=finkel&rules=finkel,safe=no&games=2000",
    ),
    ("Which rule of thumb is best?", "tournament?games=5000"),
    (
        "What do a million games look like?",
        "duel?bot=random&bot=random&games=1000000",
    ),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub plan: Plan,
    /// A link with a query runs at once.
    pub is_placed: bool,
    pub workers: Option<usize>,
}

impl Order {
    pub fn from_link(path: &str, query: &Query) -> Result<Order, String> {
        let named = KINDS
            .into_iter()
            .find(|kind| kind.1 == path || path.is_empty());
        let kind = named.ok_or_else(|| no_such_page(&format!("lab/{path}")))?.0;
        let (rules, bots, games) = match kind {
            Kind::Duel => ("finkel", "greedy casual", 10_000),
            Kind::Tournament => (
                "finkel",
                "random leader greedy cautious novice casual",
                2000,
            ),
            Kind::Compare => ("finkel blitz", "strong casual", 1000),
        };
        let plan = Plan {
            kind,
            rules: query.list("rules", rules)?,
            bots: query.list("bot", bots)?,
            games: query.number("games", 1..=MOST_GAMES)?.unwrap_or(games),
            seed: query.number("seed", 0..=u64::MAX)?.unwrap_or(0),
            is_paired: query.flag("paired")?,
            is_detailed: query.flag("details")? || query.is_empty() && kind == Kind::Duel,
        };
        Ok(Order {
            plan: plan.checked()?,
            is_placed: !query.is_empty(),
            workers: query
                .number("workers", 1..=8)?
                .map(|workers| workers as usize),
        })
    }
}

pub fn link(plan: &Plan) -> String {
    let rules = plan.rules.iter().map(|rules| format!("rules={rules}"));
    let bots = plan
        .bots
        .iter()
        .map(|bot| format!("bot={}", encoded(&bot.to_string())));
    let flags = [
        (plan.is_paired, "paired=yes"),
        (plan.is_detailed, "details=yes"),
    ]
    .into_iter()
    .filter(|flag| flag.0)
    .map(|flag| flag.1.to_owned());
    let fields: Vec<_> = rules
        .chain(bots)
        .chain([format!("games={}&seed={}", plan.games, plan.seed)])
        .chain(flags)
        .collect();
    format!("#/lab/{}?{}", KINDS[plan.kind as usize].1, fields.join("&"))
}

#[cfg(test)]
mod tests {
    use ur_page::session::query::split_address;

    use super::*;

    fn follow(address: &str) -> Result<Plan, String> {
        let (path, query) = split_address(address);
        Order::from_link(path.trim_start_matches("lab/"), &query).map(|order| order.plan)
    }

    #[test]
    fn every_question_is_a_plan_that_survives_its_link() {
        let named = "duel?bot=weigh:capture=2@A+%26+B&bot=greedy&paired=yes&details=yes&seed=18446744073709551615";
        for address in QUESTIONS
            .map(|question| question.1)
            .into_iter()
            .chain([named])
        {
            let plan = follow(address).unwrap();
            assert_eq!(follow(&link(&plan)), Ok(plan));
        }
    }

    #[test]
    fn a_bad_link_says_why() {
        for (address, cause) in [
            ("duel?bot=greedy", "two bots"),
            ("duel?games=0", "games must be"),
            ("duel?games=3&paired=yes", "even"),
            ("duel?paired=2", "yes or no"),
            ("race", "no page"),
        ] {
            assert!(follow(address).unwrap_err().contains(cause), "{address}");
        }
    }
}
