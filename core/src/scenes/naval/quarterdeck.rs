//! The buttons during the captain's turn.

use super::aiming::Aiming;
use super::choice::Choice;
use super::menu::Menu;
use super::order_form::OrderForm;
use super::report::Report;
use super::show::Show;
use super::view::{View, midships};
use super::{NavalScene, field, gauges};
use crate::Buttons;
use crate::assets::sound::effects;
use crate::assets::text::{fray, naval as words};
use crate::gfx::{Frame, Point, TILE};
use crate::rules::fray::{Side, Verb};
use crate::rules::movement::Ground;
use crate::rules::naval::{Action, Battle, Deed, Order};
use crate::scenes::field::{Command, Controls, Field, direction, draw_note};
use crate::shell::Shell;
use crate::ui::{Key, Question, Step};
use crate::world::voyage::Voyage;

/// For this long after a grave blow A does nothing, so that the warning is not pressed away unseen.
const ALARM_TICKS: u8 = 50;

enum Mode {
    /// Nothing is open.
    Free,
    /// The first plan, which has to be picked.
    Opening(Menu),
    Listing(Menu),
    Ordering,
    Aiming(Aiming),
    /// The shot is watched down, against the area that it was laid for.
    Firing(Aiming),
    Reading(Report),
    Striking(Question),
}

pub(super) struct Quarterdeck {
    mode: Mode,
    /// Whether the captain walks and works by the buttons, rather than leaving that to the plan.
    pub(super) is_in_person: bool,
    /// What can be worked from where the captain stands. It is found again after each action.
    at_hand: Option<Option<Menu>>,
    controls: Controls,
    form: OrderForm,
    /// Those of a first battle's lessons that are still to be read, one to a turn.
    lessons: &'static [&'static str],
    /// The captain's HP when last warned of it, and what is left of [`ALARM_TICKS`].
    warned_at: u8,
    alarm: u8,
}

impl Quarterdeck {
    pub(super) fn new(battle: &Battle, is_first_battle: bool) -> Self {
        Self {
            mode: Mode::Opening(Menu::plans(battle)),
            is_in_person: false,
            at_hand: None,
            controls: Controls::default(),
            form: OrderForm::new(),
            lessons: if is_first_battle {
                &words::LESSONS
            } else {
                &[]
            },
            warned_at: u8::MAX,
            alarm: 0,
        }
    }

    /// Closes whatever is open.
    pub(super) fn stand_down(&mut self) {
        self.mode = Mode::Free;
        self.controls.reset();
    }

    pub(super) fn is_teaching(&self) -> bool {
        !self.lessons.is_empty()
    }

    /// Raises the alarm for each new blow that leaves the captain badly hurt.
    fn watch_captain(&mut self, shell: &mut Shell, battle: &Battle) {
        let hp = battle.fray()[battle.captain(Side::Ours)].hp;
        self.alarm = self.alarm.saturating_sub(1);
        if hp < core::mem::replace(&mut self.warned_at, hp) && battle.is_captain_hurt() {
            shell.audio.effect(&effects::ALERT);
            self.alarm = ALARM_TICKS;
        }
    }

    pub(super) fn is_aiming(&self) -> bool {
        matches!(self.mode, Mode::Aiming(_) | Mode::Firing(_))
    }

    pub(super) fn report(&self) -> Option<Report> {
        match self.mode {
            Mode::Reading(report) => Some(report),
            _ => None,
        }
    }

    /// The marks that what is open takes, over those of a hint line and a note.
    pub(super) fn marks(&self) -> usize {
        match self.mode {
            Mode::Free if self.controls.is_free() => 0,
            Mode::Free | Mode::Aiming(_) | Mode::Firing(_) => 30,
            _ => 20,
        }
    }

    /// What the camera has to show for the sake of what is open.
    pub(super) fn focus(&self, show: &Show) -> Option<Point> {
        match self.mode {
            Mode::Aiming(aiming) | Mode::Firing(aiming) => Some(aiming.focus(show)),
            // Her ship shows above the plans.
            Mode::Opening(_) => Some(midships(&show.arena, Side::Theirs) + Point::new(0, 4 * TILE)),
            _ => self.controls.focus(),
        }
    }
}

