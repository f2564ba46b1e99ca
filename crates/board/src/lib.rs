//! At the board: a [`Study`] of a game or a position, and a [`Play`] against the engine.
//!
//! Both talk to the user through a [`Console`], so they run the same on a screen, on lines of text
//! and in a test.
//!
//! ```
//! use damier_board::{Console, Desk, Input, Study};
//! use damier_engine::Engine;
//! use damier_report::panel::Panel;
//! use damier_rules::{Position, Variant};
//!
//! /// A user who types one move, and leaves.
//! struct Brief(Option<&'static str>);
//!
//! impl Console for Brief {
//!     fn read(&mut self, _: &Panel) -> std::io::Result<Option<Input>> {
//!         Ok(Some(self.0.take().map_or(Input::Quit, |text| Input::Typed(text.to_owned()))))
//!     }
//! }
//!
//! let game = damier_pdn::Game::new(Position::start(Variant::International));
//! let mut console = Brief(Some("32-28"));
//! let mut desk = Desk::new(&mut console, Default::default());
//! let games = Study::new(game, Engine::new(Variant::International)).run(&mut desk)?;
//! assert!(games[0].to_string().contains("1. 32-28"));
//! # Ok::<(), damier_board::Error>(())
//! ```

mod console;
mod desk;
mod error;
mod play;
mod saver;
mod study;

pub use console::{Console, Input};
pub use desk::Desk;
pub use error::Error;
pub use play::Play;
pub use saver::Saver;
pub use study::Study;
