//! The archive commands.
