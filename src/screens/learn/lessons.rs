//! What the lessons say and ask. The player is Light, under Finkel's rules.

use ur_i18n::t;
use ur_rules::{Move, Position, Rules, Side, Step};

use crate::app::Course;

pub struct Lesson {
    pub title: String,
    pub brief: String,
    pub position: &'static str,
    pub throw: u8,
    /// What to do with the throw.
    pub task: String,
    /// The step of the piece to move, or none if any move will do.
    pub answer: Option<Step>,
    pub conclusion: String,
    pub picture: Picture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    None,
    Path,
    Odds,
}

impl Lesson {
    pub fn position(&self) -> Position {
        let rules = Rules::default();
        rules
            .parse_position(self.position)
            .unwrap_or(rules.start(Side::Light))
    }

    /// Whether nothing can move.
    pub fn is_pass(&self) -> bool {
        Rules::default().moves(&self.position(), self.throw)[..] == [Move::PASS]
    }
}

pub fn lessons(course: Course) -> Vec<Lesson> {
    match course {
        Course::Rules => rules_lessons(),
        Course::Strategy => strategy_lessons(),
    }
}

fn rules_lessons() -> Vec<Lesson> {
    vec![
        Lesson {
            title: t!("lesson-enter-title"),
            brief: t!("lesson-enter-brief"),
            position: "7::0/7::0 L",
            throw: 3,
            task: t!("lesson-enter-task"),
            answer: None,
            conclusion: t!("lesson-enter-conclusion"),
            picture: Picture::Path,
        },
        Lesson {
            title: t!("lesson-rosettes-title"),
            brief: t!("lesson-rosettes-brief"),
            position: "6:3:0/6:2:0 L",
            throw: 1,
            task: t!("lesson-rosettes-task"),
            answer: Some(3),
            conclusion: t!("lesson-rosettes-conclusion"),
            picture: Picture::None,
        },
        Lesson {
            title: t!("lesson-capture-title"),
            brief: t!("lesson-capture-brief"),
            position: "5:2,7:0/5:3,10:0 L",
            throw: 3,
            task: t!("lesson-capture-task"),
            answer: Some(7),
            conclusion: t!("lesson-capture-conclusion"),
            picture: Picture::None,
        },
        Lesson {
            title: t!("lesson-safe-title"),
            brief: t!("lesson-safe-brief"),
            position: "5:1,6:0/5:2,8:0 L",
            throw: 2,
            task: t!("lesson-safe-task"),
            answer: None,
            conclusion: t!("lesson-safe-conclusion"),
            picture: Picture::None,
        },
        Lesson {
            title: t!("lesson-too-far-title"),
            brief: t!("lesson-too-far-brief"),
            position: "0:13:6/1:9:5 L",
            throw: 3,
            task: t!("lesson-too-far-task"),
            answer: None,
            conclusion: t!("lesson-too-far-conclusion"),
            picture: Picture::None,
        },
        Lesson {
            title: t!("lesson-finish-title"),
            brief: t!("lesson-finish-brief"),
            position: "0:13:6/1:11:5 L",
            throw: 2,
            task: t!("lesson-finish-task"),
            answer: Some(13),
            conclusion: t!("lesson-finish-conclusion"),
            picture: Picture::None,
        },
    ]
}

fn strategy_lessons() -> Vec<Lesson> {
    vec![
        Lesson {
            title: t!("lesson-odds-title"),
            brief: t!("lesson-odds-brief"),
            position: "0:10,12:5/0:8:6 L",
            throw: 3,
            task: t!("lesson-odds-task"),
            answer: Some(10),
            conclusion: t!("lesson-odds-conclusion"),
            picture: Picture::Odds,
        },
        Lesson {
            title: t!("lesson-two-in-front-title"),
            brief: t!("lesson-two-in-front-brief"),
            position: "0:3,7:5/0:8:6 L",
            throw: 3,
            task: t!("lesson-two-in-front-task"),
            answer: Some(3),
            conclusion: t!("lesson-two-in-front-conclusion"),
            picture: Picture::None,
        },
        Lesson {
            title: t!("lesson-two-behind-title"),
            brief: t!("lesson-two-behind-brief"),
            position: "0:5,13:5/0:9:6 L",
            throw: 2,
            task: t!("lesson-two-behind-task"),
            answer: Some(5),
            conclusion: t!("lesson-two-behind-conclusion"),
            picture: Picture::None,
        },
        Lesson {
            title: t!("lesson-middle-title"),
            brief: t!("lesson-middle-brief"),
            position: "6:8:0/5:1,2:0 L",
            throw: 2,
            task: t!("lesson-middle-task"),
            answer: Some(0),
            conclusion: t!("lesson-middle-conclusion"),
            picture: Picture::None,
        },
    ]
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use ur_coach::Judge;
    use ur_engine::BotResources;

    use super::*;

    #[test]
    fn every_lesson_can_be_done() {
        for lesson in rules_lessons().into_iter().chain(strategy_lessons()) {
            assert_eq!(lesson.position().to_string(), lesson.position);
            let moves = Rules::default().moves(&lesson.position(), lesson.throw);
            let origins: Vec<Step> = moves
                .iter()
                .flat_map(|played| played.parts())
                .map(|part| part.from)
                .collect();
            assert!(
                lesson.answer.is_none_or(|from| origins.contains(&from)),
                "{}",
                lesson.title
            );
        }
    }

    #[test]
    fn the_engine_bears_out_every_piece_of_advice() {
        let rules = Rules::default();
        let net = ur_nets::net_for(&rules);
        let mut judge = Judge::new(
            &rules,
            BotResources {
                table: None,
                net: net.as_deref(),
            },
        );
        for lesson in strategy_lessons() {
            let ranked = judge.rank(&lesson.position(), lesson.throw);
            let (best, best_chance) = ranked[0];
            let (_, second_chance) = ranked[1];
            assert_eq!(
                best.parts().next().map(|part| part.from),
                lesson.answer,
                "{}",
                lesson.title
            );
            assert!(best_chance - second_chance > 0.01, "{}", lesson.title);
        }
    }
}
