//! A game in progress: turning buttons into actions.

mod aiming;
mod coach;
mod focus;
mod orders;
mod replay;
mod view;

use brinebound_tables::bestiary::Bestiary;

use self::coach::Coach;
use self::focus::{Focus, Thing};
use self::orders::Order;
use self::replay::Replay;
use super::charts::Leaflet;
use super::list::CardList;
use super::show::Show;
use crate::Buttons;
use crate::assets::sound::effects;
use crate::assets::text::cards as words;
use crate::rules::cards::Outcome;
use crate::rules::cards::card::Card;
use crate::rules::cards::crew::Quarry;
use crate::rules::cards::deck::Cards;
use crate::rules::cards::duel::{Action, Aim, Duel, LOSSES, Need, Place, Refusal, Spot};
use crate::rules::dice::SeededDice;
use crate::shell::Shell;
use crate::ui::{Cursor, Dialog, Popup, Question, Step};
use crate::world::parlour::Sitting;

/// Why the player gets up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    SteppedAway,
    GameOver,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extra {
    Hint,
    Tables,
    StepAway,
    Concede,
}

enum Mode {
    Browsing,
    /// Picking the creature that a card is played on, or with no card, the one to retreat to.
    Aiming(Option<Card>, Spot),
    Searching(Card, Quarry, CardList),
    Discards(CardList),
    Orders(Cursor),
    Extras(Popup<Extra>),
    Conceding(Question),
    Closeup(Card),
    Tables(Leaflet),
    Coaching(Dialog),
    Showing(Replay),
    /// The last action has been shown, and what comes next is yet to be worked out.
    Settling,
}

pub(super) struct Table {
    mode: Mode,
    focus: Focus,
    show: Show,
    coach: Coach,
    /// A refusal or a hint, which stands in the caption until the next press.
    remark: Option<&'static str>,
    /// What was last advised, so that its aim is the first to be offered.
    advice: Option<Action>,
    has_conceded: bool,
}

/// The names that a search may find.
fn finds(bestiary: &Bestiary, duel: &Duel, quarry: Quarry) -> Cards {
    let mut names = duel.names(quarry.place());
    names.retain(|&card| quarry.includes(bestiary, card));
    names
}

impl Table {
    pub(super) fn new() -> Self {
        Self {
            mode: Mode::Settling,
            focus: Focus::default(),
            show: Show::default(),
            coach: Coach::default(),
            remark: None,
            advice: None,
            has_conceded: false,
        }
    }

