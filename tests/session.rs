//! The session, played without a browser.

use ur_page::session::house_rules::HouseRules;
use ur_page::session::picking::{choices, landing_shortcuts};
use ur_page::session::route::{Route, rules_link};
use ur_page::session::settings::{Aids, Settings, Speed, Theme};
use ur_page::session::strategies::Strategies;
use ur_page::session::{Action, Input, Job, Phase, Session};
use ur_protocol::{Analysis, Candidate, Chosen, Ranking, Source};
use ur_record::{Match, Seed};
use ur_rules::{Part, Preset, Side};

fn open(query: &str, settings: Settings) -> Session {
    let Route::Play {
        plan: Some(plan), ..
    } = Route::parse(&format!("#/play?{query}"))
    else {
        panic!("{query}")
    };
    Session::new(plan.begin(Seed([7; 32])), settings)
}

fn send(session: &mut Session, input: Input) {
    session.apply(Action::At(session.ticket(), input));
}

fn bot_chose(notation: &str) -> Input {
    Input::BotChose(Chosen {
        notation: notation.to_owned(),
        stand_in: None,
    })
}

/// Does the next thing that a person, a timer or a bot would.
fn advance(session: &mut Session, whim: usize) {
    let input = match (session.job(), session.draft()) {
        (Some(Job::Wait(_)), _) => Input::Proceed,
        (Some(Job::Think(question)), _) => {
            let (rules, position) = (session.game().rules(), session.game().position());
            let moves = rules.moves(position, question.throw);
            bot_chose(
                &rules
                    .notation(position, moves[whim % moves.len()])
                    .to_string(),
            )
        }
        (Some(Job::Check(_)), _) => Input::Checked(None),
        (None, Some(draft)) => {
            let mut on_offer = choices(&draft.offers(), session.selection());
            Input::Pick(on_offer.swap_remove(whim % on_offer.len()).parts)
        }
        (None, None) => Input::Throw,
    };
    send(session, input);
}

fn advance_until(session: &mut Session, done: impl Fn(&Session) -> bool) {
    for whim in 0..100_000 {
        if done(session) {
            return;
        }
        advance(session, whim / 3);
    }
    panic!("stuck at {:?}", session.phase());
}

fn bot_is_thinking(session: &Session) -> bool {
    matches!(session.job(), Some(Job::Think(_)))
}

#[test]
fn every_rule_set_ends_despite_undo_and_reloads_at_any_moment() {
    for preset in Preset::ALL {
        let mut session = open(
            &format!("rules={},pieces=3", preset.name()),
            Settings::default(),
        );
        for action in 1.. {
            match (session.phase(), action % 101) {
                (Phase::Over, _) => break,
                (_, 37) => session.apply(Action::Undo),
                (_, 70) => {
                    session = Session::new(
                        Match::from_json(&session.contest().to_json()).unwrap(),
                        Settings::default(),
                    )
                }
                _ => advance(&mut session, action / 2),
            }
            assert!(
                action < 100_000 && !session.status().is_empty(),
                "{preset:?}"
            );
        }
        assert_eq!(session.shown().mover().finished(), 3);
    }
}

#[test]
fn an_input_with_an_old_ticket_changes_nothing() {
    let mut session = open("dark=greedy", Settings::default());
    advance_until(&mut session, |session| {
        bot_is_thinking(session) && session.can_undo()
    });
    let stale = session.ticket();
    session.apply(Action::Undo);
    advance_until(&mut session, bot_is_thinking);
    let before = session.clone();
    for input in [
        bot_chose("C@C4"),
        Input::BotFailed("late".into()),
        Input::Proceed,
    ] {
        session.apply(Action::At(stale, input));
    }
    assert_eq!(session, before);
}

#[test]
fn a_person_cannot_act_for_the_bot_or_pick_what_is_not_offered() {
    let mut session = open("light=greedy&dark=human", Settings::default());
    let before = session.clone();
    send(&mut session, Input::Throw);
    assert_eq!(session, before);
    advance_until(&mut session, Session::is_picking);
    let before = session.clone();
    for input in [
        Input::Pick(vec![Part {
            from: 9,
            to: 10,
            count: 1,
        }]),
        Input::DeclineEntry,
        Input::Proceed,
        bot_chose("--"),
    ] {
        send(&mut session, input);
    }
    assert_eq!(session, before);
}

#[test]
fn an_illegal_reply_brings_in_the_stand_in() {
    let mut session = open("light=random&dark=random", Settings::default());
    advance_until(&mut session, bot_is_thinking);
    send(&mut session, bot_chose("B1B9"));
    assert!(session.bot_trouble().unwrap().contains("not a legal move"));
    advance_until(&mut session, |session| {
        session.phase() == Phase::Over || bot_is_thinking(session)
    });
    assert!(session.game().winner().is_some());
}

#[test]
fn a_bot_is_told_nothing_of_the_seed() {
    let mut session = open("light=random", Settings::default());
    advance_until(&mut session, bot_is_thinking);
    let Some(Job::Think(question)) = session.job() else {
        unreachable!()
    };
    let serde_json::Value::Object(told) = serde_json::to_value(&question).unwrap() else {
        unreachable!()
    };
    assert_eq!(
        told.keys().collect::<Vec<_>>(),
        ["bot", "position", "rules", "throw", "whim"]
    );
    assert_ne!(question.whim.to_le_bytes(), [7; 8]);
}