impl NavalScene {
    /// A tick of the captain's turn.
    pub(super) fn command(&mut self, shell: &mut Shell, voyage: &mut Voyage) {
        let (deck, battle) = (&mut self.quarterdeck, &self.battle);
        self.show.linger();
        let step = match &mut deck.mode {
            Mode::Free => return self.stand_by(shell, voyage),
            Mode::Opening(menu) => match menu.update(shell, battle) {
                Step::Back => Step::Stay,
                step => step,
            },
            Mode::Listing(menu) => menu.update(shell, battle),
            Mode::Ordering => deck.form.update(shell, battle).map(Choice::Repeat),
            Mode::Aiming(aiming) => aiming.update(shell, battle).map(Choice::Work),
            Mode::Firing(_) => Step::Back,
            Mode::Reading(report) => {
                if report.update(shell) {
                    Step::Back
                } else {
                    Step::Stay
                }
            }
            Mode::Striking(question) => match question.update(shell) {
                None => Step::Stay,
                Some(false) => Step::Back,
                Some(true) => Step::Pick(Choice::Work(Deed::Strike)),
            },
        };
        match step {
            Step::Stay => {}
            Step::Back => deck.mode = Mode::Free,
            Step::Pick(choice) => self.choose(shell, voyage, choice),
        }
    }

    fn choose(&mut self, shell: &mut Shell, voyage: &mut Voyage, choice: Choice) {
        let deck = &mut self.quarterdeck;
        let was = core::mem::replace(&mut deck.mode, Mode::Free);
        match choice {
            Choice::Report => deck.mode = Mode::Reading(Report::default()),
            Choice::Order => deck.mode = Mode::Ordering,
            Choice::Replan => deck.mode = Mode::Listing(Menu::plans(&self.battle)),
            Choice::Gun(gun) => deck.mode = Mode::Aiming(Aiming::new(&self.battle, gun)),
            Choice::OnFoot => deck.controls.open(field(&self.battle, voyage), &[]),
            Choice::Repeat(order) => self.give(shell, order),
            Choice::Plan(plan) => {
                self.battle.adopt(plan, self.show.inbox());
                self.show.play(shell, &self.battle);
            }
            Choice::Work(Deed::Strike) if !matches!(was, Mode::Striking(_)) => {
                deck.mode = Mode::Striking(Question::grave(words::ASK_STRIKE));
            }
            Choice::Work(deed) => {
                if let (Mode::Aiming(aiming), Deed::Fire(..)) = (was, deed) {
                    deck.mode = Mode::Firing(aiming);
                }
                self.perform(shell, voyage, Action::Work(deed));
            }
        }
        if !matches!(self.quarterdeck.mode, Mode::Free) {
            self.show.shout.ticks = 0;
        }
    }

    fn give(&mut self, shell: &mut Shell, order: Order) {
        // The menus offer only what the rules allow.
        _ = self.battle.give(order, self.show.inbox());
        self.show.play(shell, &self.battle);
    }

    /// Returns whether it was done.
    fn perform(&mut self, shell: &mut Shell, voyage: &mut Voyage, action: Action) -> bool {
        self.quarterdeck.at_hand = None;
        let done = self
            .battle
            .perform(action, &mut voyage.dice, self.show.inbox());
        self.show.play(shell, &self.battle);
        done.is_ok()
    }

    /// A tick with none of the ship's menus open.
    fn stand_by(&mut self, shell: &mut Shell, voyage: &mut Voyage) {
        let (deck, battle) = (&mut self.quarterdeck, &mut self.battle);
        deck.watch_captain(shell, battle);
        if shell.pad.fresh != Buttons::NONE {
            self.show.stage.hush();
            self.show.shout.ticks *= u8::from(shell.pad.pressed(Buttons::A) && !deck.is_in_person);
        }
        if !deck.controls.is_free() {
            return self.walk(shell, voyage);
        }
        if shell.toggled(Buttons::X) {
            deck.mode = Mode::Listing(Menu::commands(battle));
        } else if deck.is_in_person {
            // Walking into a station opens it, as A does.
            let here = battle.fray()[battle.fray().actor()].spot.cell;
            let is_wall = |way| battle.arena().column(here.beside(way)).wall;
            let is_short = deck.controls.is_short(battle.fray());
            let reaches = shell.pad.pressed(Buttons::A) && !is_short
                || direction(shell.pad.fresh).is_some_and(is_wall);
            let at_hand = deck.at_hand.get_or_insert_with(|| Menu::stations(battle));
            if shell.cancelled() {
                deck.is_in_person = false;
                self.view.is_wide = !self.was_close;
            } else if let Some(menu) = at_hand.as_ref().filter(|_| reaches) {
                shell.audio.effect(&effects::MENU);
                deck.mode = Mode::Listing(menu.clone());
            } else {
                self.walk(shell, voyage);
            }
        } else if shell.toggled(Buttons::Y) {
            self.view.is_wide ^= true;
        } else if deck.alarm == 0 && shell.confirmed() {
            if !battle.is_captain_hurt() {
                deck.lessons.split_off_first();
            }
            deck.at_hand = None;
            battle.carry_on();
        } else if direction(shell.pad.fresh).is_some() {
            shell.audio.effect(&effects::MENU);
            (deck.is_in_person, self.view.is_wide) = (true, false);
        }
    }

