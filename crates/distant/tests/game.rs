//! Honest players, passing their messages by hand.

use ur_distant::{DistantGame, GUEST, HOST, Invitation, InvitationError, NotNow, Phrase, Terms};
use ur_record::{BestOf, Match};

fn invite(rules: &str, best_of: u8) -> DistantGame {
    let terms = Terms {
        rules: rules.parse().unwrap(),
        best_of: BestOf::new(best_of).unwrap(),
        host_name: Some("Ann".to_owned()),
        ..Terms::default()
    };
    let relays = vec!["wss://relay.example".parse().unwrap()];
    DistantGame::invite(terms, relays, [1; 32]).unwrap()
}

fn accept(host: &DistantGame, name: &str, random: u8) -> DistantGame {
    let mut guest = DistantGame::open(host.invitation().clone());
    guest.accept(Some(name.to_owned()), [random; 32]).unwrap();
    guest
}

fn start(rules: &str, best_of: u8) -> (DistantGame, DistantGame) {
    let mut host = invite(rules, best_of);
    let mut guest = accept(&host, "Ben", 2);
    exchange(&mut host, &mut guest);
    (host, guest)
}

fn exchange(one: &mut DistantGame, other: &mut DistantGame) {
    one.receive_text(&other.to_text()).unwrap();
    other.receive_text(&one.to_text()).unwrap();
}

fn play_move(game: &mut DistantGame, choice: usize) {
    let throw = game.next_roll().unwrap().throw();
    let current = game.current();
    let moves = (current.config().rules).moves(current.game().position(), throw);
    game.play(moves[choice % moves.len()]).unwrap();
}

fn take_turn(game: &mut DistantGame, choice: usize) {
    while game.is_to_move() {
        play_move(game, choice);
    }
}

fn play_turns(host: &mut DistantGame, guest: &mut DistantGame, turns: usize) {
    for turn in 0..turns {
        if !host.is_playing() {
            break;
        }
        take_turn(host, turn);
        take_turn(guest, turn);
        exchange(host, guest);
    }
}

fn last_match(game: &DistantGame) -> &Match {
    game.series().unwrap().current()
}

#[test]
fn a_whole_game_of_each_rule_set_stays_under_8_kb() {
    for preset in ur_rules::Preset::ALL {
        let (mut host, mut guest) = start(&ur_rules::Rules::from(preset).to_string(), 1);
        play_turns(&mut host, &mut guest, 4000);
        assert!(last_match(&host).winner().is_some());
        assert_eq!(host.series(), guest.series());
        let length = host.to_text().len();
        println!("{preset:?}: {length} bytes");
        assert!(length < 8000);
    }
}

#[test]
fn a_finished_match_can_be_saved_like_any_other() {
    let (mut host, mut guest) = start("finkel,pieces=2", 1);
    play_turns(&mut host, &mut guest, 4000);
    let restored = Match::restore(&guest.current().to_json()).unwrap();
    assert_eq!(restored.distant_side, Some(GUEST));
    assert_eq!(restored.winner(), last_match(&host).winner());
    assert_eq!(restored.config().names[HOST].as_deref(), Some("Ann"));
}

#[test]
fn the_next_game_waits_for_both_and_changes_the_starter() {
    let (mut host, mut guest) = start("finkel", 3);
    host.resign().unwrap();
    host.go_on().unwrap();
    exchange(&mut host, &mut guest);
    assert_eq!(guest.series().unwrap().game_number(), 0);
    assert!(guest.needs_player() && !host.needs_player());

    guest.go_on().unwrap();
    assert_eq!(guest.series().unwrap().game_number(), 1);
    assert_eq!(last_match(&guest).wins(GUEST), 1);
    assert!(guest.is_to_move());
}

#[test]
fn a_rematch_is_another_match_on_the_same_link() {
    let (mut host, mut guest) = start("finkel", 1);
    guest.resign().unwrap();
    guest.go_on().unwrap();
    exchange(&mut host, &mut guest);
    host.go_on().unwrap();
    let winners: Vec<_> = host
        .series()
        .unwrap()
        .matches()
        .map(Match::winner)
        .collect();
    assert_eq!(winners, [Some(HOST), None]);
}

