//! Taking the terminal over, and giving it back however the program ends.

use std::io;

use ratatui::{
    DefaultTerminal, Frame,
    crossterm::{cursor, event, execute},
};

use crate::{interrupt::OnInterrupt, output::stdout};

pub struct FullScreen {
    terminal: DefaultTerminal,
    pub colour: bool,
    _on_interrupt: OnInterrupt,
}

impl FullScreen {
    pub fn enter() -> io::Result<FullScreen> {
        let _on_interrupt = OnInterrupt::new(restore);
        let with_mouse =
            |terminal| execute!(io::stdout(), event::EnableMouseCapture).map(|()| terminal);
        let terminal = ratatui::try_init().and_then(with_mouse).map_err(|error| {
            restore();
            io::Error::other(format!("cannot take over the terminal; try --plain: {error}"))
        })?;
        Ok(FullScreen { terminal, colour: stdout().colour(), _on_interrupt })
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    let _ = execute!(io::stdout(), event::DisableMouseCapture, cursor::Show);
    let _ = ratatui::try_restore();
}
