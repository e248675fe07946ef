use ur_engine::{
    BotResources, BotRng, Count, Decision, Effort, Search, Strategy, seen_by, strategy,
};
use ur_protocol::{Analysis, Bot, Candidate, Ranking, Risk, Source};
use ur_rules::{BySide, Move, Position, Rules, Side};

use crate::reasons::reasons_given;
use crate::review::Appraisal;
use crate::threat::risks_to_both;

/// A split throw can give two hundred moves; only so many get their risks worked out.
const FULLY_EXPLAINED: usize = 8;

/// Values moves from a table if it has one, and as `master` would otherwise.
pub struct Judge<'a> {
    rules: &'a Rules,
    player: Box<dyn Strategy + 'a>,
    pub source: Source,
}

impl<'a> Judge<'a> {
    pub fn new(rules: &'a Rules, aids: BotResources<'a>) -> Judge<'a> {
        let source = match aids {
            BotResources { table: Some(_), .. } => Source::Table,
            BotResources { net: Some(_), .. } => Source::Master,
            _ => Source::Count,
        };
        Judge {
            rules,
            player: strategy(Bot::Perfect, rules, aids),
            source,
        }
    }

    /// Looks no further than the move, for a first pass over a game.
    pub fn quick(rules: &'a Rules, aids: BotResources<'a>) -> Judge<'a> {
        let thorough = Judge::new(rules, aids);
        let player: Box<dyn Strategy> = match aids {
            BotResources { table: Some(_), .. } => return thorough,
            BotResources { net: Some(net), .. } => {
                Box::new(Search::new(net, Effort::full_width(0)))
            }
            _ => Box::new(Search::new(Count, Effort::full_width(1))),
        };
        Judge { player, ..thorough }
    }

    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// Each move with the mover's chance after it, best first.
    pub fn rank(&mut self, position: &Position, throw: u8) -> Vec<(Move, f32)> {
        let ranked = self.player.rank(
            &Decision {
                rules: self.rules,
                position,
                throw,
            },
            &mut BotRng::new(0),
        );
        ranked
            .iter()
            .filter_map(|ranked| Some((ranked.played, ranked.chance?)))
            .collect()
    }

    /// Light's chance before the throw.
    pub fn light_chance(&mut self, position: &Position) -> f32 {
        seen_by(Side::Light, position, self.weigh(position, None, |_, _| ()))
    }

    pub fn analyse(
        &mut self,
        position: &Position,
        thrown: Option<u8>,
        with_moves: bool,
    ) -> Analysis {
        let (rules, mut rankings) = (self.rules, Vec::new());
        let risks = risks_to_both(rules, position);
        let chance = self.weigh(position, thrown, |throw, moves| {
            if with_moves {
                rankings.push(ranking(
                    &Decision {
                        rules,
                        position,
                        throw,
                    },
                    moves,
                    &risks,
                ));
            }
        });
        Analysis {
            source: self.source,
            chance,
            rankings,
            risks: risks.0,
        }
    }

    /// The mover's chance with the throw, or else over all throws. `visit` sees each one's ranked moves.
    fn weigh(
        &mut self,
        position: &Position,
        thrown: Option<u8>,
        mut visit: impl FnMut(u8, &[(Move, f32)]),
    ) -> f32 {
        let dice = self.rules.dice();
        let mut best = |throw| {
            let moves = self.rank(position, throw);
            visit(throw, &moves);
            moves.first().map_or(1.0, |best| best.1)
        };
        match thrown {
            Some(throw) => best(throw),
            None => dice
                .rising()
                .map(|outcome| outcome.chance * best(outcome.throw))
                .sum(),
        }
    }

    /// `played` must be legal.
    pub fn appraise(&mut self, position: &Position, throw: u8, played: Move) -> Appraisal {
        let (rules, moves) = (self.rules, self.rank(position, throw));
        let after = |played| rules.play(position, throw, played);
        let (best_move, best) = moves.first().copied().unwrap_or((played, 1.0));
        Appraisal {
            best,
            played: moves
                .iter()
                .find(|(other, _)| after(*other) == after(played))
                .map_or(best, |found| found.1),
            best_move: rules.notation(position, best_move).to_string(),
            is_forced: moves.len() < 2,
        }
    }
}

/// Gives ranked moves their reasons.
pub fn explained(decision: &Decision, moves: &[(Move, f32)]) -> Ranking {
    ranking(
        decision,
        moves,
        &risks_to_both(decision.rules, decision.position),
    )
}

fn ranking(decision: &Decision, moves: &[(Move, f32)], risks: &BySide<Vec<Risk>>) -> Ranking {
    let candidate = |(place, &(played, chance)): (usize, &(Move, f32))| Candidate {
        notation: decision
            .rules
            .notation(decision.position, played)
            .to_string(),
        chance,
        reasons: reasons_given(decision, played, (place < FULLY_EXPLAINED).then_some(risks)),
    };
    Ranking {
        throw: decision.throw,
        moves: moves.iter().enumerate().map(candidate).collect(),
    }
}
