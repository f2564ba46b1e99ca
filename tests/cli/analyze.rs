//! The analyze commands.
