use ur_rules::{OptionKey, Preset, Rules};

/// The rule set whose net suits these rules best, if any has seen positions like theirs.
pub fn nearest_net(rules: &Rules) -> Option<Preset> {
    let options = rules.options();
    let has_seen = |preset: &Preset| {
        let trained = preset.options();
        trained.path == options.path
            && trained.stacks == options.stacks
            && trained.entry == options.entry
            && trained.pieces >= options.pieces
            && Rules::from(*preset).goal() >= rules.goal()
    };
    let distance = |&preset: &Preset| {
        options
            .changes_from(preset)
            .filter(|&key| key != OptionKey::Pieces)
            .count()
    };
    Preset::ALL
        .into_iter()
        .filter(has_seen)
        .min_by_key(distance)
}
