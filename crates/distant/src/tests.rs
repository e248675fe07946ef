//! What a dishonest opponent might send. These tests sign with the seats' own keys, so they are inside the crate.

use ur_rules::Side;

use crate::log::{Entry, Log, Seen, WrittenMove};
use crate::message::{LONGEST_MESSAGE, Message};
use crate::state::State;
use crate::{DistantGame, GUEST, HOST, Refusal, Terms};

/// Both players, at the host's turn after a few turns each.
fn under_way() -> (DistantGame, DistantGame) {
    let relays = vec!["wss://relay.example".parse().unwrap()];
    let mut host = DistantGame::invite(Terms::default(), relays, [1; 32]).unwrap();
    let mut guest = DistantGame::open(host.invitation().clone());
    guest.accept(None, [2; 32]).unwrap();
    for _ in 0..4 {
        host.receive_text(&guest.to_text()).unwrap();
        take_turn(&mut host, 0);
        guest.receive_text(&host.to_text()).unwrap();
        take_turn(&mut guest, 0);
    }
    host.receive_text(&guest.to_text()).unwrap();
    (host, guest)
}

fn take_turn(game: &mut DistantGame, choice: usize) {
    while let Some(roll) = game.next_roll() {
        let current = game.current();
        let moves = (current.config().rules).moves(current.game().position(), roll.throw());
        game.play(moves[choice % moves.len()]).unwrap();
    }
}

/// The sender's state with a log changed, and signed again with the sender's key.
fn altered(sender: &DistantGame, side: Side, change: impl FnOnce(&mut Log)) -> String {
    let mut log = sender.state.log(side).unwrap().clone();
    change(&mut log);
    log.sign(
        &sender.invitation,
        side,
        sender.seat.as_ref().unwrap().key(),
    );
    let mut state = State::clone(&sender.state);
    state.set_log(side, log);
    let message = Message::State {
        is_from_host: true,
        state: Box::new(state),
    };
    message.to_text(&sender.invitation)
}

fn last_turn(log: &mut Log) -> &mut Vec<WrittenMove> {
    match log.entries.last_mut() {
        Some(Entry::Turn(moves)) => moves,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn assert_refused(receiver: &mut DistantGame, text: &str, refusal: Refusal) {
    let before = receiver.clone();
    assert_eq!(receiver.receive_text(text), Err(refusal));
    assert_eq!(*receiver, before);
}

#[test]
fn a_resignation_in_the_opponents_name_is_forged() {
    let (host, mut guest) = under_way();
    let text = altered(&host, GUEST, |log| log.entries.push(Entry::Resign));
    assert_refused(&mut guest, &text, Refusal::Forged);
}

#[test]
fn a_hosts_log_under_another_key_is_forged() {
    let (_, guest) = under_way();
    let key = guest.seat.as_ref().unwrap().public_key;
    let text = altered(&guest, HOST, |log| log.key = key);
    let mut watcher = DistantGame::open(guest.invitation().clone());
    assert_refused(&mut watcher, &text, Refusal::Forged);
}

#[test]
fn a_move_that_the_dice_do_not_give_is_illegal() {
    let (mut host, mut guest) = under_way();
    take_turn(&mut host, 0);
    for parts in [vec![[0, 9, 1]], vec![[255, 255, 255]], vec![[0, 1, 1]; 50]] {
        let text = altered(&host, HOST, |log| last_turn(log)[0] = WrittenMove(parts));
        assert_refused(&mut guest, &text, Refusal::IllegalMove);
    }
}

#[test]
fn a_turn_with_no_moves_is_illegal() {
    let (mut host, mut guest) = under_way();
    take_turn(&mut host, 0);
    let text = altered(&host, HOST, |log| last_turn(log).clear());
    assert_refused(&mut guest, &text, Refusal::IllegalMove);
}

#[test]
fn a_move_after_the_end_of_the_turn_is_out_of_turn() {
    let (mut host, mut guest) = under_way();
    take_turn(&mut host, 0);
    let text = altered(&host, HOST, |log| last_turn(log).push(WrittenMove(vec![])));
    assert_refused(&mut guest, &text, Refusal::OutOfTurn);
}

#[test]
fn a_rematch_in_the_middle_of_a_game_is_out_of_turn() {
    let (host, mut guest) = under_way();
    let next_link = host.seat.as_ref().unwrap().link(5).unwrap();
    let text = altered(&host, HOST, |log| {
        log.entries.push(Entry::Ready);
        log.link = next_link;
    });
    assert_refused(&mut guest, &text, Refusal::OutOfTurn);
}

#[test]
fn a_link_that_is_not_the_next_of_the_chain_is_wrong_dice() {
    let (mut host, mut guest) = under_way();
    take_turn(&mut host, 0);
    let skipped = host.seat.as_ref().unwrap().link(6).unwrap();
    for link in [[7; 32], skipped] {
        let text = altered(&host, HOST, |log| log.link = link);
        assert_refused(&mut guest, &text, Refusal::WrongDice);
    }
}

#[test]
fn a_turn_that_was_sent_cannot_be_played_another_way() {
    let (host, mut guest) = under_way();
    let ways = [0, 1].map(|choice| {
        let mut way = host.clone();
        take_turn(&mut way, choice);
        way
    });
    assert_ne!(ways[0].state, ways[1].state);
    guest.receive_text(&ways[0].to_text()).unwrap();
    assert_refused(&mut guest, &ways[1].to_text(), Refusal::Rewritten);
}

#[test]
fn a_resignation_cannot_be_taken_back_by_claiming_that_its_replacement_was_answered() {
    let (host, mut guest) = under_way();
    let mut resigned = host.clone();
    resigned.resign().unwrap();
    guest.receive_text(&resigned.to_text()).unwrap();

    let mut played_on = host;
    take_turn(&mut played_on, 0);
    let claim = Seen::of(played_on.state.entries(HOST));
    let text = altered(&played_on, GUEST, |log| log.seen = claim);
    assert_refused(&mut guest, &text, Refusal::Rewritten);
}

#[test]
fn an_answer_to_moves_that_were_never_made_is_rewritten() {
    let (mut host, mut guest) = under_way();
    take_turn(&mut host, 0);
    let text = altered(&host, HOST, |log| log.seen = Seen::of(&[Entry::Resign]));
    assert_refused(&mut guest, &text, Refusal::Rewritten);
}

#[test]
fn a_message_larger_than_any_game_is_oversized() {
    let (_, mut guest) = under_way();
    let text = "A".repeat(LONGEST_MESSAGE + 1);
    assert_refused(&mut guest, &text, Refusal::Oversized);
}

#[test]
fn a_message_that_is_cut_off_is_unreadable() {
    let (host, mut guest) = under_way();
    let text = host.to_text();
    for length in [0, 5, text.len() - 4] {
        assert_refused(&mut guest, &text[..length], Refusal::Unreadable);
    }
}

#[test]
fn a_message_of_a_later_version_says_so() {
    let (_, mut guest) = under_way();
    assert_eq!(guest.receive_bytes(&[2, 0]), Err(Refusal::Version(2)));
}

#[test]
fn no_changed_byte_of_a_message_brings_another_game() {
    let (mut host, guest) = under_way();
    take_turn(&mut host, 0);
    let message = Message::from_text(&host.to_text(), host.invitation()).unwrap();
    let bytes = crate::to_bytes(&(crate::VERSION, message));
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 1;
        let mut receiver = guest.clone();
        let _ = receiver.receive_bytes(&changed);
        assert!([&guest.state, &host.state].contains(&&receiver.state));
    }
}
