mod messages;
mod queries;
mod status;
mod warning;

use std::collections::VecDeque;
use std::rc::Rc;

use ur_engine::{BotRng, Decision, Greedy, Strategy};
use ur_protocol::{Choose, Chosen, Ticket};
use ur_record::{Match, Opening, Roll, Seat, Seed};
use ur_rules::{BySide, Event, Move, MoveBuilder, Part, Step};
use ur_words::sentence;

pub use self::messages::{Action, Input, Job, Phase};
use super::settings::Settings;
use super::timeline::Timeline;

// Milliseconds at normal speed.
const BEFORE_THROW: u32 = 350;
const TUMBLE: u32 = 520;
const TO_READ_THROW: u32 = 450;
const TO_READ_REASON: u32 = 1700;

const ANNOUNCEMENTS_KEPT: usize = 8;

/// A match at the table. The record changes first and at once; the phases only pace how it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    contest: Match,
    settings: Settings,
    phase: Phase,
    ticket: Ticket,
    /// The parts of a person's move that are not yet in the record.
    parts: Move,
    selection: Vec<Part>,
    /// A whole move that waits on the coach or on a warning.
    held: Option<Move>,
    timeline: Option<Rc<Timeline>>,
    remark: Option<String>,
    announcements: VecDeque<(u32, String)>,
    /// Why a simple bot on the page stands in for the worker.
    bot_trouble: Option<String>,
    /// Why the worker is playing a side with a weaker bot than the one chosen.
    handicaps: BySide<Option<String>>,
    paused: bool,
    /// A forced move that was just taken back must not play itself again.
    just_undone: bool,
}

