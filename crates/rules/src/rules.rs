use core::hint::select_unpredictable;

use crate::step_map::StepMap;
use crate::{
    AgainFor, Capture, Conflict, Dice, Entry, Finish, Options, Path, Preset, Rosette, Row, Side,
    Square, Stakes, Step, Steps, WAITING,
};

/// The throw that enters a piece under [`Entry::Five`].
pub(crate) const ENTRY_THROW: u8 = 5;

/// Checked options, compiled into masks. Both paths are mirror images, so the masks serve either
/// side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    options: Options,
    goal: Step,
    rosettes: Steps,
    throws_again: Steps,
    safe: Steps,
    /// One side's steps to the other side's steps on the same square.
    facing: StepMap,
    /// A side's steps to its own other steps on the same square.
    twins: StepMap,
}

impl Rules {
    /// Checks and compiles a set of options.
    ///
    /// # Errors
    ///
    /// The first of [`Options::conflicts`], if there is any.
    pub fn new(options: Options) -> Result<Rules, Conflict> {
        match options.conflicts().next() {
            Some(conflict) => Err(conflict),
            None => Ok(Rules::compile(options)),
        }
    }

    fn compile(options: Options) -> Rules {
        let path = options.path;
        let goal = path.last_step() + Step::from(options.finish == Finish::Off);
        let steps_where = |wanted: &dyn Fn(Square) -> bool| -> Steps {
            (1..=goal)
                .filter(|&step| path.square(Side::Light, step).is_some_and(wanted))
                .collect()
        };
        let rosettes = steps_where(&|square| path.is_rosette(square));
        // No piece stays on the goal, so nothing meets there.
        let sharing = |side: Side, step: Step| -> Steps {
            let square = path.square(side, step).filter(|_| step < goal);
            steps_where(&|other| Some(other) == square) & !Steps::only(goal)
        };
        Rules {
            options,
            goal,
            rosettes,
            throws_again: match options.rosette {
                Rosette::Again => rosettes,
                Rosette::AgainOuter => rosettes & steps_where(&|square| square.row != Row::B),
                Rosette::Fine | Rosette::Enter | Rosette::None => Steps::NONE,
            },
            safe: if options.safe { rosettes } else { Steps::NONE },
            facing: StepMap::new(|step| sharing(Side::Dark, step)),
            twins: StepMap::new(|step| sharing(Side::Light, step) & !Steps::only(step)),
        }
    }

    /// The options that these rules were made from.
    #[inline]
    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// The dice that are thrown.
    #[inline]
    pub const fn dice(&self) -> Dice {
        self.options.dice
    }

    /// The route that pieces take.
    pub const fn path(&self) -> Path {
        self.options.path
    }

    /// The tokens played for, if these rules have any.
    pub fn stakes(&self) -> Option<Stakes> {
        (self.options.rosette == Rosette::Fine).then_some(self.options.stakes)
    }

    /// These same rules, if their turn is the classic one, with that written in as constants.
    /// Code that is inlined round the result loses every branch for the other options.
    #[inline(always)]
    pub fn as_classic(&self) -> Option<Rules> {
        let options = Options {
            dice: Dice::Four,
            entry: Entry::Any,
            rosette: Rosette::Again,
            capture: Capture::None,
            stacks: false,
            split: false,
            ..self.options
        };
        let facing = self.facing.unchanged_only();
        let twins = StepMap::EMPTY;
        let is_classic =
            options == self.options && self.facing.is_simple() && self.twins.is_simple();
        is_classic.then_some(Rules {
            options,
            facing,
            twins,
            ..*self
        })
    }

    /// Whether every move is one piece going the whole throw.
    #[inline]
    pub const fn moves_one_piece(&self) -> bool {
        !self.options.stacks
            && !self.options.split
            && !matches!(self.options.rosette, Rosette::Enter)
    }

    /// The step on which a piece is finished.
    #[inline]
    pub const fn goal(&self) -> Step {
        self.goal
    }

    /// The square on which a piece at `step` stands; none while it waits or once it has finished.
    pub fn square(&self, side: Side, step: Step) -> Option<Square> {
        self.path().square(side, step).filter(|_| step < self.goal)
    }

    /// The steps that count as a landing on a rosette.
    #[inline]
    pub const fn rosettes(&self) -> Steps {
        self.rosettes
    }

    /// The steps on which a piece cannot be captured although the opponent may come by.
    #[inline]
    pub const fn safe(&self) -> Steps {
        self.safe
    }

    /// One side's steps that share a square with any of the other side's `steps`.
    #[inline]
    pub fn facing(&self, steps: Steps) -> Steps {
        self.facing.apply(steps)
    }

    /// The steps on squares that both sides pass over.
    #[inline]
    pub fn shared(&self) -> Steps {
        self.facing(!Steps::NONE)
    }

    /// On a path that doubles back, the other steps over the squares of `steps`.
    #[inline]
    pub(crate) fn twins(&self, steps: Steps) -> Steps {
        self.twins.apply(steps)
    }

    /// The steps on which the mover cannot land, given the steps that each side holds on the board.
    #[inline]
    pub fn blocked(&self, own: Steps, opposing: Steps) -> Steps {
        let full = if self.options.stacks {
            Steps::NONE
        } else {
            own
        };
        full | self.twins(own) | self.facing(opposing) & self.safe
    }

    /// Those of `origins` from which a piece can go `distance` without landing on a `blocked` step.
    #[inline]
    pub fn movable(&self, origins: Steps, blocked: Steps, distance: u8) -> Steps {
        let open = Steps::through(self.goal) & !blocked;
        let mut starts = select_unpredictable(
            (1..=ENTRY_THROW).contains(&distance),
            open.0.wrapping_shr(distance.into()),
            0,
        );
        if self.options.entry == Entry::Five {
            starts = starts & !1 | u32::from(distance == ENTRY_THROW && open.contains(1));
        }
        origins & Steps(starts)
    }

    /// What a landing on `step` earns in the way of another throw.
    #[inline]
    pub fn earns_throw(&self, step: Step, captures: bool) -> Option<AgainFor> {
        let for_capture =
            (captures && self.options.capture == Capture::Again).then_some(AgainFor::Capture);
        select_unpredictable(
            self.throws_again.contains(step),
            Some(AgainFor::Rosette),
            for_capture,
        )
    }

    /// Whether a landing on `step` earns the choice of a free entry.
    #[inline]
    pub fn earns_entry(&self, step: Step) -> bool {
        self.options.rosette == Rosette::Enter && self.rosettes.contains(step)
    }

    /// Where a piece on `from` arrives by going `distance`.
    #[inline]
    pub fn landing(&self, from: Step, distance: u8) -> Step {
        if from == WAITING && self.options.entry == Entry::Five {
            1
        } else {
            from + distance
        }
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Rules {
        Rules::compile(preset.options())
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Preset::Finkel.into()
    }
}