    /// Leaves the buttons to the controls of any fight on foot.
    fn walk(&mut self, shell: &mut Shell, voyage: &mut Voyage) {
        self.view.is_wide = false;
        let fray = self.battle.fray();
        let is_unused = fray.ap() == fray[fray.actor()].full_ap();
        let (controls, stage) = (&mut self.quarterdeck.controls, &mut self.show.stage);
        match controls.update(
            shell,
            field(&self.battle, voyage),
            stage,
            &mut self.finder,
            &[],
        ) {
            // A turn that is left unused waits for the crew, or it would be back at once.
            Some(Command::Do(Verb::EndTurn)) if is_unused => {
                self.perform(shell, voyage, Action::Work(Deed::StandBy));
            }
            Some(Command::Do(verb)) => _ = self.perform(shell, voyage, Action::Common(verb)),
            Some(Command::Use(item, verb)) => {
                if self.perform(shell, voyage, Action::Common(verb)) {
                    // The menu offers only what is in the bag.
                    _ = voyage.bag.take(item, 1);
                }
            }
            Some(Command::Added(_)) | None => {}
        }
    }

    /// Draws what lies on the water and the decks for the player's sake.
    pub(super) fn draw_marks(&self, frame: &mut Frame, shell: &Shell, view: &View, field: Field) {
        let (deck, show, battle) = (&self.quarterdeck, &self.show, &self.battle);
        match deck.mode {
            Mode::Aiming(aiming) | Mode::Firing(aiming) => {
                aiming.draw_area(frame, view, show, battle)
            }
            _ if !view.is_wide => deck.controls.draw_marks(frame, shell, field, &show.stage),
            _ if self.is_captains_turn() => {
                // A shout, the plans and the order form would each cut into it.
                if show.shout.ticks == 0 && !matches!(deck.mode, Mode::Opening(_) | Mode::Ordering)
                {
                    show.draw_range(frame, view);
                }
                show.draw_bearings(frame, shell, view, battle);
            }
            _ => {}
        }
    }

    /// Draws whatever is open, and the hint line.
    pub(super) fn draw_commands(&self, frame: &mut Frame, shell: &Shell, field: Field) {
        let (deck, stage, battle) = (&self.quarterdeck, &self.show.stage, &self.battle);
        match &deck.mode {
            Mode::Opening(menu) => {
                gauges::draw_introduction(frame, battle);
                menu.draw(frame, battle, false);
            }
            Mode::Listing(menu) => menu.draw(frame, battle, true),
            Mode::Ordering => deck.form.draw(frame, battle),
            Mode::Aiming(aiming) => aiming.draw(frame, battle),
            Mode::Striking(question) => question.draw(frame, shell),
            _ if !deck.controls.is_free() => deck.controls.draw(frame, shell, field, stage),
            _ if deck.is_in_person
                && battle.fray()[battle.fray().actor()].commanded
                && stage.is_acting(battle.fray().actor()) =>
            {
                match &deck.at_hand {
                    _ if deck.controls.draw_shortfall(frame, field)
                        || stage.draw_caption(frame) => {}
                    Some(Some(menu)) => {
                        draw_note(frame, &words::AT_HAND.with([&menu.current(battle)]), None)
                    }
                    Some(None) => draw_note(frame, &words::WALK_TO_A_STATION, None),
                    None => {}
                }
                frame.hints(&[
                    (Key::A, fray::ACT),
                    (Key::B, words::DELEGATE),
                    (Key::X, words::ORDERS),
                    (Key::Y, fray::LOOK),
                ]);
            }
            _ if self.is_captains_turn() => {
                gauges::draw_counsel(frame, &self.show, battle, deck.lessons.first().copied());
                let hints = [
                    (Key::A, words::CARRY_ON),
                    (Key::X, words::ORDERS),
                    (Key::Y, words::VIEW),
                ];
                frame.hints(&hints[usize::from(deck.alarm > 0)..]);
            }
            _ => {
                stage.draw_caption(frame);
                frame.hints(&[(Key::B, fray::HURRY), (Key::Y, words::VIEW)]);
            }
        }
    }
}
