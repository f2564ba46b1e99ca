//! The Hub 2 protocol: [`serve`] lets a program drive this engine, and a [`Client`] drives another.
//!
//! ```
//! use damier_engine::hub::{Settings, serve};
//!
//! let mut answers = Vec::new();
//! serve(&b"init\nping\nquit\n"[..], &mut answers, Settings::default())?;
//! assert_eq!(answers, b"ready\npong\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod client;
mod level;
mod message;
mod notation;
mod process;
mod server;
mod settings;
mod thinking;

pub use client::{Client, ClientError, Fault, Launch, Reply};
pub use level::{Clock, Level};
pub use notation::position_text;
pub use server::serve;
pub use settings::Settings;
