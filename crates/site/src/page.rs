//! Fills in `index.html`.

use std::env;

use ur_page::app::FirstScreen;
use yew::LocalServerRenderer;

/// Puts in the messages, the site's address and the first screen.
pub fn render(template: &str, is_served: bool) -> String {
    let mut page = String::new();
    for line in template.lines().map(str::trim) {
        // Trunk reloads a served page by an inline script, which the policy would block.
        let is_unwanted_policy = is_served && line.contains("Content-Security-Policy");
        if !line.is_empty() && !line.starts_with("<!--") && !is_unwanted_policy {
            page += &with_messages(line);
            page.push('\n');
        }
    }
    page.replace("__SITE_URL__", &site_url())
        .replace("__FIRST_SCREEN__", &first_screen())
}

/// Replaces each `{{ id }}` with that message.
fn with_messages(line: &str) -> String {
    let mut filled = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once("{{ ")
        && let Some((id, after)) = after.split_once(" }}")
    {
        filled += before;
        filled += &html_escape::encode_double_quoted_attribute(&ur_i18n::translate(id, &[]));
        rest = after;
    }
    filled + rest
}

/// A link's preview picture needs the site's whole address, which only the publisher knows.
fn site_url() -> String {
    match env::var("SITE_URL") {
        Ok(url) if !url.is_empty() => format!("{}/", url.trim_end_matches('/')),
        _ => String::new(),
    }
}

fn first_screen() -> String {
    let renderer = LocalServerRenderer::<FirstScreen>::new().hydratable(false);
    futures::executor::block_on(renderer.render())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_has_its_messages_and_the_whole_board() {
        let page = render(
            "<title>{{ title }}</title>\n<!-- A note. -->\n__FIRST_SCREEN__",
            false,
        );
        assert!(page.starts_with("<title>The Royal Game of Ur</title>\n<div class=\"app\">"));
        assert_eq!(page.matches(r##"href="#plaque""##).count(), 20);
        assert_eq!(page.matches(r#"class="piece""#).count(), 14);
    }
}
