//! Takes out of the scripts, styles and messages what only their readers need.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use fluent_syntax::{parser, serializer};

/// Rewrites a script without its comments and spaces. Trunk's own minifier cannot parse these scripts.
pub fn script_file(path: &Path) -> Result<()> {
    let source = fs::read_to_string(path)?;
    let minified =
        minifier::js::minify(&source).map_err(|error| anyhow!("{}: {error}", path.display()))?;
    Ok(fs::write(path, minified.to_string())?)
}

/// A style sheet without its comments, indents and line ends. The minifier would take the spaces out of `calc(1px + 1rem)`.
pub fn styles(source: &str) -> String {
    let mut parts = source.split("/*");
    let mut code = parts.next().unwrap_or_default().to_string();
    for part in parts {
        code += part.split_once("*/").map_or("", |(_, after)| after);
    }
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut styles = lines.collect::<Vec<_>>().join(" ");
    for (spaced, close) in [(" { ", "{"), ("; }", "}"), ("; ", ";"), ("} ", "}")] {
        styles = styles.replace(spaced, close);
    }
    styles
}

/// Fluent messages without their comments.
pub fn messages(source: &str) -> Result<String> {
    let resource = parser::parse_runtime(source)
        .map_err(|(_, errors)| anyhow!("the messages have faults: {errors:?}"))?;
    Ok(serializer::serialize(&resource))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_keep_the_spaces_within_a_line() {
        let source = "/* Why. */\na {\n  top: calc(1px + 1rem); /* How. */\n}\n\n";
        assert_eq!(styles(source), "a{top: calc(1px + 1rem)}");
    }

    #[test]
    fn the_messages_lose_only_their_comments() {
        let source = ur_i18n::read_source("en").unwrap();
        let minified = messages(&source).unwrap();
        assert!(!minified.lines().any(|line| line.starts_with('#')));
        assert_eq!(
            parser::parse_runtime(minified.as_str()),
            parser::parse_runtime(source.as_str())
        );
    }
}
