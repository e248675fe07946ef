//! [`Rules`] are serialised as their rules string, so that reading them checks them.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Rules;

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        deserializer.deserialize_str(RulesVisitor)
    }
}

struct RulesVisitor;

impl de::Visitor<'_> for RulesVisitor {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a rules string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Rules, E> {
        text.parse().map_err(E::custom)
    }
}
