//! The game played by its buttons, with a look behind the screen to find the way and to judge.

mod battles;
mod campaign;
mod cards;
mod companion;
mod delver;
mod dungeons;
mod fit;
mod formats;
pub(super) mod hand;
mod journal;
mod menus;
mod mortality;
mod naval;
mod newcomer;
mod pit;
mod prologue;
mod rival;
mod saves;
mod screens;
mod sea_fights;
mod seafarer;
