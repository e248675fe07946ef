//! The nets in `weights/`, built in. The page does not link this crate: its worker fetches those files.
#![forbid(unsafe_code)]

use ur_engine::net::{Net, nearest_net};
use ur_rules::{Preset, Rules};

pub fn file(preset: Preset) -> &'static [u8] {
    match preset {
        Preset::Finkel => include_bytes!("../weights/finkel.urnet"),
        Preset::Bell => include_bytes!("../weights/bell.urnet"),
        Preset::Jewels => include_bytes!("../weights/jewels.urnet"),
        Preset::Stacks => include_bytes!("../weights/stacks.urnet"),
        Preset::Split => include_bytes!("../weights/split.urnet"),
        Preset::Masters => include_bytes!("../weights/masters.urnet"),
        Preset::Blitz => include_bytes!("../weights/blitz.urnet"),
        Preset::Aseb => include_bytes!("../weights/aseb.urnet"),
    }
}

/// The net that suits these rules best, if any does.
pub fn net_for(rules: &Rules) -> Option<Box<Net>> {
    nearest_net(rules)
        .map(|preset| Net::from_bytes(file(preset)).expect("the tests open every built-in net"))
}
