//! What calibration finds with the shipped nets, so that a first move need not wait for it.

use ur_rules::Rules;

/// Rules, their net's chance at the start, and each level's weakness from the novice upwards.
type Entry = (&'static str, f32, [f32; 4]);

/// The test below prints these afresh when they are out of date.
#[rustfmt::skip]
const CALIBRATED: &[Entry] = &[
    ("finkel", 0.5158311, [10.0, 39.241898, 2.4152918, 0.6319539]),
    ("finkel,pieces=5", 0.5172666, [10.0, 88.96491, 5.3580146, 1.0739856]),
    ("bell", 0.50895745, [10.0, 3.0294797, 14.933681, 6.892534]),
    ("jewels", 0.51298666, [10.0, 35.565212, 9.405647, 4.522401]),
    ("stacks", 0.51955163, [10.0, 1.8590332, 0.637446, 0.21347433]),
    ("split", 0.56631905, [10.0, 1.7251086, 7.8966174, 0.8174412]),
    ("masters", 0.50265217, [10.0, 33.526688, 1.4446837, 0.5033897]),
    ("blitz", 0.50378114, [10.0, 57.707264, 5.982125, 3.0026023]),
    ("aseb", 0.5067448, [10.0, 83.536255, 0.90122664, 0.6630301]),
    ("tournament", 0.5171712, [10.0, 1.4738628, 0.5033897, 0.2160094]),
    ("museum", 0.5150616, [10.0, 40.524693, 8.164796, 2.6616557]),
];

/// The `starting_chance` tells the shipped net from any other judgement.
pub fn weaknesses(rules: &Rules, starting_chance: f32) -> Option<[f32; 4]> {
    let is_same = |&&(text, chance, _): &&Entry| {
        chance == starting_chance && text.parse::<Rules>().is_ok_and(|known| known == *rules)
    };
    let &(.., weaknesses) = CALIBRATED.iter().find(is_same)?;
    Some(weaknesses)
}

#[cfg(test)]
mod tests {
    use ur_rules::Side;

    use super::*;
    use crate::levels::calibration;
    use crate::net::{Net, own_net};
    use crate::resources::Judgement;

    fn calibrate(text: &'static str) -> Entry {
        let rules: Rules = text.parse().unwrap();
        let file = format!("../nets/weights/{}.urnet", own_net(&rules).unwrap().name());
        let net = Net::from_bytes(&std::fs::read(file).unwrap()).unwrap();
        let chance = net.chance(&rules.start(Side::Light));
        (
            text,
            chance,
            calibration::measure(&rules, Judgement::Net(&net), &mut || ()),
        )
    }

    #[test]
    fn calibration_gives_the_same() {
        let fresh = CALIBRATED.iter().map(|&(text, ..)| calibrate(text));
        assert_eq!(fresh.collect::<Vec<_>>(), CALIBRATED);
    }
}
