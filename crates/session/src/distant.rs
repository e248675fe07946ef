//! What the page makes of a distant game: how it stands, and whether to keep asking about it.

use ur_distant::{DistantGame, Interest, RelayStatus, Series};
use ur_record::Match;
use ur_rules::Side;

const DAY: u64 = 86_400;
/// The other player may end a game that has waited for so many days.
pub const DAYS_TO_ABANDON: u64 = 3;
/// After a match, an offer of a rematch is listened for this long.
const DAYS_FOR_REMATCH: u64 = 14;
/// As long as relays are asked to keep a game.
const DAYS_TO_FOLLOW: u64 = 90;

/// How a distant game stands for this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Nobody has accepted yet.
    Invited,
    /// This player is to move, or to start the next game of the match.
    OwnTurn,
    /// The opponent has asked for a rematch.
    RematchOffered,
    /// The game waits for this side.
    WaitingFor(Side),
    /// This side has won the match.
    Won(Side),
    /// A player has ended it with no winner.
    Ended,
}

impl Standing {
    /// How this game stands.
    pub fn of(game: &DistantGame) -> Standing {
        let Some(series) = game.series() else {
            return Standing::Invited;
        };
        let winner = series.current().winner();
        if game.needs_player() {
            return match winner {
                Some(_) => Standing::RematchOffered,
                None => Standing::OwnTurn,
            };
        }
        match (waiting_for(series), winner) {
            (Some(side), _) => Standing::WaitingFor(side),
            (None, Some(side)) => Standing::Won(side),
            (None, None) => Standing::Ended,
        }
    }

    /// Whether nothing more is expected of either player.
    pub fn is_over(self) -> bool {
        matches!(self, Standing::Won(_) | Standing::Ended)
    }
}

fn waiting_for(series: &Series) -> Option<Side> {
    if series.left_by().is_some() {
        return None;
    }
    let is_asked = series.current().awaits_next_game()
        || Side::BOTH.into_iter().any(|side| series.is_ready(side));
    let unready = Side::BOTH.into_iter().find(|&side| !series.is_ready(side));
    series.to_move().or(unready.filter(|_| is_asked))
}

/// Whole days since play last went on. `now` is in seconds since 1970.
pub fn days_quiet(game: &DistantGame, now: u64) -> u64 {
    now.saturating_sub(game.notes.changed) / DAY
}

/// Whether this player has waited long enough in an unfinished match to end it. A relay must have been read, as it may
/// hold the answer.
pub fn may_end_as_abandoned(game: &DistantGame, relays: &[RelayStatus], now: u64) -> bool {
    let Some(side) = game.side() else {
        return false;
    };
    Standing::of(game) == Standing::WaitingFor(side.other())
        && !is_match_won(game)
        && game.is_delivered()
        && relays.contains(&RelayStatus::Working)
        && days_quiet(game, now) >= DAYS_TO_ABANDON
}

fn is_match_won(game: &DistantGame) -> bool {
    game.series()
        .is_some_and(|series| series.current().winner().is_some())
}

/// How closely to follow a game that is not open.
pub fn background_interest(game: &DistantGame, now: u64) -> Interest {
    let days = if game.has_message_to_send() {
        DAYS_TO_FOLLOW
    } else if game.series().and_then(Series::left_by).is_some() {
        0
    } else if is_match_won(game) {
        DAYS_FOR_REMATCH
    } else {
        DAYS_TO_FOLLOW
    };
    if game.notes.may_connect && game.may_have_seat() && days_quiet(game, now) < days {
        Interest::Background
    } else {
        Interest::None
    }
}

/// Whether every relay has been tried, and none can carry the game.
pub fn is_cut_off(relays: &[RelayStatus]) -> bool {
    let has_failed = |status| matches!(status, RelayStatus::Unreachable | RelayStatus::Refusing);
    relays.iter().copied().all(has_failed)
}

/// The matches that are over, as this device's saved games should hold them.
pub fn finished_matches(game: &DistantGame) -> Vec<Match> {
    let (Some(side), Some(series)) = (game.side(), game.series()) else {
        return Vec::new();
    };
    let mut finished = Vec::new();
    for (number, record) in series.matches().enumerate() {
        let was_left = series.left_by().is_some() && !record.is_untouched();
        if record.winner().is_some() || was_left {
            let mut record = record.clone();
            record.distant_side = Some(side);
            record.started = match number {
                0 => game.notes.started,
                _ => game.notes.changed,
            };
            finished.push(record);
        }
    }
    finished
}
