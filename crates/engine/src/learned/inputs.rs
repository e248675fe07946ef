//! What a learned net sees of a position: where the pieces stand, and what a throw could do.

use arrayvec::ArrayVec;
use ur_rules::{Entry, Outcome, Pieces, Position, Rules, Step, Steps, Variant};

/// A row of the first layer, and how much of it to add.
pub type Input = (u16, f32);
/// One side's inputs. Nine pieces, thirteen stretches and twelve throws give at most 89.
type SideInputs = ArrayVec<Input, 96>;
/// The inputs of the side to throw, and then the other's.
pub type Inputs = [SideInputs; 2];

#[inline(always)]
pub fn no_inputs() -> Inputs {
    [SideInputs::new(), SideInputs::new()]
}

/// The rows that come once for each step of the path.
#[derive(Clone, Copy)]
enum StepRow {
    Piece,
    /// A stack; or a piece in a blockade, by how many opposing pieces it holds back.
    Stack,
    /// A piece, by how many opposing pieces could yet hit it.
    Exposed,
    /// A piece, by how many opposing pieces it could yet hit.
    Chasing,
    /// The chance of a capture on the step.
    Hit,
    /// The chance of landing on its rosette.
    Rosette,
    /// The chance that its piece is the only one that can move, or that its blockade must open.
    Forced,
}
/// What a throw could do matters more if it is the next throw, so the side that waits has rows of
/// its own for the last three kinds.
const THROW_ROWS: usize = 3;
const STEP_ROWS: usize = StepRow::Forced as usize + 1 + THROW_ROWS;

/// The row for the thrower's lead in the race.
pub const LEAD: usize = 0;
const STUCK: usize = LEAD + 1;
const WAITING: usize = STUCK + 2;
const COUNTS: usize = Variant::MOST_PIECES as usize + 1;
const UNFINISHED: usize = WAITING + COUNTS;
const FIRST_STEP_ROW: usize = UNFINISHED + COUNTS;

/// How many attackers so many waiting pieces are worth, as only one can enter at a time.
const WAITING_ATTACKERS: [f32; COUNTS] = [0.0, 0.7, 1.0, 1.15, 1.25, 1.3, 1.35, 1.4, 1.4, 1.4];
/// Brings the chance of a throw to about the size of the other inputs.
const THROW_SCALE: f32 = 2.5;
/// Waiting for the exact finish costs about this many steps a piece.
const FINISHING_COST: u32 = 2;

/// Turns the positions of one set of rules into inputs.
#[derive(Clone)]
pub struct Encoder {
    pub rules: Rules,
    moving_throws: Vec<Outcome>,
    mean_throw: f32,
    /// For each step, the opponent's steps from which its square is still to come.
    attackers: [Steps; 32],
    steps: usize,
    /// Stretches of four steps, each starting two after the last.
    stretches: usize,
}

impl Encoder {
    pub fn new(rules: &Rules) -> Encoder {
        let outcomes = rules.any_dice().outcomes();
        let attackers = std::array::from_fn(|step| {
            let unsafe_step = Steps::only(step as Step) & !rules.safe();
            let furthest = rules.facing(unsafe_step).last();
            furthest.map_or(Steps::NONE, |step| Steps::through(step - 1))
        });
        let steps = usize::from(rules.goal()) + 1;
        Encoder {
            rules: *rules,
            mean_throw: outcomes
                .clone()
                .map(|outcome| outcome.chance * f32::from(outcome.throw))
                .sum(),
            moving_throws: outcomes.filter(|outcome| outcome.throw > 0).collect(),
            attackers,
            steps,
            stretches: (steps - 3) / 2,
        }
    }

    /// How many rows the first layer has.
    pub fn rows(&self) -> usize {
        self.first_stretch_row() + 16 * self.stretches
    }

    fn first_stretch_row(&self) -> usize {
        FIRST_STEP_ROW + STEP_ROWS * self.steps
    }

    #[inline(always)]
    fn row(&self, kind: StepRow, step: Step) -> usize {
        FIRST_STEP_ROW + kind as usize * self.steps + usize::from(step)
    }

    /// Fills `inputs`, which must be empty. They are too large to return cheaply.
    #[inline(always)]
    pub fn encode(&self, position: &Position, inputs: &mut Inputs) {
        let sides = [position.mover(), position.opponent()];
        for (side, inputs) in inputs.iter_mut().enumerate() {
            let mut add = |row: usize, value| inputs.push((row as u16, value));
            self.add_pieces(sides[side], sides[1 - side], &mut add);
            self.add_throws(sides[side], sides[1 - side], side, &mut add);
        }
        let own = self.steps_to_go(position.mover());
        let opposing = self.steps_to_go(position.opponent());
        let lead = opposing - own + self.mean_throw / 2.0;
        let spread = ((own + opposing) * self.mean_throw).sqrt();
        inputs[0].push((LEAD as u16, lead / spread));
    }

