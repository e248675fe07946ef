//! The inputs that each feature stands for. Features share inputs, so what is learned of one holds
//! for those like it.

use arrayvec::ArrayVec;
use ur_rules::{Position, Step};

use super::encoder::{Encoder, SideFeatures};
use super::features::{
    COUNTS, EFFECTS, Feature, GREATEST_LEAD, LEAD_BASE, MOST_WAITING, Neighbours, WINDOW_SPACING,
};

/// A row of the first layer, and how much of it to add.
pub type Input = (u16, f32);
pub type FeatureInputs = ArrayVec<Input, 3>;
/// Nine pieces, fifteen stretches and twelve throws give fewer than this.
pub type SideInputs = ArrayVec<Input, 96>;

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
    /// The first of the rows for the chance of each effect of a throw. It matters more if it is the
    /// next throw, so each side has its own.
    Effects,
}
const STEP_ROWS: usize = StepRow::Effects as usize + 2 * EFFECTS.len();

/// The row for the thrower's lead in the race.
pub const LEAD: usize = 0;
const STUCK: usize = LEAD + 1;
const WAITING: usize = STUCK + 2;
const UNFINISHED: usize = WAITING + COUNTS;
const FIRST_STEP_ROW: usize = UNFINISHED + COUNTS;

/// A stretch is four steps long, and starts two after the last. It has a row for each filling.
const STRETCHES_IN_WINDOW: usize = WINDOW_SPACING / 2;
const STRETCH_FILLINGS: usize = 1 << 4;
const STRETCH_SCALE: f32 = 0.45;

/// How many attackers so many waiting pieces are worth, as only one can enter at a time.
const WAITING_ATTACKERS: [f32; MOST_WAITING + 1] = [0.0, 0.7, 1.1];
/// Brings the chance of a throw to about the size of the other inputs.
const THROW_SCALE: f32 = 1.6;

/// The inputs of all the features of one set of rules.
pub struct Inputs {
    /// How many rows the first layer has.
    pub rows: usize,
    /// By the feature's number.
    pub of_feature: Vec<FeatureInputs>,
}

impl Inputs {
    pub fn new(encoder: &Encoder) -> Inputs {
        let features = encoder.numbering.features().into_iter();
        Inputs {
            rows: first_window_row(encoder, encoder.numbering.windows),
            of_feature: features
                .map(|feature| inputs_of(feature, encoder))
                .collect(),
        }
    }

    /// Fills `found` with the inputs of the side to throw, and then the other's.
    #[inline(always)]
    pub fn find(&self, encoder: &Encoder, position: &Position, found: &mut [SideInputs; 2]) {
        let mut features = [SideFeatures::NONE; 2];
        encoder.encode(position, &mut features);
        for (features, found) in features.iter().zip(found) {
            found.clear();
            for number in features.numbers() {
                for &input in &self.of_feature[number] {
                    found.push(input);
                }
            }
        }
    }
}

fn first_window_row(encoder: &Encoder, window: usize) -> usize {
    FIRST_STEP_ROW
        + STEP_ROWS * encoder.numbering.steps
        + window * STRETCHES_IN_WINDOW * STRETCH_FILLINGS
}

fn inputs_of(feature: Feature, encoder: &Encoder) -> FeatureInputs {
    let mut inputs = FeatureInputs::new();
    let mut add = |row: usize, value: f32| {
        if value != 0.0 {
            inputs.push((row as u16, value));
        }
    };
    let row =
        |kind: StepRow, step: Step| FIRST_STEP_ROW + usize::from(step) * STEP_ROWS + kind as usize;
    let chance_of = |throw: usize| THROW_SCALE * encoder.moving_throws[throw].chance;
    match feature {
        Feature::Lead { place, digit } => {
            let digit_worth = 2.0 * GREATEST_LEAD / LEAD_BASE.pow(2 - place as u32) as f32;
            let middle = (LEAD_BASE - 1) as f32 / 2.0;
            add(LEAD, (digit as f32 - middle) * digit_worth);
        }
        Feature::Counts {
            waiting,
            unfinished,
        } => {
            add(WAITING + waiting, 1.0);
            add(UNFINISHED + unfinished, 1.0);
        }
        Feature::Window { window, filling } => {
            for stretch in 0..STRETCHES_IN_WINDOW {
                let filling = (filling >> (2 * stretch)) % STRETCH_FILLINGS;
                if filling.count_ones() > 1 {
                    let first = first_window_row(encoder, window) + stretch * STRETCH_FILLINGS;
                    add(first + filling, STRETCH_SCALE);
                }
            }
        }
        Feature::Piece { step, neighbours } => {
            let Neighbours {
                blockading,
                behind,
                waiting,
                ahead,
            } = neighbours;
            let behind = levelled(behind as f32 + WAITING_ATTACKERS[waiting]);
            add(row(StepRow::Piece, step), 1.0);
            if blockading {
                add(row(StepRow::Stack, step), 2.0 * behind);
            } else {
                add(row(StepRow::Exposed, step), behind);
            }
            add(row(StepRow::Chasing, step), levelled(ahead as f32));
        }
        Feature::Stack { step } => add(row(StepRow::Stack, step), 1.0),
        Feature::Stuck { side, throw } => add(STUCK + side, chance_of(throw)),
        Feature::Throw {
            side,
            throw,
            effect,
            step,
        } => {
            let first = row(StepRow::Effects, step) + side * EFFECTS.len();
            add(first + effect as usize, chance_of(throw));
        }
    }
    inputs
}

/// The first few count most.
fn levelled(count: f32) -> f32 {
    count / (count + 1.0)
}
