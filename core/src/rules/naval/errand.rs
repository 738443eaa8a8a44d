//! How a pirate goes about a task: where to stand, and which deed to do there.

use super::deed::around;
use super::muster::is_hurt;
use super::{Action, Battle, Command, Crossing, Deed, Events, Fitting, Load, Part, Target, Task};
use crate::rules::fray::{Intent, Side, Unit, Verb};
use crate::rules::grid::Cell;
use crate::rules::movement::{Ap, Finder, Ground};

/// Whoever ends a turn with this much AP found nothing to do with it.
const IDLE_AP: Ap = 3;
/// A badly hurt captain leaves any work for an enemy who is this near.
const TOO_NEAR: u16 = 3;

impl Battle {
    /// Where a side's task is done, if it has one place.
    pub(super) fn place_of(&self, side: Side, task: Task) -> Option<Cell> {
        match task {
            Task::Gun(gun, _) => Some(self.arena.site(side, Part::Gun(gun))),
            Task::Swing(mast) => Some(self.arena.site(side, Part::Mast(mast))),
            Task::Work(deed) => self.workplace(side, deed),
            Task::Douse(cell) => Some(cell),
            Task::Cross(Crossing::Plank) => {
                Some(self.arena.rail(side, self.arena.planks().next()?))
            }
            Task::Cross(_) | Task::Fight | Task::None => None,
        }
    }

    /// Of some cells, the one that the actor would most readily stand in.
    #[inline(never)]
    fn handiest(&self, cells: &mut dyn Iterator<Item = Cell>) -> Option<Cell> {
        let here = self.actor().spot.cell;
        let open = cells.filter_map(|cell| Some((cell, self.arena.tile(cell)?.fitting)));
        let free = open.filter(|&(cell, fitting)| !fitting.is_solid() && self.fray.is_free(cell));
        let best = free.min_by_key(|&(cell, fitting)| {
            let is_exposed = fitting == Fitting::Gunwale && cell != here;
            cell.distance(here)
                + 3 * u16::from(is_exposed)
                + 20 * u16::from(self.arena.is_burning(cell))
        });
        best.map(|(cell, _)| cell)
    }

    /// The handiest cell of a ship's rail, among the columns that will do.
    fn on_rail(&self, ship: Side, will_do: &dyn Fn(i8) -> bool) -> Option<Cell> {
        let stern = self.arena.origin(ship).x;
        let columns = stern..stern + self.arena.vessel(ship).class().length();
        let rail = columns.map(|x| self.arena.rail(ship, x));
        self.handiest(&mut rail.filter(|&cell| self.arena.is_rail(cell) && will_do(cell.x)))
    }

    /// Where the actor's task takes them. With no post, they go for the enemy.
    pub(super) fn find_post(&self) -> Option<Cell> {
        let (actor, task) = (self.actor(), self.hand().task);
        let (side, here) = (actor.side, actor.spot.cell);
        let post = match (task, self.arena.aboard(here)) {
            (Task::Fight, _) => return None,
            (Task::Cross(Crossing::Plank), _) => {
                let mut planks = self.arena.planks();
                let x = planks
                    .find(|&x| x == here.x)
                    .or(self.arena.planks().next())?;
                return self.foothold(side.other(), x, 1);
            }
            (_, None) => {
                let is_boarding = self.tactics(side).boards
                    || side == Side::Ours
                        && self
                            .orders()
                            .any(|order| order.target.command() == Command::Board);
                self.on_rail(if is_boarding { side.other() } else { side }, &|_| true)
            }
            (Task::Cross(Crossing::Jump), Some(ship)) => {
                self.on_rail(ship, &|x| self.foothold(ship.other(), x, 0).is_some())
            }
            (Task::Cross(_), Some(ship)) => self.on_rail(ship, &|_| true),
            (Task::Work(Deed::LayPlank), _) => self.on_rail(side, &|x| self.takes_plank(x)),
            _ => self.handiest(&mut around(self.place_of(side, task).unwrap_or(here))),
        };
        post.or(Some(here))
    }

