//! Building, probing and damaging real tables.

mod building;
mod damage;
mod figures;
mod probing;
mod support;
