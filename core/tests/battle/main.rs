//! Creature battles as a whole: reference figures, endurance and balance.

mod balance;
mod damage;
mod endurance;
