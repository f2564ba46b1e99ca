//! From keys and clicks to what the user means.

use damier_board::Input;
use damier_puzzles::training::session::MovePicker;
use damier_report::panel::{Clicks, Panel};
use ratatui::{
    crossterm::event::{
        Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    },
    layout::Position as Point,
};

use super::page::{Target, Targets};

/// Room for a comment, or the FEN of a full board.
const LONGEST_INPUT: usize = 1_000;

/// A line or a move that is not complete yet.
#[derive(Default)]
pub struct Entry {
    pub typed: String,
    pub picker: MovePicker,
}

impl Entry {
    /// The input, if this event completes one.
    pub fn take(&mut self, event: &Event, panel: &Panel, targets: &Targets) -> Option<Input> {
        let input = match (key_press(event), event) {
            (Some(key), _) => self.on_key(key, panel),
            (_, Event::Mouse(mouse)) => self.on_mouse(mouse, panel, targets),
            _ => None,
        };
        input.inspect(|_| *self = Entry::default())
    }

    fn on_key(&mut self, key: KeyEvent, panel: &Panel) -> Option<Input> {
        let shortcut = match key.code {
            KeyCode::Char('?') => Some("?"),
            KeyCode::Left => Some("<"),
            KeyCode::Right => Some(">"),
            KeyCode::Home => Some("<<"),
            KeyCode::End => Some(">>"),
            _ => None,
        };
        let has_button = |keys: &&str| panel.buttons.iter().any(|button| button.key == &keys[..1]);
        if let Some(keys) = shortcut.filter(has_button).filter(|_| self.typed.is_empty()) {
            return Some(Input::Typed(keys.to_owned()));
        }
        // AltGr arrives as Control and Alt together, and only types a character.
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c' | 'd'), true) => return Some(Input::Quit),
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                return Some(Input::Typed(std::mem::take(&mut self.typed)));
            }
            (KeyCode::Esc, _) | (KeyCode::Char('u'), true) => *self = Entry::default(),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(self.typed.pop()),
            (KeyCode::Char(c), false) if !c.is_control() && self.typed.len() < LONGEST_INPUT => {
                self.typed.push(c)
            }
            _ => {}
        }
        None
    }

    fn on_mouse(&mut self, mouse: &MouseEvent, panel: &Panel, targets: &Targets) -> Option<Input> {
        use MouseEventKind::{Down, Up};
        let position = &panel.diagram.position;
        match (mouse.kind, targets.at(Point::new(mouse.column, mouse.row))?, panel.clicks) {
            (Down(MouseButton::Left), Target::Button(key), _) => Some(Input::Typed(key.to_owned())),
            (Down(MouseButton::Left), Target::Square(square), Clicks::Square) => {
                Some(Input::Click(square))
            }
            (Down(MouseButton::Left), Target::Square(square), Clicks::Move) => {
                self.picker.press(position, square).map(Input::Move)
            }
            (Up(MouseButton::Left), Target::Square(square), Clicks::Move) => {
                self.picker.release(position, square).map(Input::Move)
            }
            _ => None,
        }
    }
}

/// Windows also reports keys that are let go.
pub fn key_press(event: &Event) -> Option<KeyEvent> {
    event.as_key_event().filter(|key| key.kind != KeyEventKind::Release)
}
