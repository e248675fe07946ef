//! Backpropagation and Adam. A tensor library would treat the sparse first layer as dense, at many
//! times the cost.

use multiversion::multiversion;
use ur_engine::BotRng;
use ur_engine::net::{
    FEATURES, Features, NARROW, Net, WIDE, WINDOW_FEATURES, add_scaled, firing, squared,
};
use ur_rules::Side;

/// A position as the net sees it, and the chance that the net should give the side to throw.
pub struct Example {
    pub features: Features,
    pub turn: Side,
    pub target: f32,
}

/// How many groups of examples make one step.
const BATCH: usize = 512;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;
/// Pulls a window's row back to zero unless the examples keep asking for it.
const WINDOW_DECAY: f32 = 0.03;

/// An error that all the moves of a throw share changes no choice, so their differences count this
/// much more.
const CONTRAST: f32 = 8.0;

/// How much of the learning rate each part of the net gets.
#[derive(Clone, Copy)]
pub struct RateShares {
    first_layer: f32,
    later_layers: f32,
}

impl RateShares {
    /// Most units of the later layers die, which leaves a net that is quick to run.
    pub const FULL: RateShares = RateShares {
        first_layer: 1.0,
        later_layers: 1.0,
    };
    /// The units stay alive, so the net judges better and runs more slowly.
    pub const LOW: RateShares = RateShares {
        first_layer: 0.3,
        later_layers: 0.1,
    };
}

pub struct Learner {
    shares: RateShares,
    net: Box<Net>,
    gradient: Box<Net>,
    /// Running means of each weight's gradient and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: u32,
}

impl Learner {
    pub fn new(shares: RateShares, rng: &mut BotRng) -> Learner {
        let mut net = Net::zeroed();
        let mut randomise = |weights: &mut [f32], largest: f32| {
            for weight in weights {
                *weight = largest * (rng.below(2001) as f32 / 1000.0 - 1.0);
            }
        };
        randomise(net.first[WINDOW_FEATURES..].as_flattened_mut(), 0.25);
        randomise(net.second.as_flattened_mut(), 0.2);
        randomise(net.third.as_flattened_mut(), 0.4);
        randomise(&mut net.last, 0.2);
        let zeros = vec![0.0; net.weights().len()];
        Learner {
            shares,
            net,
            gradient: Net::zeroed(),
            means: zeros.clone(),
            squares: zeros,
            steps: 0,
        }
    }

    pub fn net(&self) -> &Net {
        &self.net
    }

