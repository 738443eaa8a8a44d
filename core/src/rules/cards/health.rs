//! Damage and ailments, which are the same for both sides.

use super::card::Suit;
use super::event::{Cause, Event, GO_ON, Play, Side, Teller, Toss};

const RESISTED: u16 = 30;
const CONFUSION_DAMAGE: u16 = 20;

/// What a creature on the table can suffer from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ailment {
    /// It flips before it attacks, and on tails takes 20 instead.
    Confused,
    /// It neither attacks nor retreats, and flips between turns to wake.
    Asleep,
    /// It neither attacks nor retreats until its owner's next turn is over.
    Paralyzed,
    /// It takes 10 between turns.
    Poisoned,
    /// It takes 20 between turns.
    BadlyPoisoned,
}

impl Ailment {
    pub(crate) const ALL: [Self; 5] = [
        Self::Confused,
        Self::Asleep,
        Self::Paralyzed,
        Self::Poisoned,
        Self::BadlyPoisoned,
    ];

    fn is_poison(self) -> bool {
        self >= Self::Poisoned
    }
}

/// The types that a creature takes more and less from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Defences {
    pub(crate) weakness: Option<Suit>,
    pub(crate) resistance: Option<Suit>,
}

impl Defences {
    /// What a hit of a type comes to.
    #[inline(never)]
    pub(crate) fn against(self, suit: Option<Suit>, damage: u16) -> (u16, Cause) {
        match suit {
            Some(_) if suit == self.weakness => (2 * damage, Cause::Weakness),
            Some(_) if suit == self.resistance => {
                (damage.saturating_sub(RESISTED), Cause::Resisted)
            }
            _ => (damage, Cause::Hit),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Health {
    pub(crate) hp: u16,
    pub(crate) max_hp: u16,
    /// Confusion, sleep or paralysis, which replace each other.
    pub(crate) daze: Option<Ailment>,
    pub(crate) poison: Option<Ailment>,
}

impl Health {
    pub(crate) fn new(hp: u16) -> Self {
        Self {
            hp,
            max_hp: hp,
            ..Self::default()
        }
    }

    pub(crate) fn damage(self) -> u16 {
        self.max_hp - self.hp
    }

    pub(crate) fn is_ailing(self) -> bool {
        self.daze.is_some() || self.poison.is_some()
    }

    /// Whether it can neither attack nor retreat.
    pub(super) fn is_helpless(self) -> bool {
        matches!(self.daze, Some(Ailment::Asleep | Ailment::Paralyzed))
    }

    /// Whether it is a state that a creature in play can be in.
    pub(crate) fn is_sound(self) -> bool {
        self.hp <= self.max_hp
            && !self.daze.is_some_and(Ailment::is_poison)
            && self.poison.is_none_or(Ailment::is_poison)
    }

    pub(super) fn cure(&mut self) {
        (self.daze, self.poison) = (None, None);
    }

    /// Heals up to this much, and gives what it came to.
    pub(super) fn heal(&mut self, hp: u16) -> u16 {
        let healed = hp.min(self.damage());
        self.hp += healed;
        healed
    }

    #[inline(never)]
    pub(super) fn hurt(&mut self, side: Side, blow: (u16, Cause), teller: &mut Teller) -> Play {
        let ((damage, cause), hp_before) = (blow, self.hp);
        self.hp = hp_before.saturating_sub(damage);
        teller.tell(Event::Hurt {
            side,
            damage,
            hp_before,
            cause,
        })
    }

    /// A mild poison does not ease a bad one.
    #[inline(never)]
    pub(super) fn ail(&mut self, side: Side, ailment: Ailment, teller: &mut Teller) -> Play {
        if self.hp == 0 {
            return GO_ON;
        }
        if ailment.is_poison() {
            self.poison = self.poison.max(Some(ailment));
        } else {
            self.daze = Some(ailment);
        }
        teller.tell(Event::Ailed(side, ailment))
    }

    /// Whether it gets as far as attacking.
    #[inline(never)]
    pub(super) fn steadies(&mut self, side: Side, teller: &mut Teller) -> Play<bool> {
        if self.is_helpless() {
            teller.tell(Event::Fizzled(side))?;
        } else if self.daze == Some(Ailment::Confused) && !teller.flip(side, Toss::Confusion)? {
            self.hurt(side, (CONFUSION_DAMAGE, Cause::Confusion), teller)?;
        } else {
            return Play::Continue(true);
        }
        Play::Continue(false)
    }

    /// Poison and waking, for the creature of `side`, after a turn of the side that `moved`.
    #[inline(never)]
    pub(super) fn between_turns(&mut self, side: Side, moved: Side, teller: &mut Teller) -> Play {
        if let Some(poison) = self.poison {
            let damage = if poison == Ailment::Poisoned { 10 } else { 20 };
            self.hurt(side, (damage, Cause::Poison), teller)?;
        }
        let comes_round = match self.daze {
            _ if self.hp == 0 => false,
            Some(Ailment::Asleep) => teller.flip(side, Toss::Waking)?,
            Some(Ailment::Paralyzed) => side == moved,
            _ => false,
        };
        if comes_round {
            self.daze = None;
            teller.tell(Event::Woke(side))?;
        }
        GO_ON
    }
}
