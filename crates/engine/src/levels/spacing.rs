//! Finds by duels how weak a level must be for the one above to beat it.

use ur_rules::Rules;

use super::duel::{self, Share};
use super::{GREATEST_WEAKNESS, LevelPlayer};

/// The most of its games that a level should win against the one above.
const GREATEST_SHARE: f32 = 0.445;
/// A share must be so many standard errors under that, as one of many guesses could pass by luck.
const SAFE_ERRORS: f32 = 2.0;
/// Guesses are this many times apart, and then halve the gap a few times.
const STRIDE: f32 = 3.0;
const HALVINGS: usize = 2;

/// A weakness that has been tried.
#[derive(Clone, Copy)]
struct Guess {
    weakness: f32,
    share: Share,
}

impl Guess {
    /// How far its share may be over the greatest. It is weak enough if this is 0 or less.
    fn excess(self) -> f32 {
        self.share.mean + SAFE_ERRORS * self.share.error - GREATEST_SHARE
    }
}

/// The least weakness, from the player's own upwards, at which the level `above` it, or else the
/// best play, beats it by a full step. If none is enough, it gives the one that comes nearest.
pub fn weakness_below(
    above: Option<&LevelPlayer>,
    player: &LevelPlayer,
    rules: &Rules,
    on_work: &mut dyn FnMut(),
) -> f32 {
    least_enough(player.weakness, |weakness| {
        on_work();
        // Each guess plays its own games, as a small change can lead to quite different ones.
        let weakened = LevelPlayer {
            weakness,
            ..*player
        };
        let share = duel::play(&weakened, above, rules, GREATEST_SHARE);
        Guess { weakness, share }
    })
}

fn least_enough(first: f32, mut guess: impl FnMut(f32) -> Guess) -> f32 {
    let mut latest = guess(first);
    if latest.excess() <= 0.0 {
        return first;
    }
    let mut nearest = latest;
    while latest.weakness * STRIDE <= GREATEST_WEAKNESS {
        let next = guess(latest.weakness * STRIDE);
        if next.excess() <= 0.0 {
            return just_enough(latest, next, guess);
        }
        if next.share.mean < nearest.share.mean {
            nearest = next;
        }
        latest = next;
    }
    nearest.weakness
}

/// A step that is larger than it need be would leave less room for the levels below.
fn just_enough(mut low: Guess, mut high: Guess, mut guess: impl FnMut(f32) -> Guess) -> f32 {
    for _ in 0..HALVINGS {
        let middle = guess((low.weakness * high.weakness).sqrt());
        if middle.excess() > 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    let part = low.excess() / (low.excess() - high.excess());
    low.weakness + part * (high.weakness - low.weakness)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weakness_for(error: f32, share: impl Fn(f32) -> f32) -> f32 {
        least_enough(0.01, |weakness| {
            let mean = share(weakness);
            let share = Share { mean, error };
            Guess { weakness, share }
        })
    }

    #[test]
    fn a_level_is_no_weaker_than_it_need_be() {
        let found = weakness_for(0.0, |weakness| 0.545 - weakness);
        assert!((found - 0.1).abs() < 1e-4, "{found}");
        assert_eq!(weakness_for(0.0, |_| 0.4), 0.01);
    }

    #[test]
    fn a_doubtful_share_takes_a_larger_step() {
        let found = weakness_for(0.03, |weakness| 0.545 - weakness);
        assert!((found - 0.16).abs() < 1e-4, "{found}");
    }

    #[test]
    fn where_no_weakness_is_enough_it_takes_the_nearest() {
        let found = weakness_for(0.0, |weakness| 0.47 + (weakness - 0.27).abs().min(0.02));
        assert!((found - 0.27).abs() < 1e-4, "{found}");
    }
}
