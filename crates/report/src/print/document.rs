//! A PDF whose pages have a title, a subtitle and a footer.

use damier_language::Language;
use damier_output::printable;
use krilla::{metadata::Metadata, page::PageSettings};

use super::canvas::{Canvas, Fonts, TextStyle};
use crate::Error;

pub const MARGIN: f32 = 36.0;
/// The room for the title and the subtitle.
pub const HEADER: f32 = 46.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    fn size(self) -> [f32; 2] {
        match self {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        }
    }

    /// The width and height within the margins and below the header.
    pub(crate) fn body(self) -> [f32; 2] {
        let [width, height] = self.size();
        [width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEADER]
    }
}

pub struct Document<'a> {
    pages: krilla::Document,
    title: &'a str,
    pub fonts: &'a Fonts,
    pub paper: Paper,
}

impl<'a> Document<'a> {
    pub fn new(title: &'a str, language: Language, paper: Paper, fonts: &'a Fonts) -> Document<'a> {
        let mut pages = krilla::Document::new();
        let metadata = Metadata::new().title(printable(title).into_owned());
        pages.set_metadata(metadata.creator("damier".to_owned()).language(language.to_string()));
        Document { pages, title, fonts, paper }
    }

    pub fn page(
        &mut self,
        subtitle: &str,
        footer: &str,
        draw: impl FnOnce(&mut Canvas),
    ) -> Result<(), Error> {
        let ([width, height], [line, _]) = (self.paper.size(), self.paper.body());
        let settings = PageSettings::from_wh(width, height);
        let settings = settings.ok_or_else(|| Error::Pdf("the paper has no size".to_owned()))?;
        let mut page = self.pages.start_page_with(settings);
        let mut canvas = Canvas { surface: page.surface(), fonts: self.fonts };
        canvas.fitted_text([MARGIN, MARGIN + 10.0], TextStyle::bold(16.0), self.title, line);
        canvas.fitted_text([MARGIN, MARGIN + 28.0], TextStyle::muted(10.0), subtitle, line);
        canvas.text_centred_on([width / 2.0, height - 0.9 * MARGIN], TextStyle::muted(8.0), footer);
        draw(&mut canvas);
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, Error> {
        self.pages.finish().map_err(|error| Error::Pdf(format!("{error:?}")))
    }
}
