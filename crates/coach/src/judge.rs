use ur_engine::{BotResources, BotRng, Decision, Resources, Strategy, seen_by};
use ur_protocol::{Analysis, Bot, Source};
use ur_rules::{Move, Position, Rules, Side};

use crate::english;
use crate::evaluation::{Evaluation, rate_moves_given};
use crate::review::Appraisal;
use crate::risk::risks_to_both;

/// Values moves from a table if it has one, and as `master` would otherwise.
pub struct Judge<'a> {
    rules: &'a Rules,
    player: Box<dyn Strategy + 'a>,
    on_search: fn(),
    /// Where its chances come from.
    pub source: Source,
}

impl<'a> Judge<'a> {
    /// The most accurate judge that the resources allow.
    pub fn with(rules: &'a Rules, resources: Resources<'a>) -> Judge<'a> {
        let source = if resources.table.is_some() {
            Source::Table
        } else if resources.has_net() {
            Source::Master
        } else {
            Source::Count
        };
        Judge {
            rules,
            player: resources.strategy(Bot::Perfect, rules),
            on_search: || (),
            source,
        }
    }

    /// Looks no further than the move, for a first pass over a game.
    pub fn quick_with(rules: &'a Rules, resources: Resources<'a>) -> Judge<'a> {
        Judge {
            player: resources.quick_strategy(),
            ..Judge::with(rules, resources)
        }
    }

    /// [`Judge::with`], with no learned net.
    pub fn new(rules: &'a Rules, resources: BotResources<'a>) -> Judge<'a> {
        Judge::with(rules, resources.into())
    }

    /// [`Judge::quick_with`], with no learned net.
    pub fn quick(rules: &'a Rules, resources: BotResources<'a>) -> Judge<'a> {
        Judge::quick_with(rules, resources.into())
    }

    /// Has it call `on_search` before it ranks each throw's moves, which under house rules can take
    /// a second.
    pub fn reporting(self, on_search: fn()) -> Judge<'a> {
        Judge { on_search, ..self }
    }

    /// The rules that it judges by.
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    /// Each move with the mover's chance after it, best first.
    pub fn rank(&mut self, position: &Position, throw: u8) -> Vec<(Move, f32)> {
        let decision = Decision {
            rules: self.rules,
            position,
            throw,
        };
        (self.on_search)();
        let mut ranked = self.player.rank(&decision, &mut BotRng::new(0));
        // A bot may put a slightly worse move first, so as not to stall.
        ranked.sort_by(|a, b| b.chance.unwrap_or(0.0).total_cmp(&a.chance.unwrap_or(0.0)));
        ranked
            .iter()
            .filter_map(|ranked| Some((ranked.played, ranked.chance?)))
            .collect()
    }

    /// Light's chance before the throw.
    pub fn light_chance(&mut self, position: &Position) -> f32 {
        let chance = self.mover_chance(position, None, |_, _| ());
        seen_by(Side::Light, position, chance)
    }

    /// The mover's chance and both sides' risks, after `throw` or before the dice are thrown.
    ///
    /// `with_moves` adds the ranked moves and their reasons, which take longer.
    pub fn evaluate(
        &mut self,
        position: &Position,
        throw: Option<u8>,
        with_moves: bool,
    ) -> Evaluation {
        let rules = self.rules;
        let risks = risks_to_both(rules, position);
        let mut rankings = Vec::new();
        let chance = self.mover_chance(position, throw, |throw, moves| {
            if with_moves {
                let decision = Decision {
                    rules,
                    position,
                    throw,
                };
                rankings.push(rate_moves_given(&decision, moves, &risks));
            }
        });
        Evaluation {
            source: self.source,
            chance,
            rankings,
            risks: risks.0,
        }
    }

    /// [`Judge::evaluate`], with the reasons in English.
    pub fn analyse(
        &mut self,
        position: &Position,
        throw: Option<u8>,
        with_moves: bool,
    ) -> Analysis {
        english::analysis(self.evaluate(position, throw, with_moves), position.turn())
    }

    /// Compares `played`, which must be legal, with the best move.
    pub fn appraise(&mut self, position: &Position, throw: u8, played: Move) -> Appraisal {
        let rules = self.rules;
        let moves = self.rank(position, throw);
        let (best_move, best) = moves.first().copied().unwrap_or((played, 1.0));

        // A move may be written with its parts in another order, so it is known by where it leads.
        let after = |played| rules.play(position, throw, played);
        let found = moves
            .iter()
            .find(|(other, _)| after(*other) == after(played));
        Appraisal {
            best,
            played: found.map_or(best, |&(_, chance)| chance),
            best_move: rules.notation(position, best_move).to_string(),
            is_forced: moves.len() < 2,
        }
    }

    /// The mover's chance with the throw, or else over all throws. `visit` sees each one's ranked moves.
    fn mover_chance(
        &mut self,
        position: &Position,
        throw: Option<u8>,
        mut visit: impl FnMut(u8, &[(Move, f32)]),
    ) -> f32 {
        let dice = self.rules.any_dice();
        let mut best_chance = |throw| {
            let moves = self.rank(position, throw);
            visit(throw, &moves);
            moves.first().map_or(1.0, |&(_, chance)| chance)
        };
        match throw {
            Some(throw) => best_chance(throw),
            None => dice
                .rising()
                .map(|outcome| outcome.chance * best_chance(outcome.throw))
                .sum(),
        }
    }
}