#[test]
fn a_resignation_that_crosses_a_turn_gives_both_the_same_game() {
    let (mut host, mut guest) = start("finkel", 1);
    take_turn(&mut host, 0);
    guest.resign().unwrap();
    exchange(&mut host, &mut guest);
    assert_eq!(host.series(), guest.series());
    assert_eq!(last_match(&guest).game().resigned(), Some(GUEST));
}

#[test]
fn a_game_that_was_left_has_no_winner_and_takes_no_more_moves() {
    let (mut host, mut guest) = start("finkel", 1);
    guest.leave().unwrap();
    exchange(&mut host, &mut guest);
    assert_eq!(host.series().unwrap().left_by(), Some(GUEST));
    assert_eq!(last_match(&host).winner(), None);
    assert_eq!(host.next_roll(), None);
}

#[test]
fn a_fourth_phrase_in_a_row_is_not_sent() {
    let (mut host, mut guest) = start("finkel", 1);
    for phrase in [Phrase::Hello, Phrase::Hello, Phrase::GoodLuck] {
        guest.say(phrase).unwrap();
    }
    assert_eq!(guest.say(Phrase::Ouch), Err(NotNow));
    exchange(&mut host, &mut guest);
    assert_eq!(host.last_phrase(GUEST), Some((3, Phrase::GoodLuck)));
}

#[test]
fn the_second_to_accept_only_watches() {
    let (mut host, mut guest) = start("finkel", 1);
    let mut late = accept(&host, "Cy", 3);
    exchange(&mut host, &mut late);
    play_turns(&mut host, &mut guest, 3);
    late.receive_text(&guest.to_text()).unwrap();
    assert_eq!(late.side(), None);
    assert_eq!(late.series(), guest.series());
    assert_eq!(late.resign(), Err(NotNow));
}

#[test]
fn a_turn_played_again_from_a_backup_gives_way_to_the_one_that_was_sent() {
    let (mut host, mut guest) = start("finkel", 1);
    play_turns(&mut host, &mut guest, 8);
    let mut restored = DistantGame::from_json(&host.to_json()).unwrap();
    take_turn(&mut host, 0);
    take_turn(&mut restored, 1);
    assert_ne!(host.series(), restored.series());

    guest.receive_text(&host.to_text()).unwrap();
    restored.receive_text(&guest.to_text()).unwrap();
    assert_eq!(restored.series(), host.series());
}

#[test]
fn of_two_unsent_ways_to_play_a_turn_a_copy_keeps_its_own() {
    let (mut host, mut guest) = start("finkel", 1);
    play_turns(&mut host, &mut guest, 8);
    let mut other_tab = host.clone();
    take_turn(&mut host, 0);
    take_turn(&mut other_tab, 1);
    assert_ne!(host.series(), other_tab.series());
    let stored = host.clone();
    host.merge_copy(&other_tab).unwrap();
    assert_eq!(host, stored);
}

#[test]
fn half_a_turn_is_saved_but_not_sent() {
    let (mut host, mut guest) = start("finkel", 1);
    loop {
        take_turn(&mut guest, 0);
        exchange(&mut host, &mut guest);
        let sent = host.to_text();
        play_move(&mut host, 0);
        if host.is_to_move() {
            assert_eq!(host.to_text(), sent);
            assert!(!host.is_delivered() && !host.has_message_to_send());
            assert_eq!(DistantGame::from_json(&host.to_json()).unwrap(), host);
            return;
        }
        exchange(&mut host, &mut guest);
    }
}

#[test]
fn an_invitation_that_is_cut_off_or_mistyped_is_garbled() {
    let text = invite("finkel", 1).invitation().to_string();
    let mistyped = format!("{}--{}", &text[..20], &text[22..]);
    for bad in [&text[..text.len() - 4], &mistyped, ""] {
        assert_eq!(bad.parse::<Invitation>(), Err(InvitationError::Garbled));
    }
}

/// The sample holds an invitation and both logs, so it also keeps version 1 of the protocol from changing.
#[test]
fn format_1_opens_and_is_what_the_same_play_gives_today() {
    let (mut host, mut guest) = start("finkel", 1);
    play_turns(&mut host, &mut guest, 12);
    let sample = include_str!("samples/distant-v1.json");
    assert_eq!(host.to_json(), sample.trim());
    assert_eq!(DistantGame::from_json(sample).unwrap(), host);
}