impl Session {
    pub fn new(contest: Match, settings: Settings) -> Session {
        let mut session = Session {
            contest,
            settings,
            phase: Phase::Throwing,
            ticket: Ticket::default(),
            parts: Move::PASS,
            selection: Vec::new(),
            held: None,
            timeline: None,
            remark: None,
            announcements: VecDeque::new(),
            bot_trouble: None,
            handicaps: BySide::default(),
            paused: false,
            just_undone: false,
        };
        session.settle();
        session
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::At(ticket, input) if ticket == self.ticket => self.take(input),
            Action::At(..) => (),
            Action::Undo => self.undo(),
            Action::Resign => self.resign(),
            Action::Assist => self.contest.game_mut().is_assisted = true,
            Action::TogglePause => {
                self.paused = !self.paused;
                self.ticket = self.ticket.next();
            }
            Action::RetryBot => {
                self.bot_trouble = None;
                self.ticket = self.ticket.next();
            }
            Action::ReadPosition => {
                self.announce(self.narrator().position(&self.shown()) + " " + &self.status())
            }
            Action::Configure(settings) => {
                self.settings = settings;
                self.ticket = self.ticket.next();
            }
        }
        self.note_aids();
    }

    pub fn job(&self) -> Option<Job> {
        let wait = |normal| Some(Job::Wait(self.settings.speed.scale(normal)));
        let seat = self.contest.terms().seats[self.game().position().turn()];
        match (self.phase, seat) {
            (Phase::Tumbling, _) => wait(TUMBLE),
            (Phase::Moving, _) => self
                .timeline
                .as_ref()
                .map(|timeline| Job::Wait(timeline.length)),
            _ if self.paused => None,
            (Phase::Calling, _) if self.contest.terms().humans().next().is_none() => {
                wait(BEFORE_THROW)
            }
            (Phase::Called | Phase::Passing, _) => wait(TO_READ_REASON),
            (Phase::Throwing, _) if self.awaits_own_dice() => None,
            (Phase::Throwing, _) if seat != Seat::Human || self.settings.auto_throw => {
                wait(BEFORE_THROW)
            }
            (Phase::Checking, _) => Some(Job::Check(Box::new(self.inquiry(true)))),
            (Phase::Reading, _) => wait(TO_READ_THROW),
            (Phase::Choosing, Seat::Human) if self.plays_itself() => wait(TO_READ_THROW),
            (Phase::Choosing, Seat::Bot(_)) if self.bot_trouble.is_some() => wait(0),
            (Phase::Choosing, Seat::Bot(bot)) => {
                let game = self.game();
                let (throw, whim) = (game.roll()?.throw(), game.seed().whim(game.turns().len()));
                Some(Job::Think(Box::new(Choose {
                    rules: *game.rules(),
                    bot,
                    position: game.position().to_string(),
                    throw,
                    whim,
                })))
            }
            _ => None,
        }
    }

    fn take(&mut self, input: Input) {
        match (self.phase, input) {
            (Phase::Calling, Input::Call { marked }) => self.call(marked),
            (Phase::Throwing, Input::Throw) if self.may_throw() => self.throw(),
            (_, Input::Thrown(throw)) if self.awaits_own_dice() => self.take_throw(throw),
            (_, Input::Pick(parts)) if self.is_picking() => self.pick(parts),
            (_, Input::DeclineEntry) if self.may_decline() => self.submit(self.parts),
            (Phase::Checking, Input::Checked(analysis)) => self.heed(analysis),
            (Phase::Warned, Input::Insist) => self.play_held(),
            (_, Input::Ask(step)) if self.is_picking() => self.explain(step),
            (_, Input::Proceed) if matches!(self.job(), Some(Job::Wait(_))) => self.proceed(),
            (Phase::Choosing, Input::BotChose(Chosen { notation, stand_in }))
                if !self.human_to_act() =>
            {
                self.handicaps[self.contest.game().position().turn()] = stand_in;
                self.play_bot_move(&notation);
            }
            (Phase::Choosing, Input::BotFailed(cause)) => self.stand_in(cause),
            (Phase::Over, Input::NextGame(seed)) => self.next_game(seed),
            _ => (),
        }
    }

    fn proceed(&mut self) {
        match self.phase {
            Phase::Calling => self.call(true),
            Phase::Throwing => self.throw(),
            Phase::Tumbling => self.show_throw(),
            Phase::Reading => self.enter(Phase::Choosing),
            Phase::Choosing => self.play_unaided(),
            Phase::Passing => self.commit(Move::PASS),
            Phase::Called | Phase::Checking | Phase::Warned | Phase::Moving | Phase::Over => {
                self.settle()
            }
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.ticket) = (phase, self.ticket.next());
        (self.timeline, self.remark, self.held) = (None, None, None);
        self.selection.clear();
    }

    /// Enters the phase that the record calls for.
    fn settle(&mut self) {
        let phase = match self.draft() {
            _ if self.game().winner().is_some() => Phase::Over,
            _ if self.contest.opening() == Opening::ToCall => Phase::Calling,
            None => Phase::Throwing,
            Some(draft) if draft.offers().is_empty() => Phase::Passing,
            Some(_) if self.human_to_act() => Phase::Choosing,
            Some(_) => Phase::Reading,
        };
        self.enter(phase);
        if self.human_to_act() || matches!(phase, Phase::Over | Phase::Passing) {
            self.announce(self.status());
        }
    }

    fn call(&mut self, marked: bool) {
        self.contest.call(marked);
        self.enter(Phase::Called);
        self.announce(self.status());
    }

    fn throw(&mut self) {
        if self.contest.game_mut().throw().is_ok() {
            self.enter(Phase::Tumbling);
        }
    }

    fn take_throw(&mut self, throw: u8) {
        if Roll::given(self.game().rules().dice(), throw)
            .is_some_and(|roll| self.contest.game_mut().give(roll).is_ok())
        {
            self.show_throw();
        }
    }

    fn show_throw(&mut self) {
        if let Some(roll) = self.game().roll() {
            self.announce(self.narrator().roll(
                self.game().position().turn(),
                roll,
                self.settings.mark(),
            ));
        }
        self.settle();
    }

    fn pick(&mut self, parts: Vec<Part>) {
        let Some(mut draft) = self.draft() else {
            return;
        };
        let offers = draft.offers();
        let [part] = parts[..] else {
            if parts.iter().all(|part| offers.contains(part)) {
                self.enter(Phase::Choosing);
                self.selection = parts;
                self.announce(self.status());
            }
            return;
        };
        let mut events = Vec::new();
        if draft.push(part, |event| events.push(event)).is_ok() {
            let (so_far, is_complete) = (draft.so_far(), draft.offers().is_empty());
            if is_complete {
                self.submit(so_far);
            } else {
                self.parts = so_far;
                self.show(&events, 0);
            }
        }
    }

    fn explain(&mut self, step: Step) {
        if let Some(obstacle) = self.draft().and_then(|draft| draft.obstacle(step)) {
            let remark = sentence(format!(
                "that piece cannot move: {}",
                self.narrator().obstacle(obstacle)
            ));
            self.announce(remark.clone());
            self.remark = Some(remark);
        }
    }

    fn play_bot_move(&mut self, notation: &str) {
        let (game, Some(roll)) = (self.game(), self.game().roll()) else {
            return;
        };
        match game
            .rules()
            .parse_move(game.position(), roll.throw(), notation)
        {
            Ok(chosen) => self.commit(chosen),
            Err(error) => self.stand_in(error.to_string()),
        }
    }

    fn stand_in(&mut self, cause: String) {
        self.bot_trouble = Some(cause);
        self.enter(Phase::Choosing);
    }

    /// Plays a person's only move, or the stand-in's choice.
    fn play_unaided(&mut self) {
        let (game, Some(roll)) = (self.game(), self.game().roll()) else {
            return;
        };
        let decision = Decision {
            rules: game.rules(),
            position: game.position(),
            throw: roll.throw(),
        };
        self.commit(Greedy.choose(&decision, &mut BotRng::new(0)));
    }

    /// Every move, a person's or a bot's, enters the record here.
    fn commit(&mut self, chosen: Move) {
        let fine = self.contest.fine_due(self.game().position().turn().other());
        let shown_already = self.replay_parts().map_or(0, |(_, events)| events);
        let Ok(turn) = self.contest.game_mut().play(chosen) else {
            return;
        };
        let events = turn.events[shown_already..].to_vec();
        (self.parts, self.just_undone) = (Move::PASS, false);
        self.show(&events, fine);
    }

    fn show(&mut self, events: &[Event], fine: u16) {
        self.announce(self.narrator().events(events, fine));
        self.enter(Phase::Moving);
        self.timeline = Some(Rc::new(Timeline::new(
            self.ticket,
            events,
            fine,
            self.settings.speed,
        )));
    }

    fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        if self.held.is_some() {
            self.parts = Move::PASS;
        } else if self.parts.is_pass() {
            self.contest.undo();
        }
        (self.parts, self.just_undone) = (self.parts.without_last_part(), true);
        self.announce("Taken back.".to_owned());
        self.settle();
    }

    fn resign(&mut self) {
        if self
            .resigner()
            .is_some_and(|side| self.contest.game_mut().resign(side).is_ok())
        {
            self.parts = Move::PASS;
            self.settle();
        }
    }

    fn next_game(&mut self, seed: Seed) {
        self.contest.next_game(seed);
        self.settle();
    }

    fn announce(&mut self, text: String) {
        let number = self
            .announcements
            .back()
            .map_or(0, |(number, _)| number + 1);
        self.announcements.push_back((number, text));
        if self.announcements.len() > ANNOUNCEMENTS_KEPT {
            self.announcements.pop_front();
        }
    }

    /// The move in the making, and how many events its parts have brought so far.
    fn replay_parts(&self) -> Option<(MoveBuilder<'_>, usize)> {
        let game = self.game();
        let (mut draft, mut events) = (
            MoveBuilder::new(game.rules(), game.position(), game.roll()?.throw()),
            0,
        );
        draft.push_all(self.parts.parts(), |_| events += 1).ok()?;
        Some((draft, events))
    }

    fn plays_itself(&self) -> bool {
        self.settings.auto_forced && self.is_forced() && self.parts.is_pass() && !self.just_undone
    }
}
