//! What a session asks the page to do.

use std::rc::Rc;

use ur_messages::{ChooseMove, Evaluate};
use ur_protocol::{Bot, Ticket};
use ur_record::Seat;

use super::{Phase, Session};
use crate::new_game::is_quick_game;
use crate::settings::Speed;
use crate::timeline::Timeline;

// Milliseconds at normal speed.
const BEFORE_THROW: u32 = 350;
const TUMBLE: u32 = 520;
const TO_READ_THROW: u32 = 450;
const TO_READ_REASON: u32 = 1700;

/// Something that the page must do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Store the match.
    Save,
    /// Keep [`Session::partial_move`] for a reload.
    SavePartialMove,
    /// Drop the job in hand, whose answer would now be stale.
    CancelJob,
    /// Do this job, and answer with this ticket.
    StartJob(Ticket, Job),
    /// Load the worker, as a bot will soon need it.
    LoadWorker,
    /// Play a sound.
    PlaySound(Sound),
}

/// What a session waits for, other than a person.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// Answer with [`Input::Proceed`](super::Input::Proceed) after so many milliseconds.
    Wait(u32),
    /// Ask the worker, and answer with [`Input::BotAnswered`](super::Input::BotAnswered).
    ChooseMove(Box<ChooseMove>),
    /// Ask the worker, and answer with [`Input::MoveChecked`](super::Input::MoveChecked).
    CheckMove(Box<Evaluate>),
}

/// A sound of the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    /// Dice are thrown.
    Dice,
    /// Coins are thrown.
    Coins,
    /// A game has ended, and no lone player has lost it.
    Win,
    /// The one person who is playing has lost.
    Loss,
    /// A move is played.
    Move(Rc<Timeline>),
}

impl Session {
    pub(super) fn effects_since(&self, before: &Session) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.record != before.record {
            effects.push(Effect::Save);
        }
        if self.partial_move() != before.partial_move() {
            effects.push(Effect::SavePartialMove);
        }
        if self.ticket != before.ticket {
            effects.push(Effect::CancelJob);
            effects.extend(self.job().map(|job| Effect::StartJob(self.ticket, job)));
        }
        if self.phase != before.phase {
            // Not before the first throw, so that the worker's download does not hold up the board's.
            if before.phase == Phase::Tumbling && self.config().bots().next().is_some() {
                effects.push(Effect::LoadWorker);
            }
            effects.extend(self.sound().map(Effect::PlaySound));
        }
        effects
    }

    /// What the session is waiting for, unless that is a person.
    pub fn job(&self) -> Option<Job> {
        if !self.is_visible {
            return None;
        }
        match self.phase {
            Phase::Tumbling => self.wait(TUMBLE),
            Phase::Moving => Some(Job::Wait(self.timeline.as_ref()?.length)),
            _ if self.is_paused => None,
            Phase::Calling if !self.has_people() => self.wait(BEFORE_THROW),
            Phase::Called | Phase::Passing => self.wait(TO_READ_REASON),
            // The friend has taken their time already.
            Phase::Throwing | Phase::Choosing if self.turn_to_replay().is_some() => self.wait(0),
            Phase::Throwing if self.throws_itself() => self.wait(BEFORE_THROW),
            Phase::ShowingThrow => self.wait(TO_READ_THROW),
            Phase::Choosing => self.choosing_job(),
            Phase::Checking => Some(Job::CheckMove(Box::new(self.evaluation_request(true)))),
            Phase::Calling | Phase::Throwing | Phase::Warned | Phase::Over => None,
        }
    }

    fn wait(&self, normal_millis: u32) -> Option<Job> {
        Some(Job::Wait(self.settings.speed.scale(normal_millis)))
    }

    fn choosing_job(&self) -> Option<Job> {
        match self.config().seats[self.game().position().turn()] {
            Seat::Human if self.moves_itself() => self.wait(TO_READ_THROW),
            Seat::Human => None,
            // When this wait ends, the page plays for the bot.
            Seat::Bot(_) if self.bot_failure.is_some() => self.wait(0),
            Seat::Bot(bot) => Some(Job::ChooseMove(Box::new(self.move_request(bot)?))),
        }
    }

    fn move_request(&self, bot: Bot) -> Option<ChooseMove> {
        let game = self.game();
        Some(ChooseMove {
            rules: *game.rules(),
            bot,
            position: game.position().to_string(),
            throw: game.roll()?.throw(),
            seed: game.seed().bot_seed(game.turns().len()),
        })
    }

    fn throws_itself(&self) -> bool {
        if self.is_persons_turn() {
            self.settings.auto_throw && !self.awaits_own_dice()
        } else {
            !self.is_distant() && !self.awaits_own_dice()
        }
    }

    fn moves_itself(&self) -> bool {
        (self.settings.auto_forced || is_quick_game(self.config().rules_name.as_deref()))
            && self.is_forced()
            && !self.is_move_under_way()
            && !self.was_just_undone
    }

    fn sound(&self) -> Option<Sound> {
        // With no pauses, the computer's turns would be one long noise.
        let is_too_quick = self.settings.speed == Speed::Instant
            && !self.record.is_played_here(self.active_side());
        if !self.settings.sound || is_too_quick {
            return None;
        }
        match self.phase {
            Phase::Tumbling | Phase::Called if self.settings.coins => Some(Sound::Coins),
            Phase::Tumbling | Phase::Called => Some(Sound::Dice),
            Phase::Over if self.has_person_lost() => Some(Sound::Loss),
            Phase::Over => Some(Sound::Win),
            _ => self.timeline.clone().map(Sound::Move),
        }
    }
}
