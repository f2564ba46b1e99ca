//! Messages for the scripts of a page, which fill them in themselves.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser::parse_runtime,
};
use serde_json::{Map, Value, json};

use crate::Language;

impl Language {
    /// The messages whose ids start with one of these prefixes, by id.
    ///
    /// A message is an array of parts. A part is a text, a `{variable}`, or a
    /// `{variable, variants, otherwise}` that chooses among messages by the variable's value.
    pub fn for_scripts(self, prefixes: &[&str]) -> Value {
        let entries = parse_runtime(self.source()).into_iter().flat_map(|resource| resource.body);
        let wanted = entries.filter_map(|entry| match entry {
            Entry::Message(message)
                if prefixes.iter().any(|it| message.id.name.starts_with(it)) =>
            {
                Some((message.id.name.to_owned(), self.parts(&message.value?).into()))
            }
            _ => None,
        });
        Value::Object(wanted.collect())
    }

    fn parts(self, pattern: &Pattern<&str>) -> Vec<Value> {
        let parts = pattern.elements.iter().flat_map(|element| match element {
            PatternElement::TextElement { value } => vec![json!(value)],
            PatternElement::Placeable { expression } => self.expression_parts(expression),
        });
        parts.collect()
    }

    fn expression_parts(self, expression: &Expression<&str>) -> Vec<Value> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => vec![json!(value)],
            Expression::Inline(VariableReference { id }) => vec![json!({"variable": id.name})],
            Expression::Inline(MessageReference { id, .. }) => {
                let pattern = self.catalogue().get_message(id.name).and_then(|it| it.value());
                pattern.map(|pattern| self.parts(pattern)).unwrap_or_default()
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                let (mut by_key, mut otherwise) = (Map::new(), "");
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    by_key.insert(key.to_owned(), self.parts(&variant.value).into());
                    otherwise = if variant.default { key } else { otherwise };
                }
                vec![json!({"variable": id.name, "variants": by_key, "otherwise": otherwise})]
            }
            // A test finds what a page could not show.
            _ => vec![Value::Null],
        }
    }
}
