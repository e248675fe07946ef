//! Backpropagation and Adam. A tensor library would treat the sparse first layer as dense, at many times the cost.

use multiversion::multiversion;
use ur_engine::BotRng;
use ur_engine::net::{NARROW, Net, WINDOW_FEATURES, add_scaled, features, firing, squared};
use ur_rules::Side;

use crate::Lesson;

/// In groups.
const BATCH: usize = 512;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;
/// Pulls a window's row back to zero unless the lessons keep asking for it.
const WINDOW_DECAY: f32 = 0.03;

/// An error that all the moves of a throw share changes no choice, so their differences count this much more.
const CONTRAST: f32 = 8.0;

pub struct Learner {
    net: Box<Net>,
    gradient: Box<Net>,
    /// Running means of each weight's gradient and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: u32,
}

impl Learner {
    pub fn new(whim: &mut BotRng) -> Learner {
        let mut net = Net::zeroed();
        let mut scatter = |weights: &mut [f32], reach: f32| {
            weights
                .iter_mut()
                .for_each(|weight| *weight = reach * (whim.below(2001) as f32 / 1000.0 - 1.0));
        };
        scatter(net.first[WINDOW_FEATURES..].as_flattened_mut(), 0.25);
        scatter(net.second.as_flattened_mut(), 0.2);
        scatter(net.third.as_flattened_mut(), 0.4);
        scatter(&mut net.last, 0.2);
        let zeros = vec![0.0; net.weights().len()];
        Learner {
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

    /// Goes through the lessons once, a group being the moves of one throw. Gives the root mean square error.
    pub fn study(&mut self, groups: &mut [&[Lesson]], rate: f32, whim: &mut BotRng) -> f32 {
        (1..groups.len()).for_each(|place| groups.swap(place, whim.below(place + 1)));
        let mut squared_error = 0.0;
        for groups in groups.chunks(BATCH) {
            squared_error += backpropagate(&self.net, &mut self.gradient, groups);
            self.steps += 1;
            let warmed_up = (self.steps as f32 / 500.0).min(1.0);
            step(self, rate * warmed_up);
        }
        (squared_error / groups.iter().map(|group| group.len()).sum::<usize>() as f32).sqrt()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step(learner: &mut Learner, rate: f32) {
    let weights = learner
        .net
        .weights_mut()
        .iter_mut()
        .zip(learner.gradient.weights_mut());
    for ((weight, gradient), (mean, square)) in
        weights.zip(learner.means.iter_mut().zip(&mut learner.squares))
    {
        let gradient = std::mem::take(gradient);
        // Dropping what is all but zero keeps slow subnormal numbers out.
        *mean = if mean.abs() > 1e-20 {
            MOMENTUM * *mean
        } else {
            0.0
        } + (1.0 - MOMENTUM) * gradient;
        *square = (SMOOTHING * *square + (1.0 - SMOOTHING) * gradient * gradient).max(1e-12);
        *weight -= rate * *mean / square.sqrt();
    }
    learner.net.first[..WINDOW_FEATURES]
        .as_flattened_mut()
        .iter_mut()
        .for_each(|weight| *weight *= 1.0 - rate * WINDOW_DECAY);
}

/// Adds the gradient of the cross-entropy, and gives the sum of the squared errors.
#[multiversion(targets("x86_64+avx2"))]
fn backpropagate(net: &Net, gradient: &mut Net, groups: &[&[Lesson]]) -> f32 {
    let (second_back, third_back) = (transposed(&net.second), transposed(&net.third));
    let (mut squared_error, mut seen) = (0.0, Vec::new());
    for group in groups {
        let mut shared_error = 0.0;
        for (position, target) in *group {
            let features = features(position);
            let outputs = net.activate(&features);
            let (error, for_light) = (
                outputs.chance - target,
                if position.turn() == Side::Light {
                    1.0
                } else {
                    -1.0
                },
            );
            shared_error += for_light * error / group.len() as f32;
            squared_error += error * error;
            seen.push((features, outputs, error, for_light));
        }
        for (features, outputs, error, for_light) in &seen {
            let blame = error + CONTRAST * (error - for_light * shared_error);
            gradient.last_bias[0] += blame;
            add_scaled(
                &mut gradient.last,
                &outputs.third.map(|output| output.max(0.0)),
                blame,
            );
            let third = through_units(net.last.map(|weight| weight * blame), &outputs.third);
            add_scaled(&mut gradient.third_bias, &third, 1.0);
            let second = back_through(
                &mut gradient.third,
                &third_back,
                &outputs.second,
                &outputs.third,
                &third,
            );
            add_scaled(&mut gradient.second_bias, &second, 1.0);
            let mut first = back_through(
                &mut gradient.second,
                &second_back,
                &squared(outputs.first),
                &outputs.second,
                &second,
            );
            first
                .iter_mut()
                .zip(&outputs.first)
                .for_each(|(blame, output)| *blame *= 2.0 * output);
            features.iter().for_each(|&feature| {
                add_scaled(&mut gradient.first[usize::from(feature)], &first, 1.0)
            });
        }
        seen.clear();
    }
    squared_error
}

/// Adds a layer's gradient, given the `blame` on its outputs, and gives the blame on its inputs.
#[inline(always)]
fn back_through<const N: usize>(
    gradient: &mut [[f32; NARROW]; N],
    transposed: &[[f32; N]; NARROW],
    inputs: &[f32; N],
    outputs: &[f32; NARROW],
    blame: &[f32; NARROW],
) -> [f32; N] {
    firing(inputs).for_each(|unit| add_scaled(&mut gradient[unit], blame, inputs[unit]));
    let mut passed_back = [0.0; N];
    firing(outputs).for_each(|unit| add_scaled(&mut passed_back, &transposed[unit], blame[unit]));
    through_units(passed_back, inputs)
}

/// A unit that did not fire takes no blame.
#[inline(always)]
fn through_units<const N: usize>(mut blame: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    blame
        .iter_mut()
        .zip(outputs)
        .for_each(|(blame, &output)| *blame = if output > 0.0 { *blame } else { 0.0 });
    blame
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
        let (mut net, mut gradient) = (Learner::new(&mut BotRng::new(1)).net, Net::zeroed());
        let position = Rules::default()
            .parse_position("3:2,4,7:1/3:1,5,8:1 D")
            .unwrap();
        backpropagate(&net, &mut gradient, &[&[(position, 1.0)]]);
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
            let (above, below, _) = (loss_after(2e-4), loss_after(-4e-4), loss_after(2e-4));
            assert!(
                ((above - below) / 4e-4 - slope).abs() < 2e-3,
                "weight {place}"
            );
        }
    }
}