#[test]
fn a_forced_move_plays_itself_but_not_after_undo() {
    let mut session = open(
        "dark=human",
        Settings {
            auto_forced: true,
            ..Settings::default()
        },
    );
    advance_until(&mut session, Session::is_picking);
    assert!(session.job().is_some());
    send(&mut session, Input::Proceed);
    session.apply(Action::Undo);
    assert!(session.is_picking() && session.job().is_none());
}

#[test]
fn speed_scales_the_waits_and_pause_stops_them() {
    let wait = |speed| {
        open(
            "light=random",
            Settings {
                speed,
                ..Settings::default()
            },
        )
        .job()
    };
    assert_eq!(
        Speed::ALL.map(wait),
        [560, 350, 175, 0].map(|millis| Some(Job::Wait(millis)))
    );
    let mut session = open("light=random", Settings::default());
    session.apply(Action::TogglePause);
    assert_eq!(session.job(), None);
}

#[test]
fn resigning_ends_the_game_and_can_be_undone() {
    let mut session = open("light=greedy&dark=human", Settings::default());
    session.apply(Action::Resign);
    assert_eq!(
        (session.phase(), session.game().winner()),
        (Phase::Over, Some(Side::Light))
    );
    session.apply(Action::Undo);
    assert_eq!(session.phase(), Phase::Throwing);
}

#[test]
fn a_landing_is_a_shortcut_only_when_it_can_mean_one_thing() {
    let part = |from, to| Part { from, to, count: 1 };
    let landings = |offers: &[Part]| {
        landing_shortcuts(offers)
            .iter()
            .map(|choice| choice.parts[0].to)
            .collect::<Vec<_>>()
    };
    assert_eq!(landings(&[part(1, 3), part(3, 5)]), [5]);
    assert_eq!(landings(&[part(1, 2), part(1, 3), part(6, 7)]), [7]);
}

#[test]
fn a_rules_link_carries_any_name() {
    let (rules, name) = ("bell,purse=9".parse().unwrap(), "Ünï & cödé=#1 + 100%");
    let Route::SetUp(Some(offered)) = Route::parse(&rules_link(&rules, Some(name))) else {
        panic!()
    };
    assert_eq!((offered.rules, offered.name.as_str()), (rules, name));
}

#[test]
fn a_serious_error_waits_for_a_second_thought() {
    let settings = Settings {
        coach: Aids {
            warnings: true,
            ..Aids::default()
        },
        ..Settings::default()
    };
    let candidate = |notation: &str, chance| Candidate {
        notation: notation.to_owned(),
        chance,
        reasons: "why".to_owned(),
    };
    for (worth, last_word, turns) in [
        (0.58, None, 1),
        (0.5, Some(Action::Undo), 0),
        (0.5, None, 1),
    ] {
        let mut session = open("dark=human&position=6:8:0/7::0 L", settings);
        advance_until(&mut session, Session::is_picking);
        let throw = session.game().roll().unwrap().throw();
        let (rules, position) = (*session.game().rules(), *session.game().position());
        let moves = rules.moves(&position, throw);
        let [entry, leave] =
            [0, 1].map(|index| rules.notation(&position, moves[index]).to_string());
        send(&mut session, Input::Pick(moves[1].parts().collect()));
        assert!(matches!(session.job(), Some(Job::Check(_))) && session.game().is_assisted);
        let rankings = vec![Ranking {
            throw,
            moves: vec![candidate(&entry, 0.6), candidate(&leave, worth)],
        }];
        send(
            &mut session,
            Input::Checked(Some(Analysis {
                source: Source::Table,
                chance: 0.6,
                rankings,
                risks: Default::default(),
            })),
        );
        assert_eq!(
            session.status() == "Another move is 10.0 points better. This one: why.",
            worth == 0.5
        );
        session.apply(last_word.unwrap_or(Action::At(session.ticket(), Input::Insist)));
        assert_eq!(
            (session.game().turns().len(), session.is_picking()),
            (turns, turns == 0)
        );
    }
}

#[test]
fn format_1_of_settings_and_house_rules_opens() {
    let json = include_str!("samples/settings-v1.json").trim();
    let settings = Settings::from_json(json).unwrap();
    assert_eq!(
        (
            settings.speed,
            settings.theme,
            settings.sound,
            settings.coins
        ),
        (Speed::Fast, Theme::Dark, false, true)
    );
    assert_eq!(settings.to_json(), json);

    let json = include_str!("samples/house-rules-v1.json").trim();
    let house_rules = HouseRules::from_json(json).unwrap();
    assert_eq!(
        house_rules.find("Sunday").unwrap().rules.options().pieces,
        4
    );
    assert_eq!(house_rules.to_json(), json);
}

#[test]
fn format_1_of_strategies_opens() {
    let json = include_str!("samples/strategies-v1.json").trim();
    let strategies = Strategies::from_json(json).unwrap();
    assert_eq!(
        (strategies.kept[0].label(), strategies.to_json()),
        ("Hunter".to_owned(), json.to_owned())
    );
}
