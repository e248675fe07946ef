//! What the lessons say and ask. The player is Light, under Finkel's rules.

use ur_rules::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Rules,
    Strategy,
}

pub struct Task {
    pub title: &'static str,
    pub brief: &'static str,
    pub position: &'static str,
    pub throw: u8,
    /// What to do with the throw.
    pub ask: &'static str,
    /// The step of the piece to move; none if any move will do.
    pub answer: Option<Step>,
    pub moral: &'static str,
    pub picture: Picture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    None,
    Path,
    Odds,
}

impl Course {
    pub fn tasks(self) -> &'static [Task] {
        match self {
            Course::Rules => &RULES,
            Course::Strategy => &STRATEGY,
        }
    }
}

const RULES: [Task; 6] = [
    Task {
        title: "Throw and enter",
        brief: "Race your seven light pieces along this path. Four dice say how far: count the white tips.",
        position: "7::0/7::0 L",
        throw: 3,
        ask: "Three tips. Pick a waiting piece to bring it on.",
        answer: None,
        moral: "It went three squares. A throw of 0 would have passed.",
        picture: Picture::Path,
    },
    Task {
        title: "Rosettes",
        brief: "A throw moves one piece, old or new. It may pass others, but not land on your own.",
        position: "6:3:0/6:2:0 L",
        throw: 1,
        ask: "Land on the flower in the corner.",
        answer: Some(3),
        moral: "That is a rosette. Landing on one earns another throw.",
        picture: Picture::None,
    },
    Task {
        title: "Capture",
        brief: "Both players share the middle row, and that is where they fight.",
        position: "5:2,7:0/5:3,10:0 L",
        throw: 3,
        ask: "Land on the dark piece.",
        answer: Some(7),
        moral: "It is captured, and must start again. Yours can be too.",
        picture: Picture::None,
    },
    Task {
        title: "The safe square",
        brief: "Dark is on the middle rosette, two squares ahead of you.",
        position: "5:1,6:0/5:2,8:0 L",
        throw: 2,
        ask: "You cannot capture on a rosette. Move another piece.",
        answer: None,
        moral: "Whoever holds that rosette is safe, and blocks the way.",
        picture: Picture::None,
    },
    Task {
        title: "Too far",
        brief: "Your last piece is nearly home. It needs two steps to leave the board.",
        position: "0:13:6/1:9:5 L",
        throw: 3,
        ask: "A 3 is too many, so nothing can move.",
        answer: None,
        moral: "With no legal move, the turn passes.",
        picture: Picture::None,
    },
    Task {
        title: "The exact finish",
        brief: "A piece leaves only on the exact throw. Try again for a 2.",
        position: "0:13:6/1:11:5 L",
        throw: 2,
        ask: "Take your piece off the board.",
        answer: Some(13),
        moral: "All seven are home: you win. That is the whole game.",
        picture: Picture::None,
    },
];

const STRATEGY: [Task; 4] = [
    Task {
        title: "Know the odds",
        brief: "A 2 is six times as likely as a 0 or a 4, and a 1 or a 3 four times.",
        position: "0:10,12:5/0:8:6 L",
        throw: 3,
        ask: "One of your pieces is in more danger than the other. Move it.",
        answer: Some(10),
        moral: "Two ahead of an enemy, it would be hit 6 times in 16. Four ahead, only once.",
        picture: Picture::Odds,
    },
    Task {
        title: "Never two in front",
        brief: "Before you move, count back from the landing to each dark piece.",
        position: "0:3,7:5/0:8:6 L",
        throw: 3,
        ask: "One move stops two in front of Dark. Find the better one.",
        answer: Some(3),
        moral: "Two in front is just where the commonest throw lands.",
        picture: Picture::None,
    },
    Task {
        title: "Sit two behind",
        brief: "The same odds work for you. A piece behind an enemy is safe from it, and threatens it.",
        position: "0:5,13:5/0:9:6 L",
        throw: 2,
        ask: "Set an ambush.",
        answer: Some(5),
        moral: "If Dark does not get away, you capture 6 times in 16.",
        picture: Picture::None,
    },
    Task {
        title: "Hold the middle rosette",
        brief: "A piece there cannot be hit, and can strike at whatever passes it.",
        position: "6:8:0/5:1,2:0 L",
        throw: 2,
        ask: "Keep it there, and move something else.",
        answer: Some(0),
        moral: "Leave it for a good capture, or when nothing else can move.",
        picture: Picture::None,
    },
];

#[cfg(test)]
mod tests {
    use ur_coach::Judge;
    use ur_engine::BotResources;
    use ur_rules::Rules;

    use super::*;

    #[test]
    fn every_task_can_be_done() {
        let rules = Rules::default();
        for task in RULES.iter().chain(&STRATEGY) {
            let moves = rules.moves(&rules.parse_position(task.position).unwrap(), task.throw);
            let starts = |from| {
                moves
                    .iter()
                    .any(|played| played.parts().any(|part| part.from == from))
            };
            assert!(task.answer.is_none_or(starts), "{}", task.title);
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
        for task in &STRATEGY {
            let moves = judge.rank(&rules.parse_position(task.position).unwrap(), task.throw);
            assert_eq!(
                moves[0].0.parts().next().map(|part| part.from),
                task.answer,
                "{}",
                task.title
            );
            assert!(moves[0].1 - moves[1].1 > 0.01, "{}", task.title);
        }
    }
}
