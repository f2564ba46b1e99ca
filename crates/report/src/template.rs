//! Filling in the templates of the `assets` folder, which is compiled into the crate.
//!
//! Every value is escaped for HTML and SVG. `asset(name)` puts a style sheet or a script in as it
//! is, and the filter `thousands` groups the digits of a number.

use std::sync::LazyLock;

use damier_output::{grouped, multiline};
use minijinja::{
    AutoEscape, Environment, ErrorKind, UndefinedBehavior, Value, escape_formatter,
    syntax::SyntaxConfig, value::Serde,
};
use serde::Serialize;

use crate::Error;

macro_rules! assets {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("../assets/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = assets![
    "board.js",
    "data.html",
    "diagram.svg",
    "dom.js",
    "found/main.js",
    "found/page.css",
    "interactive.html",
    "page.css",
    "page.html",
    "picker.js",
    "player/page.css",
    "player/page.html",
    "review/address.js",
    "review/base.css",
    "review/game.css",
    "review/game.js",
    "review/graph.js",
    "review/index.css",
    "review/index.js",
    "review/main.js",
    "review/media.css",
    "review/practice.js",
    "review/record.js",
    "review/stepper.css",
    "review/stepper.js",
    "scripts.html",
    "sheet/journal.js",
    "sheet/main.js",
    "sheet/result.js",
    "sheet/solve.css",
    "sheet/solver.js",
    "stats/chart.svg",
    "stats/page.css",
    "stats/page.html",
    "words.js",
];

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    let mut syntax = SyntaxConfig::builder();
    syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
    templates.set_syntax(syntax.build().expect("the delimiters are the usual ones"));
    templates.set_loader(|name| Ok(asset(name).map(str::to_owned)));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_auto_escape_callback(|_| AutoEscape::Html);
    templates.set_formatter(|out, state, value| match value.as_str() {
        Some(text) if !value.is_safe() => {
            escape_formatter(out, state, &Value::from(multiline(text).as_ref()))
        }
        _ => escape_formatter(out, state, value),
    });
    templates.add_filter("thousands", |number: u64| grouped(number));
    templates.add_function("asset", |name: &str| match asset(name) {
        Some(text) => Ok(Value::from_safe_string(text.to_owned())),
        None => Err(minijinja::Error::new(ErrorKind::TemplateNotFound, name.to_owned())),
    });
    templates
});

fn asset(name: &str) -> Option<&'static str> {
    ASSETS.iter().find(|&&(known, _)| known == name).map(|&(_, text)| text)
}

/// The template of this name, with the fields of `context` as its variables.
pub fn render(name: &str, context: &impl Serialize) -> Result<String, Error> {
    let text = TEMPLATES.get_template(name).and_then(|template| template.render(Serde(context)));
    text.map_err(|error| Error::Template(error.to_string()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_title_cannot_close_a_tag_or_turn_the_text_round() {
        let page = render("page.html", &json!({"title": "</title>\"&\u{202e}"})).unwrap();
        assert!(page.contains("<title>&lt;&#x2f;title&gt;&quot;&amp;\\u{202e}</title>"), "{page}");
    }

    #[test]
    fn a_missing_value_is_an_error() {
        assert!(matches!(render("page.html", &json!({})), Err(Error::Template(_))));
    }
}
