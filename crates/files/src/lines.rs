//! Lines and blanks, as any system saves them.

/// A space, or an unseen mark such as is left where files have been joined.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// An old Mac ends a line with a carriage return alone.
pub fn count_line_ends(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// Each line, without the blanks round it.
pub fn trimmed_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.split('\r'))
        .map(|line| line.trim_matches(is_blank))
}