    /// Goes through the examples once, a group being the moves of one throw. Gives the root mean
    /// square error.
    pub fn train(&mut self, groups: &mut [&[Example]], rate: f32, rng: &mut BotRng) -> f32 {
        for place in 1..groups.len() {
            groups.swap(place, rng.below(place + 1));
        }
        let mut squared_error = 0.0;
        for groups in groups.chunks(BATCH) {
            squared_error += backpropagate(&self.net, &mut self.gradient, groups);
            self.steps += 1;
            let warmed_up = (self.steps as f32 / 500.0).min(1.0);
            adam_step(self, rate * warmed_up);
        }
        let examples: usize = groups.iter().map(|group| group.len()).sum();
        (squared_error / examples as f32).sqrt()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn adam_step(learner: &mut Learner, rate: f32) {
    let first_rate = rate * learner.shares.first_layer;
    let later_rate = rate * learner.shares.later_layers;
    let Learner {
        net,
        gradient,
        means,
        squares,
        ..
    } = learner;
    let weights = net.weights_mut().iter_mut().zip(gradient.weights_mut());
    let moments = means.iter_mut().zip(squares);
    for (place, ((weight, gradient), (mean, square))) in weights.zip(moments).enumerate() {
        let is_first = place < FEATURES * WIDE;
        let rate = if is_first { first_rate } else { later_rate };
        let gradient = std::mem::take(gradient);
        // Dropping what is all but zero keeps slow subnormal numbers out.
        let carried = if mean.abs() > 1e-20 {
            MOMENTUM * *mean
        } else {
            0.0
        };
        *mean = carried + (1.0 - MOMENTUM) * gradient;
        *square = (SMOOTHING * *square + (1.0 - SMOOTHING) * gradient * gradient).max(1e-12);
        *weight -= rate * *mean / square.sqrt();
    }
    for weight in net.first[..WINDOW_FEATURES].as_flattened_mut() {
        *weight *= 1.0 - first_rate * WINDOW_DECAY;
    }
}

/// Adds the gradient of the cross-entropy, and gives the sum of the squared errors.
#[multiversion(targets("x86_64+avx2"))]
fn backpropagate(net: &Net, gradient: &mut Net, groups: &[&[Example]]) -> f32 {
    let second_back = transposed(&net.second);
    let third_back = transposed(&net.third);
    let mut squared_error = 0.0;
    let mut forward_passes = Vec::new();
    for group in groups {
        let mut shared_error = 0.0;
        for Example {
            features,
            turn,
            target,
        } in *group
        {
            let outputs = net.activate(features);
            let error = outputs.chance - target;
            let for_light = if *turn == Side::Light { 1.0 } else { -1.0 };
            shared_error += for_light * error / group.len() as f32;
            squared_error += error * error;
            forward_passes.push((features, outputs, error, for_light));
        }
        for (features, outputs, error, for_light) in &forward_passes {
            let delta = error + CONTRAST * (error - for_light * shared_error);
            gradient.last_bias[0] += delta;
            add_scaled(
                &mut gradient.last,
                &outputs.third.map(|output| output.max(0.0)),
                delta,
            );
            let third = mask_by_firing(net.last.map(|weight| weight * delta), &outputs.third);
            add_scaled(&mut gradient.third_bias, &third, 1.0);
            let second = backpropagate_layer(
                &mut gradient.third,
                &third_back,
                &outputs.second,
                &outputs.third,
                &third,
            );
            add_scaled(&mut gradient.second_bias, &second, 1.0);
            let mut first = backpropagate_layer(
                &mut gradient.second,
                &second_back,
                &squared(outputs.first),
                &outputs.second,
                &second,
            );
            for (delta, output) in first.iter_mut().zip(&outputs.first) {
                *delta *= 2.0 * output;
            }
            for &feature in *features {
                add_scaled(&mut gradient.first[usize::from(feature)], &first, 1.0);
            }
        }
        forward_passes.clear();
    }
    squared_error
}

/// Adds a layer's gradient, given the loss's slope `delta` at its outputs, and gives that at its
/// inputs.
#[inline(always)]
fn backpropagate_layer<const N: usize>(
    gradient: &mut [[f32; NARROW]; N],
    transposed: &[[f32; N]; NARROW],
    inputs: &[f32; N],
    outputs: &[f32; NARROW],
    delta: &[f32; NARROW],
) -> [f32; N] {
    for unit in firing(inputs) {
        add_scaled(&mut gradient[unit], delta, inputs[unit]);
    }
    let mut passed_back = [0.0; N];
    for unit in firing(outputs) {
        add_scaled(&mut passed_back, &transposed[unit], delta[unit]);
    }
    mask_by_firing(passed_back, inputs)
}

/// A unit that did not fire passes nothing back.
#[inline(always)]
fn mask_by_firing<const N: usize>(mut delta: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    for (delta, &output) in delta.iter_mut().zip(outputs) {
        *delta = if output > 0.0 { *delta } else { 0.0 };
    }
    delta
}

fn transposed<const N: usize>(weights: &[[f32; NARROW]; N]) -> [[f32; N]; NARROW] {
    std::array::from_fn(|output| std::array::from_fn(|input| weights[input][output]))
}

#[cfg(test)]
mod tests {
    use ur_rules::Rules;

    use super::*;

    #[test]
    fn the_gradient_matches_finite_differences() {
        let mut net = Learner::new(RateShares::FULL, &mut BotRng::new(1)).net;
        let mut gradient = Net::zeroed();
        let position = Rules::default()
            .parse_position("3:2,4,7:1/3:1,5,8:1 D")
            .unwrap();
        backpropagate(&net, &mut gradient, &[&[crate::example(&position, 1.0)]]);
        let steep = gradient
            .weights()
            .iter()
            .enumerate()
            .filter(|(_, slope)| slope.abs() > 0.01);
        assert!(steep.clone().count() > 500);
        for (place, slope) in steep.step_by(7) {
            let mut loss_after = |nudge: f32| {
                net.weights_mut()[place] += nudge;
                -net.chance(&position).ln()
            };
            let above = loss_after(2e-4);
            let below = loss_after(-4e-4);
            // Puts the weight back.
            loss_after(2e-4);
            assert!(
                ((above - below) / 4e-4 - slope).abs() < 2e-3,
                "weight {place}"
            );
        }
    }
}
