//! Lines and columns, which are worked out only when a finding needs them.

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// The start of a file.
    pub const START: Place = Place { line: 1, column: 1 };

    /// The place after text that starts here.
    pub(crate) fn after(self, text: &str) -> Place {
        let Some(last) = memchr::memrchr(b'\n', text.as_bytes()) else {
            return Place { column: self.column.saturating_add(text.chars().count()), ..self };
        };
        let line = self.line.saturating_add(memchr::memchr_iter(b'\n', text.as_bytes()).count());
        Place { line, column: text[last..].chars().count() }
    }
}

/// Finds the places of offsets in a text. It is quickest when they ascend.
#[derive(Clone, Debug)]
pub struct Locator<'a> {
    text: &'a str,
    start: Place,
    last: (usize, Place),
}

impl<'a> Locator<'a> {
    /// For a text that starts at a place in its file.
    pub fn new(text: &'a str, start: Place) -> Locator<'a> {
        Locator { text, start, last: (0, start) }
    }

    /// The place of a byte offset.
    pub fn place(&mut self, offset: usize) -> Place {
        let offset = self.text.floor_char_boundary(offset);
        let (from, place) = if offset >= self.last.0 { self.last } else { (0, self.start) };
        self.last = (offset, place.after(&self.text[from..offset]));
        self.last.1
    }
}
