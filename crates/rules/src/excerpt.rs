//! Quoting a user's text.

const LENGTH: usize = 40;

/// Enough of a user's text to recognise it in a message, on one line.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let mut shown: String = characters.by_ref().take(LENGTH).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}
