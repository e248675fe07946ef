#![doc = include_str!("../README.md")]
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]
#![forbid(unsafe_code)]

use ur_engine::net::{Net, nearest_net};
use ur_rules::{Preset, Rules};

/// The file of the net trained for this rule set, as [`Net::from_bytes`] reads it.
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
///
/// # Panics
///
/// If a built-in file is damaged, which this crate's tests rule out.
pub fn net_for(rules: &Rules) -> Option<Box<Net>> {
    let preset = nearest_net(rules)?;
    let net = Net::from_bytes(file(preset)).expect("the tests open every built-in net");
    Some(net)
}
