//! A distant game, shown by a session.

use std::rc::Rc;

use ur_distant::{DistantGame, GUEST, HOST, Interest, RelayStatus, Terms};
use ur_session::distant::{Standing, background_interest, may_end_as_abandoned};
use ur_session::move_picker::Pick;
use ur_session::play::{Action, DistantView, Input, Job, Phase, Session};
use ur_session::settings::Settings;

const DAY: u64 = 86_400;

/// A device with the game on screen.
struct Player {
    game: DistantGame,
    session: Session,
}

impl Player {
    fn open(game: DistantGame) -> Player {
        let mut settings = Settings::default();
        settings.coach.hints = true;
        let view = DistantView::of(&game);
        let mut session = Session::of_distant(view, game.notes.bookmark, settings);
        session.apply(Action::Show);
        Player { game, session }
    }

    fn apply(&mut self, input: Input) {
        self.session.apply(Action::At(self.session.ticket(), input));
        if let Some(played) = self.session.move_for(&self.game) {
            self.game.play(played).unwrap();
        }
        self.game.notes.bookmark = self.session.bookmark();
        self.follow();
    }

    fn follow(&mut self) {
        let view = Rc::new(DistantView::of(&self.game));
        self.session.apply(Action::Follow(view));
    }

    fn receive(&mut self, other: &Player) {
        self.game.receive_text(&other.game.to_text()).unwrap();
        self.follow();
    }

    /// Lets every wait run out, and gives the phases that were shown.
    fn watch(&mut self) -> Vec<Phase> {
        let mut phases = Vec::new();
        while let Some(Job::Wait(_)) = self.session.job() {
            self.apply(Input::Proceed);
            phases.push(self.session.phase());
        }
        phases
    }

    fn take_turn(&mut self) {
        self.watch();
        while self.session.is_persons_turn() {
            match self.session.picker() {
                Some(picker) => {
                    self.apply(Input::Pick(Pick::Parts(picker.offers()[0].parts.clone())))
                }
                None => self.apply(Input::Throw),
            }
            self.watch();
        }
    }
}

fn start(rules: &str) -> (Player, Player) {
    let terms = Terms {
        rules: rules.parse().unwrap(),
        ..Terms::default()
    };
    let relays = vec!["wss://relay.example".parse().unwrap()];
    let mut host = DistantGame::invite(terms, relays, [1; 32]).unwrap();
    let mut guest = DistantGame::open(host.invitation().clone());
    guest.accept(None, [2; 32]).unwrap();
    host.receive_text(&guest.to_text()).unwrap();
    (Player::open(host), Player::open(guest))
}

#[test]
fn both_screens_show_the_whole_game_with_no_help() {
    for rules in ["finkel,pieces=2", "split,pieces=2", "jewels,pieces=2"] {
        let (mut host, mut guest) = start(rules);
        while host.session.phase() != Phase::Over || guest.session.phase() != Phase::Over {
            host.take_turn();
            guest.receive(&host);
            guest.take_turn();
            host.receive(&guest);
            assert!(!host.session.can_undo() && !host.session.settings().coach.any());
        }
        assert_eq!(host.session.game(), guest.session.game());
        assert_eq!(host.session.game(), guest.game.current().game());
        assert_ne!(
            host.session.has_person_lost(),
            guest.session.has_person_lost()
        );
    }
}

#[test]
fn a_turn_that_came_meanwhile_is_played_out_once() {
    let (mut host, mut guest) = start("finkel");
    host.take_turn();
    guest.receive(&host);
    let mut reopened = Player::open(guest.game);
    let phases = reopened.watch();
    assert_eq!(
        phases[..4],
        [
            Phase::Tumbling,
            Phase::ShowingThrow,
            Phase::Choosing,
            Phase::Moving
        ]
    );
    assert!(reopened.session.may_throw());
    assert!(Player::open(reopened.game).session.may_throw());
}

#[test]
fn a_resignation_ends_a_turn_that_has_been_thrown_for() {
    let (mut host, mut guest) = start("finkel");
    host.apply(Input::Throw);
    host.watch();
    guest.game.resign().unwrap();
    host.receive(&guest);
    assert_eq!(host.session.phase(), Phase::Over);
    assert_eq!(host.session.game().winner(), Some(HOST));
}

#[test]
fn only_whoever_has_waited_three_days_may_end_the_game() {
    let (mut host, mut guest) = start("finkel");
    let working = [RelayStatus::Working];
    assert!(
        !may_end_as_abandoned(&guest.game, &working, 3 * DAY),
        "nothing has gone yet"
    );
    guest.receive(&host);
    host.receive(&guest);
    assert!(may_end_as_abandoned(&guest.game, &working, 3 * DAY));
    assert!(!may_end_as_abandoned(&guest.game, &working, 3 * DAY - 1));
    assert!(!may_end_as_abandoned(
        &guest.game,
        &[RelayStatus::Connecting],
        3 * DAY
    ));
    assert!(!may_end_as_abandoned(&host.game, &working, 3 * DAY));
}

#[test]
fn relays_are_left_alone_until_allowed_and_soon_after_the_end() {
    let (mut host, mut guest) = start("finkel");
    assert_eq!(background_interest(&guest.game, 0), Interest::None);
    guest.game.notes.may_connect = true;
    assert_eq!(
        background_interest(&guest.game, 30 * DAY),
        Interest::Background
    );

    host.game.resign().unwrap();
    guest.receive(&host);
    assert_eq!(Standing::of(&guest.game), Standing::Won(GUEST));
    assert_eq!(background_interest(&guest.game, 14 * DAY), Interest::None);
}
