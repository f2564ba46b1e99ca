//! Looking messages up, and filling them in.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{Language, Value};

pub(crate) type Catalogue = FluentBundle<FluentResource>;

impl Language {
    /// The message with this id. [`say!`](crate::say) is the shorter way to ask.
    pub fn say(self, id: &str, variables: Vec<(&str, Value)>) -> String {
        let (catalogue, mut errors) = (self.catalogue(), Vec::new());
        let variables = FluentArgs::from_iter(variables);
        let pattern = catalogue.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| catalogue.format_pattern(it, Some(&variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{self}, {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }

    /// The name of a keyword of some kind, such as the `theme` `two-for-one`.
    pub fn name(self, kind: &str, keyword: &str) -> String {
        self.say(&format!("{kind}-{keyword}"), Vec::new())
    }

    pub(crate) fn catalogue(self) -> &'static Catalogue {
        static LOADED: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[self as usize].get_or_init(|| {
            let resource = FluentResource::try_new(self.source().to_owned());
            let mut catalogue =
                Catalogue::new_concurrent(self.code().parse().into_iter().collect());
            // The marks that isolate a value would end up in CSV and PDN.
            catalogue.set_use_isolating(false);
            catalogue.add_resource_overriding(resource.expect("a test reads every file"));
            catalogue
        })
    }
}