    /// Whether the actor's gun points at the very thing that it is to hit, if that is small.
    fn is_lined_up(&self, gun: u8, target: Target) -> bool {
        let side = self.actor().side;
        let (her, x) = (
            self.arena.vessel(side.other()),
            self.arena.site(side, Part::Gun(gun)).x,
        );
        target != Target::Guns
            || her.class().parts().any(|part| {
                matches!(part, Part::Gun(_))
                    && her.fabric.works(part)
                    && self.arena.site(side.other(), part).x.abs_diff(x) <= 1
            })
    }

    /// What the actor does once at their post.
    fn deed_at_post(&self) -> Deed {
        let side = self.actor().side;
        match self.hand().task {
            Task::Gun(gun, target) => match self.arena.vessel(side).gun(gun) {
                Load::Ready(shot)
                    if self.bears(side, gun, shot) && self.is_lined_up(gun, target) =>
                {
                    Deed::Fire(gun, self.best_lay(gun))
                }
                Load::Ready(shot) if shot == target.shot() => Deed::StandBy,
                _ => Deed::Load(gun, target.shot()),
            },
            Task::Work(deed) => deed,
            Task::Douse(_) => Deed::Douse,
            Task::Cross(way) => Deed::Board(way),
            Task::Swing(_) => Deed::Board(Crossing::Swing),
            Task::Fight | Task::None => Deed::StandBy,
        }
    }

    /// Whether our captain is too badly hurt for the plan to send into a fight.
    pub(crate) fn is_captain_hurt(&self) -> bool {
        is_hurt(&self.fray[self.captain(Side::Ours)])
    }

    /// Whether anyone is left to fight in our captain's place.
    pub(crate) fn has_defenders(&self) -> bool {
        self.fray.of(Side::Ours).nth(1).is_some()
    }

    /// Whether the actor is our captain, and should leave the fighting to others: the battle would
    /// end with one more blow or two. An order to fight is obeyed all the same.
    fn should_hang_back(&self) -> bool {
        let (actor, hand) = (self.actor(), self.hand());
        let is_near = |enemy: &Unit| enemy.spot.cell.distance(actor.spot.cell) <= TOO_NEAR;
        actor.commanded
            && is_hurt(actor)
            && self.has_defenders()
            && match hand.task {
                Task::Fight => hand.order.is_none(),
                Task::Work(Deed::Hail) | Task::Cross(_) | Task::Swing(_) => false,
                _ => self.fray.of(Side::Theirs).any(|(_, enemy)| is_near(enemy)),
            }
    }

    /// Thinks for a moment about the actor's next action.
    pub(super) fn think(&mut self, finder: &mut Finder, events: &mut Events) -> Option<Action> {
        if self.should_hang_back() {
            self.mind.hang_back(&self.fray, finder);
            self.post = self.post.or(Some(self.actor().spot.cell));
        }
        let intent = (self.mind).think(
            &mut self.fray,
            &self.arena,
            self.post,
            finder,
            events.fray(),
        )?;
        let has_rested = self.fray.ap() == self.actor().full_ap();
        let is_dry = self.arena.column(self.actor().spot.cell).liquid == 0;
        Some(match intent {
            Intent::Work => match self.deed_at_post() {
                deed if self.check(deed).is_ok() && (has_rested || deed != Deed::StandBy) => {
                    Action::Work(deed)
                }
                _ if has_rested => Action::Work(Deed::StandBy),
                _ => Action::Common(Verb::EndTurn),
            },
            // Ending a turn that came to little would only bring the next at once.
            Intent::Do(Verb::EndTurn) if self.fray.ap() >= IDLE_AP && is_dry => {
                Action::Work(Deed::StandBy)
            }
            Intent::Do(verb) => Action::Common(verb),
        })
    }
}