    /// How a game that is over ended, and why.
    pub(super) fn ending(&self, duel: &Duel) -> &'static str {
        match duel.outcome() {
            Some(Outcome::Won) => words::WON,
            Some(Outcome::Drawn) => words::DRAWN,
            _ if duel.losses >= LOSSES => words::LOST_SIX,
            _ if duel.losses > 0 && duel.active().is_none() && !duel.has_bench() => words::LOST_ALL,
            _ if duel.count(Place::Deck) == 0 && !self.has_conceded => words::LOST_DECK,
            _ => words::CONCEDED,
        }
    }

    pub(super) fn update(
        &mut self,
        shell: &mut Shell,
        sitting: &mut Sitting,
        dice: &mut SeededDice,
    ) -> Option<Exit> {
        let (bestiary, duel) = (shell.bestiary, &sitting.duel);
        if shell.pad.fresh != Buttons::NONE && !matches!(self.mode, Mode::Coaching(_)) {
            self.remark = None;
        }
        let action = match &mut self.mode {
            Mode::Settling => None,
            Mode::Showing(_) => self.play_on(shell),
            Mode::Browsing => self.browse(shell, duel),
            &mut Mode::Aiming(card, spot) => self.aim(shell, duel, card, spot),
            Mode::Orders(cursor) => match orders::update(cursor, shell, duel) {
                Step::Stay => None,
                Step::Back => self.go(Mode::Browsing),
                Step::Pick(Order::Act(action)) => Some(action),
                Step::Pick(Order::Retreat) => self.start_aiming(shell, duel, None),
                Step::Pick(Order::More) => self.open_extras(),
            },
            Mode::Searching(card, quarry, list) => match list.update(shell) {
                Step::Stay => None,
                Step::Back => self.go(Mode::Browsing),
                Step::Pick(index) => Some(Action::Play(
                    *card,
                    Aim::Find(finds(bestiary, duel, *quarry)[index]),
                )),
            },
            Mode::Extras(popup) => match popup.update(shell) {
                Step::Stay => None,
                Step::Back => self.go(Mode::Browsing),
                Step::Pick(Extra::StepAway) => return Some(Exit::SteppedAway),
                Step::Pick(Extra::Hint) => self.hint(bestiary, duel),
                Step::Pick(Extra::Tables) => self.open_tables(duel),
                Step::Pick(Extra::Concede) => {
                    self.go(Mode::Conceding(Question::grave(words::ASK_CONCEDE)))
                }
            },
            Mode::Conceding(question) => match question.update(shell)? {
                true => {
                    self.has_conceded = true;
                    Some(Action::Concede)
                }
                false => self.go(Mode::Browsing),
            },
            Mode::Coaching(dialog) => dialog.update(shell).then(|| self.go(Mode::Settling))?,
            Mode::Discards(list) => {
                (list.update(shell) == Step::Back).then(|| self.go(Mode::Browsing))?
            }
            Mode::Tables(leaflet) => leaflet.update(shell).then(|| self.go(Mode::Browsing))?,
            Mode::Closeup(_) => shell
                .toggled(Buttons::A | Buttons::B | Buttons::Y)
                .then(|| self.go(Mode::Browsing))?,
        };
        // This is done in the same tick, so that no frame shows a table with no caption.
        let action = match self.mode {
            Mode::Settling if duel.outcome().is_some() => return Some(Exit::GameOver),
            Mode::Settling => self.settle(bestiary, sitting),
            _ => action,
        };
        self.act(shell, sitting, dice, action?);
        None
    }

    /// Changes the mode, which is no action.
    #[inline(never)]
    fn go(&mut self, mode: Mode) -> Option<Action> {
        self.mode = mode;
        None
    }

    fn refuse(&mut self, shell: &mut Shell, refusal: Refusal) -> Option<Action> {
        shell.audio.effect(&effects::REFUSE);
        self.remark = Some(words::REFUSALS[refusal as usize]);
        None
    }

    fn browse(&mut self, shell: &mut Shell, duel: &Duel) -> Option<Action> {
        self.focus.steer(shell, duel);
        let thing = self.focus.thing(duel);
        if shell.toggled(Buttons::X) {
            return self.open_orders(shell.bestiary, duel);
        }
        let inspects = shell.pad.pressed(Buttons::Y);
        if !inspects && !shell.pad.pressed(Buttons::A) {
            return None;
        }
        shell.audio.effect(&effects::CONFIRM);
        match thing? {
            Thing::Foe => self.open_tables(duel),
            Thing::Pile => self.go(Mode::Discards(CardList::new(
                duel.names(Place::Discards).len(),
            ))),
            Thing::Card(card) if inspects => self.go(Mode::Closeup(card)),
            Thing::Card(card) => self.pick_up(shell, duel, card),
            Thing::Spot(spot) => match duel.fighter(spot)? {
                fighter if inspects => self.go(Mode::Closeup(Card::Creature(fighter.face.species))),
                _ if duel.active().is_none() => Some(Action::Promote(spot)),
                _ if spot == Spot::ACTIVE => self.open_orders(shell.bestiary, duel),
                _ => {
                    self.advice = Some(Action::Retreat(spot));
                    self.open_orders(shell.bestiary, duel)
                }
            },
        }
    }

    fn open_orders(&mut self, bestiary: &Bestiary, duel: &Duel) -> Option<Action> {
        match duel.active() {
            Some(_) => self.go(Mode::Orders(orders::open(bestiary, duel, self.advice))),
            None => self.open_extras(),
        }
    }

    fn open_extras(&mut self) -> Option<Action> {
        self.go(Mode::Extras(Popup::new([
            (Extra::Hint, words::HINT),
            (Extra::Tables, words::TABLES),
            (Extra::StepAway, words::STEP_AWAY),
            (Extra::Concede, words::CONCEDE),
        ])))
    }

    fn open_tables(&mut self, duel: &Duel) -> Option<Action> {
        self.go(Mode::Tables(Leaflet::at_table(duel.automaton.table)))
    }

    fn pick_up(&mut self, shell: &mut Shell, duel: &Duel, card: Card) -> Option<Action> {
        if let Err(refusal) = duel.check_playable(shell.bestiary, card) {
            return self.refuse(shell, refusal);
        }
        match card.needs(shell.bestiary) {
            Need::Nothing => Some(Action::Play(card, Aim::Nothing)),
            Need::Spot => self.start_aiming(shell, duel, Some(card)),
            Need::Search(quarry) => {
                let names = finds(shell.bestiary, duel, quarry);
                let is_advised = |&find| self.advice == Some(Action::Play(card, Aim::Find(find)));
                let mut list = CardList::new(names.len());
                list.point_at(names.iter().position(is_advised).unwrap_or(0));
                self.go(Mode::Searching(card, quarry, list))
            }
        }
    }
}
