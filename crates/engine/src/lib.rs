//! A draughts engine: search, learned evaluation, game review and the Hub protocol.
