//! Matches every use of a message in the source against the English catalogue.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

type Variables = BTreeSet<String>;

/// What `t_for!` passes besides its own arguments. A message may leave them out.
const PLAYER_VARIABLES: [&str; 2] = ["name", "person"];

struct Use {
    id: String,
    arguments: Variables,
    has_player: bool,
}

fn collect_from_pattern(pattern: &Pattern<&str>, variables: &mut Variables) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            collect_from_expression(expression, variables);
        }
    }
}

fn collect_from_expression(expression: &Expression<&str>, variables: &mut Variables) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            for variant in variants {
                collect_from_pattern(&variant.value, variables);
            }
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => {
            variables.insert(id.name.to_owned());
        }
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        other => panic!("a message is whole, and is not built from {other:?}"),
    }
}

/// The variables of each message.
fn catalog() -> BTreeMap<String, Variables> {
    let source = ur_i18n::read_source("en").unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{:?}", &source[errors[0].slice.clone().unwrap()]));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let mut variables = Variables::new();
        collect_from_pattern(&message.value.expect(id), &mut variables);
        let earlier = messages.insert(id.to_owned(), variables);
        assert!(earlier.is_none(), "{id} is defined twice");
    }
    messages
}

fn is_punctuation(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punctuation) if punctuation.as_char() == mark)
}

/// Reads what stands between the brackets of `t!(…)` or `t_for!(…)`.
fn read_use(inside: TokenStream, has_player: bool) -> Option<Use> {
    let tokens: Vec<TokenTree> = inside.into_iter().collect();
    let mut parts = tokens.split(|token| is_punctuation(token, ','));
    let [TokenTree::Literal(id)] = parts.nth(usize::from(has_player))? else {
        return None;
    };
    let mut arguments = Variables::new();
    for part in parts {
        if let [TokenTree::Ident(name), equals, ..] = part
            && is_punctuation(equals, '=')
        {
            arguments.insert(name.to_string());
        }
    }
    Some(Use {
        id: id.to_string().trim_matches('"').to_owned(),
        arguments,
        has_player,
    })
}

fn collect_uses(stream: TokenStream, uses: &mut Vec<Use>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for window in tokens.windows(3) {
        if let [TokenTree::Ident(name), bang, TokenTree::Group(inside)] = window
            && is_punctuation(bang, '!')
            && (name == "t" || name == "t_for")
        {
            uses.extend(read_use(inside.stream(), name == "t_for"));
        }
    }
    for token in tokens {
        if let TokenTree::Group(group) = token {
            collect_uses(group.stream(), uses);
        }
    }
}

fn uses() -> Vec<Use> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut uses = Vec::new();
    for folder in ["src", "crates"] {
        for entry in WalkDir::new(root.join(folder)) {
            let path = entry.unwrap().into_path();
            let is_rust = path.extension().is_some_and(|extension| extension == "rs");
            let is_test = path
                .strip_prefix(&root)
                .unwrap()
                .iter()
                .any(|part| part == "tests");
            if is_rust && !is_test {
                let source = fs::read_to_string(&path).unwrap();
                collect_uses(source.parse().unwrap(), &mut uses);
            }
        }
    }

    // The site builder fills in each `{{ id }}` of the page.
    let page = fs::read_to_string(root.join("index.html")).unwrap();
    for after_opening in page.split("{{").skip(1) {
        let (id, _) = after_opening.split_once("}}").unwrap();
        uses.push(Use {
            id: id.trim().to_owned(),
            arguments: Variables::new(),
            has_player: false,
        });
    }
    uses
}

#[test]
fn no_message_is_missing() {
    let catalog = catalog();
    let mut missing: BTreeSet<String> = uses().into_iter().map(|used| used.id).collect();
    missing.retain(|id| !catalog.contains_key(id));
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn no_message_is_unused() {
    let mut unused: BTreeSet<String> = catalog().into_keys().collect();
    for used in uses() {
        unused.remove(&used.id);
    }
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn every_message_is_given_exactly_its_variables() {
    let catalog = catalog();
    let mut wrong = Vec::new();
    for used in uses() {
        let Some(mut variables) = catalog.get(&used.id).cloned() else {
            continue;
        };
        if used.has_player {
            variables.retain(|name| !PLAYER_VARIABLES.contains(&name.as_str()));
        }
        if variables != used.arguments {
            wrong.push((used.id, variables, used.arguments));
        }
    }
    assert_eq!(wrong, []);
}
