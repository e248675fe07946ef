//! The whole game: turns, bets and coins.

use crate::{
    Action, BadInput, Camel, Die, Event, Illegal, Leg, PLAYERS, Pile, Player, Rules, SLIPS, Table,
    Track,
};

const FIRST_COINS: u16 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    table: Table,
    /// In the order placed, and face down.
    bets: Vec<(usize, Pile, Camel)>,
}

/// What the player to act may know.
#[derive(Clone, Copy)]
pub struct View<'r>(&'r Race);

impl<'r> View<'r> {
    pub fn table(self) -> &'r Table {
        &self.0.table
    }

    pub fn has_card(self, camel: Camel) -> bool {
        self.0
            .bets
            .iter()
            .all(|&(seat, _, played)| (seat, played) != (self.0.table.turn, camel))
    }

    /// How many cards the other players have put on a pile.
    pub fn others_cards(self, pile: Pile) -> usize {
        self.0
            .bets
            .iter()
            .filter(|&&(seat, on, _)| seat != self.0.table.turn && on == pile)
            .count()
    }
}

/// What a right bet on the race pays after so many `earlier` right ones.
pub(crate) fn bet_prize(earlier: usize) -> i32 {
    [8, 5, 3, 2].get(earlier).copied().unwrap_or(1)
}

impl Race {
    /// `starter` counts round the table from seat 0.
    pub fn new(rules: Rules, players: usize, track: Track, starter: u64) -> Result<Race, BadInput> {
        let seats = PLAYERS
            .contains(&players)
            .then_some(players as u64)
            .ok_or(BadInput::Players(players))?;
        let players = vec![
            Player {
                coins: FIRST_COINS,
                rolls: 0,
                tile: None
            };
            players
        ];
        let table = Table {
            rules,
            leg: Leg::new(track),
            pips: [0; 5],
            players,
            turn: (starter % seats) as usize,
            slips: Default::default(),
        };
        Ok(Race {
            table,
            bets: Vec::new(),
        })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn view(&self) -> View<'_> {
        View(self)
    }

    /// The seat, pile and camel of each bet, once the race is over.
    pub fn revealed_bets(&self) -> &[(usize, Pile, Camel)] {
        if self.table.is_over() {
            &self.bets
        } else {
            &[]
        }
    }

    /// `draw` is called for a roll, and gives a die that is still in the pyramid.
    pub fn act(
        &mut self,
        action: Action,
        draw: impl FnOnce(&Leg) -> Die,
        mut tell: impl FnMut(Event),
    ) -> Result<(), Illegal> {
        let seat = self.table.turn;
        match action {
            _ if self.table.is_over() => return Err(Illegal::Over),
            Action::Roll => self.roll(draw(&self.table.leg), &mut tell),
            Action::Slip(camel) => {
                let value = self.table.top_slip(camel).ok_or(Illegal::NoSlip(camel))?;
                self.table.slips[camel as usize]
                    .iter_mut()
                    .filter(|holder| holder.is_none())
                    .take(1)
                    .for_each(|holder| *holder = Some(seat as u8));
                tell(Event::TookSlip { seat, camel, value });
            }
            _ if self.table.rules == Rules::Basic => return Err(Illegal::NotBasic),
            Action::Tile(tile) => {
                (self.table.leg, self.table.players[seat].tile) =
                    (self.table.with_tile(tile)?, Some(tile));
                tell(Event::PlacedTile { seat, tile });
            }
            Action::Bet(_, camel) if !self.view().has_card(camel) => {
                return Err(Illegal::NoCard(camel));
            }
            Action::Bet(pile, camel) => {
                self.bets.push((seat, pile, camel));
                tell(Event::Bet { seat, pile });
            }
        }
        self.table.turn = if seat + 1 == self.table.players.len() {
            0
        } else {
            seat + 1
        };
        Ok(())
    }

    fn roll(&mut self, die: Die, tell: &mut impl FnMut(Event)) {
        let table = &mut self.table;
        let reached = table.leg.roll(die);
        table.pips[die.camel as usize] = die.pips;
        table.players[table.turn].rolls += 1;
        tell(Event::Rolled {
            seat: table.turn,
            die,
            space: table.leg.track.space(die.camel),
        });
        if let Some(seat) = table
            .players
            .iter()
            .position(|player| player.tile.is_some_and(|tile| tile.space == reached))
        {
            table.players[seat].coins += 1;
            tell(Event::TilePaid { seat });
        }
        if table.leg.is_over() {
            self.score_leg(tell);
        }
        if self.table.is_over() {
            self.score_race(tell);
        }
    }

    fn score_leg(&mut self, tell: &mut impl FnMut(Event)) {
        let table = &mut self.table;
        let (order, mut changes) = (table.leg.track.order(), [0; *PLAYERS.end()]);
        for (place, camel) in order.into_iter().enumerate() {
            for (seat, value) in table.slips[camel as usize].into_iter().flatten().zip(SLIPS) {
                changes[usize::from(seat)] += [i32::from(value), 1, -1][place.min(2)];
            }
        }
        for (player, change) in table.players.iter_mut().zip(&mut changes) {
            *change += i32::from(std::mem::take(&mut player.rolls));
            player.tile = None;
        }
        (table.leg, table.pips, table.slips) =
            (Leg::new(table.leg.track), [0; 5], Default::default());
        tell(Event::LegEnded { order });
        self.pay(changes, tell);
    }

    fn score_race(&mut self, tell: &mut impl FnMut(Event)) {
        let (order, mut changes, mut right) =
            (self.table.leg.track.order(), [0; *PLAYERS.end()], [0; 2]);
        for &(seat, pile, camel) in &self.bets {
            let is_right = camel == order[if pile == Pile::Winner { 0 } else { 4 }];
            changes[seat] += if is_right {
                bet_prize(right[pile as usize])
            } else {
                -1
            };
            right[pile as usize] += usize::from(is_right);
        }
        tell(Event::RaceEnded { order });
        self.pay(changes, tell);
    }

    /// Gains and losses are set against each other first; only then do coins stop at zero.
    fn pay(&mut self, changes: [i32; *PLAYERS.end()], tell: &mut impl FnMut(Event)) {
        for (seat, (player, change)) in self.table.players.iter_mut().zip(changes).enumerate() {
            let change = change.max(-i32::from(player.coins));
            player.coins = player.coins.saturating_add_signed(change as i16);
            tell(Event::Scored { seat, change });
        }
    }
}