    #[inline(always)]
    fn unfinished(&self, pieces: &Pieces) -> u8 {
        self.rules.options().pieces - pieces.finished()
    }

    #[inline(always)]
    fn steps_to_go(&self, pieces: &Pieces) -> f32 {
        let whole_path = u32::from(self.rules.goal()) + FINISHING_COST;
        (u32::from(self.unfinished(pieces)) * whole_path - pieces.steps_travelled()) as f32
    }

    /// The steps on which the `pieces` make a blockade.
    #[inline(always)]
    fn blockading(&self, pieces: &Pieces) -> Steps {
        self.rules.facing(self.rules.barred(pieces))
    }

    #[inline(always)]
    fn add_pieces(&self, own: &Pieces, opposing: &Pieces, add: &mut impl FnMut(usize, f32)) {
        // The first few count most.
        let levelled = |count: f32| count / (count + 1.0);
        add(WAITING + usize::from(own.waiting()), 1.0);
        add(UNFINISHED + usize::from(self.unfinished(own)), 1.0);
        let out_of_reach = self.rules.safe() | self.rules.barred(opposing);
        let targets = self.rules.facing(opposing.on_board()) & !out_of_reach;
        let blockading = self.blockading(own);
        let waiting = WAITING_ATTACKERS[usize::from(opposing.waiting())];
        for step in own.on_board() {
            let count = f32::from(own.count(step));
            add(self.row(StepRow::Piece, step), count);
            let attackers = self.attackers[usize::from(step)];
            if blockading.contains(step) {
                let behind = (opposing.on_board() & Steps::through(step)).len() as f32 + waiting;
                add(self.row(StepRow::Stack, step), 2.0 * levelled(behind));
            } else if !attackers.is_empty() {
                let behind = (opposing.on_board() & attackers).len() as f32 + waiting;
                add(self.row(StepRow::Exposed, step), count * levelled(behind));
            }
            let ahead = (targets & !Steps::through(step)).len();
            if ahead > 0 {
                add(self.row(StepRow::Chasing, step), levelled(ahead as f32));
            }
        }
        for step in own.stacked() {
            add(self.row(StepRow::Stack, step), 1.0);
        }
        for stretch in 0..self.stretches {
            let filling = own.on_board().0 as usize >> (1 + 2 * stretch) & 15;
            if filling.count_ones() > 1 {
                add(self.first_stretch_row() + 16 * stretch + filling, 1.0);
            }
        }
    }

    #[inline(always)]
    fn add_throws(
        &self,
        own: &Pieces,
        opposing: &Pieces,
        side: usize,
        add: &mut impl FnMut(usize, f32),
    ) {
        let rules = &self.rules;
        let targets = rules.facing(opposing.on_board());
        let row_of_furthest = |kind, steps: Steps| {
            self.row(kind, steps.0.ilog2() as Step) + side * THROW_ROWS * self.steps
        };
        let blockading = self.blockading(own);
        let mut stuck = 0.0;
        for outcome in &self.moving_throws {
            let value = THROW_SCALE * outcome.chance;
            let origins = rules.forward_origins(own, opposing, outcome.throw);
            if origins.is_empty() {
                stuck += value;
            } else if origins.len() == 1 || (origins & !blockading).is_empty() {
                add(row_of_furthest(StepRow::Forced, origins), value);
            }
            let landings = self.landings(origins, outcome.throw);
            for (kind, steps) in [
                (StepRow::Hit, targets),
                (StepRow::Rosette, rules.rosettes()),
            ] {
                if !(landings & steps).is_empty() {
                    add(row_of_furthest(kind, landings & steps), value);
                }
            }
        }
        if stuck > 0.0 {
            add(STUCK + side, stuck);
        }
    }

    /// [`Rules::landing`] for all the origins at once, but for throws that pass the goal.
    #[inline(always)]
    fn landings(&self, origins: Steps, throw: u8) -> Steps {
        match self.rules.options().entry {
            Entry::Five => Steps((origins.0 & !1) << throw | (origins.0 & 1) << 1),
            Entry::Any => Steps(origins.0 << throw),
        }
    }
}
