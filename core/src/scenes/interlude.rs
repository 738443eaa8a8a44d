//! The prologue and the rival as they are told, over an island or the deck.

use super::ashore::{CENTRE, Figure, draw_figure};
use super::{Foe, Next};
use crate::assets::art::sprites::island::{SHADOW, SKIPPER};
use crate::assets::art::sprites::rival::{BAREHEADED, SMUG};
use crate::assets::art::sprites::{chart, people};
use crate::assets::sound::effects;
use crate::assets::text::{prologue as words, rival};
use crate::gfx::{Frame, Look, Point, TILE};
use crate::rules::grid::Cell;
use crate::shell::Shell;
use crate::ui::{Dialog, Speaker, Step};
use crate::world::cue::{Cue, Sparrer};
use crate::world::island::Island;
use crate::world::prologue::Stage;
use crate::world::rival::{MEETINGS, Presence};
use crate::world::voyage::Voyage;
use crate::world::walker::{Pace, Walker};

type Lines = &'static [&'static str];

static HAILS: [Lines; MEETINGS as usize] = [
    &rival::HAIL_1,
    &rival::HAIL_2,
    &rival::HAIL_3,
    &rival::HAIL_4,
    &rival::HAIL_5,
];
static PARTINGS: [Lines; MEETINGS as usize] = [
    &rival::PARTING_1,
    &rival::PARTING_2,
    &rival::PARTING_3,
    &rival::PARTING_4,
    &rival::PARTING_5,
];

/// How far from the captain the rival stands, in pixels.
const NEAR: i32 = 24;
/// She comes from up to this many cells away, which is off the screen.
const FAR: usize = 8;
const STRIDE: i32 = 2;
/// Where another ship shows, off the bow.
const OFFING: Point = Point::new(196, 40);

impl Sparrer {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Skipper => words::SKIPPER,
            Self::Rival => rival::NAME,
        }
    }

    pub(super) fn figure(self) -> &'static Figure {
        match self {
            Self::Skipper => &people::FISHER,
            Self::Rival => &people::RIVAL,
        }
    }
}

pub(super) struct Interlude {
    cue: Cue,
    /// `None` once all is said.
    dialog: Option<Dialog>,
    lines: Lines,
    /// How far off the rival is, and how far she can go, in pixels. At sea she does not walk.
    distance: i32,
    room: i32,
}

/// A first line that depends on the voyage, if there is one, and then the rest.
fn script(shell: &Shell, voyage: &Voyage, cue: Cue) -> (Option<Dialog>, Lines) {
    let (prologue, met) = (voyage.prologue, usize::from(voyage.rival.met));
    let said = |line: &str| Some(Dialog::new(line));
    match cue {
        Cue::Challenge(Sparrer::Skipper) => (None, &words::WAGER),
        Cue::Challenge(Sparrer::Rival) => (None, HAILS[met]),
        Cue::Parting if voyage.rival.presence == Presence::Beaten => {
            (said(rival::BEATEN[met]), PARTINGS[met])
        }
        Cue::Parting => (said(rival::GLOATS[met]), PARTINGS[met]),
        Cue::Lesson(Stage::Fight) => (None, &words::FIGHT),
        Cue::Lesson(Stage::Tame) if prologue.knack.is_none() => (None, &words::TAME_ANY),
        Cue::Lesson(Stage::Tame) => (said(words::TAME[prologue.wording()]), &[]),
        Cue::Lesson(Stage::Chest) => {
            let (helper, knack) = (
                voyage.helper(shell.bestiary),
                words::KNACKS[prologue.wording()],
            );
            let name = helper.map(|helper| helper.name(shell.bestiary));
            (
                name.map(|name| Dialog::new(words::CHEST.with([&name, &knack]))),
                &[],
            )
        }
        Cue::Lesson(Stage::Sloop) => (None, &words::SLOOP),
        Cue::Lesson(Stage::Board) => (
            said(words::SETTLED[usize::from(prologue.beat_skipper)]),
            &words::HANDOVER,
        ),
        Cue::Lesson(Stage::Helm) => (None, &words::HELM),
        Cue::Lesson(Stage::Smuggler) => (None, &words::SMUGGLER),
        Cue::Lesson(Stage::Dock) => (None, &words::DOCK),
        Cue::Lesson(Stage::Route | Stage::Over) => {
            let names = (voyage.fork()).map(|ways| ways.map(|to| voyage.sea.isle(to).name));
            let fork = names.map(|[one, other]| Dialog::new(words::ROUTES.with([&one, &other])));
            (fork, &words::ONWARD)
        }
    }
}

