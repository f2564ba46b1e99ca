//! The flags of every command that runs the engine.
