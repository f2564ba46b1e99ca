//! The Hub 2 protocol.