impl Interlude {
    /// There is an `island` unless the captain is aboard.
    pub(super) fn new(
        shell: &mut Shell,
        voyage: &Voyage,
        island: Option<&Island>,
        cue: Cue,
    ) -> Self {
        let (dialog, lines) = script(shell, voyage, cue);
        let captain = voyage.roam.captain;
        let ahead = |cell: &Cell| Some(cell.beside(captain.facing));
        let clear = core::iter::successors(Some(captain.ahead()), ahead)
            .take(FAR)
            .take_while(|&cell| island.is_some_and(|it| it.footing(cell).cost().is_some()));
        let room = (clear.count() as i32 * TILE).max(NEAR);
        match cue {
            Cue::Lesson(Stage::Tame | Stage::Chest | Stage::Sloop | Stage::Dock) => {
                shell.audio.effect(&effects::CHEER)
            }
            Cue::Lesson(Stage::Smuggler) | Cue::Challenge(_) => shell.audio.effect(&effects::ALERT),
            _ => {}
        }
        let is_coming = cue == Cue::Challenge(Sparrer::Rival);
        let mut interlude = Self {
            cue,
            dialog,
            lines,
            distance: if is_coming { room } else { NEAR },
            room: if cue == Cue::Parting { room } else { NEAR },
        };
        if interlude.dialog.is_none() {
            interlude.read_on();
        }
        interlude
    }

    fn read_on(&mut self) {
        self.dialog = self.lines.split_off_first().map(Dialog::new);
    }

    /// Where the rival is walking to.
    fn goal(&self) -> i32 {
        if self.dialog.is_some() {
            NEAR
        } else {
            self.room
        }
    }

    pub(super) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Step<Next> {
        let (left, pace) = (
            self.goal() - self.distance,
            STRIDE * i32::from(shell.animation_pace()),
        );
        self.distance += left.clamp(-pace, pace);
        if left == 0 && self.dialog.as_mut().is_some_and(|it| it.update(shell)) {
            self.read_on();
        }
        if self.dialog.is_some() || self.distance != self.goal() {
            return Step::Stay;
        }
        match voyage.heed(self.cue) {
            Some(sparrer) => Step::Pick(Next::Battle(Foe::Sparrer(sparrer))),
            None => Step::Back,
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let is_rival = matches!(self.cue, Cue::Challenge(Sparrer::Rival) | Cue::Parting);
        if voyage.passage.is_none() && is_rival {
            self.draw_rival(frame, voyage);
        } else if is_rival || self.cue == Cue::Lesson(Stage::Smuggler) {
            let bob = Point::new(0, shell.phase(20, 2) as i32);
            frame.sprite_with(&chart::SHIP, OFFING + bob, Look::PLAIN.mirrored(true));
        }
        let Some(dialog) = self.dialog.as_ref().filter(|_| self.distance == NEAR) else {
            return frame.hints(&[]);
        };
        if dialog.text().starts_with('"') {
            // She hands the hat over with the first of her last lines.
            let has_relented = self.cue == Cue::Parting
                && voyage.rival.met == MEETINGS - 1
                && self.lines.len() < rival::PARTING_5.len();
            let (sparrer, picture) = match is_rival {
                true if has_relented => (Sparrer::Rival, &BAREHEADED),
                true => (Sparrer::Rival, &SMUG),
                false => (Sparrer::Skipper, &SKIPPER),
            };
            let name = sparrer.name();
            frame.speaker(Speaker { name, picture });
        }
        dialog.draw(frame, shell);
    }

    fn draw_rival(&self, frame: &mut Frame, voyage: &Voyage) {
        let (inland, goal) = (voyage.roam.captain.facing, self.goal());
        let (across, down) = inland.offset();
        let at = CENTRE + Point::new(across.into(), down.into()) * self.distance;
        let is_walking = self.distance != goal;
        let walker = Walker {
            cell: Cell::new((self.distance / TILE) as i8, 0),
            facing: if goal > NEAR {
                inland
            } else {
                inland.opposite()
            },
            heading: (0, 0),
            behind: Pace::from_num(self.distance % TILE * i32::from(is_walking)),
        };
        frame.sprite(&SHADOW, at + Point::new(2, 13));
        draw_figure(frame, &walker, &people::RIVAL, at, Look::PLAIN);
    }
}
