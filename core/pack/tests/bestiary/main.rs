//! The bestiary compiler, on the game's own tables, on a small untidy set and on the real ones.

mod faults;
mod first_release;
mod folders;
mod modding;
mod own;
mod pictures;
mod promises;
mod real;
mod rules;
mod scratch;
mod svg;
