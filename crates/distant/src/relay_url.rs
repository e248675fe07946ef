//! The address of a relay.

use std::fmt;
use std::str::FromStr;

use ur_rules::Excerpt;

const LONGEST: usize = 100;

/// `wss://…`, or `ws://…` on this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayUrl(String);

/// The text is not the address of a relay.
#[derive(Clone, Debug, PartialEq)]
pub struct BadRelay(pub Excerpt);

impl RelayUrl {
    /// Reads a list with one address on each line, in which `#` starts a comment.
    ///
    /// # Errors
    ///
    /// At the first line that holds anything else.
    pub fn parse_list(text: &str) -> Result<Vec<RelayUrl>, BadRelay> {
        let mut relays = Vec::new();
        for line in text.lines() {
            let address = line.split('#').next().unwrap_or_default().trim();
            if !address.is_empty() {
                relays.push(address.parse()?);
            }
        }
        Ok(relays)
    }

    /// Whether it is on this device.
    pub fn is_loopback(&self) -> bool {
        let host = self.0.split(['/', ':']).nth(3);
        matches!(host, Some("127.0.0.1" | "localhost"))
    }
}

impl FromStr for RelayUrl {
    type Err = BadRelay;

    fn from_str(text: &str) -> Result<RelayUrl, BadRelay> {
        let bad = || BadRelay(text.into());
        let (scheme, rest) = text.trim().split_once("://").ok_or_else(bad)?;
        let rest = rest.trim_end_matches('/');
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let origin = format!("{scheme}://{host}").to_ascii_lowercase();
        let url = RelayUrl(origin + path);

        // No `@` and no letters of other scripts, so the host that a player is shown is the one that is contacted.
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._:/".contains(&byte);
        let is_allowed =
            url.0.starts_with("wss://") || (url.0.starts_with("ws://") && url.is_loopback());
        if is_allowed && !host.is_empty() && url.0.len() <= LONGEST && rest.bytes().all(is_plain) {
            Ok(url)
        } else {
            Err(bad())
        }
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_may_have_comments_capitals_and_windows_line_ends() {
        let list = "# Ours\r\n\r\n WSS://Relay.Example/ # The first\r\nws://localhost:7/Ur";
        let relays = RelayUrl::parse_list(list).unwrap();
        let relays: Vec<String> = relays.iter().map(RelayUrl::to_string).collect();
        assert_eq!(relays, ["wss://relay.example", "ws://localhost:7/Ur"]);
    }

    #[test]
    fn an_address_that_could_mislead_is_refused() {
        for text in [
            "https://relay.example",
            "ws://relay.example",
            "ws://localhost.example",
            "ws://localhost:1@relay.example",
            "wss://rеlay.example",
            "wss://",
            "relay.example",
        ] {
            assert_eq!(text.parse::<RelayUrl>(), Err(BadRelay(text.into())));
        }
    }
}
