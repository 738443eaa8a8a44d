//! What is known of the two creatures that are fighting.

use core::fmt;

use brinebound_tables::bestiary::Stat;

use super::Fight;
use crate::RuleSet;
use crate::assets::text::{battle as text, common, menus, terms};
use crate::gfx::{Frame, LINE_HEIGHT, Pen};
use crate::rules::battle::Side;
use crate::scenes::menus::summary;
use crate::shell::Shell;
use crate::ui::{BODY, Emblem, Key, PANEL, QUIET};
use crate::world::voyage::Voyage;

pub(super) fn draw(frame: &mut Frame, shell: &Shell, voyage: &Voyage, fight: &Fight) {
    let bestiary = shell.bestiary;
    frame.page(Emblem::Fight, text::INTEL_TITLE);
    for (index, side) in [Side::Foe, Side::Player].into_iter().enumerate() {
        let team = &fight.battle[side];
        let creature = &fight.members(voyage, side)[team.active_slot()];
        let species = &bestiary[creature.species];
        let panel = BODY.part(0, 102 * index as i32, BODY.width, 100);
        frame.plate(panel, PANEL);
        frame.creature_icon(panel.at(6, 5), bestiary, creature);
        let pen = Pen::new(panel.at(7, 4), panel.width - 14);
        let level = frame.write(pen.right(), terms::LEVEL.with([&creature.level]));
        frame.write(
            pen.indent(28).short_by(level + 4),
            super::narration::subject(bestiary, side, creature),
        );
        summary::draw_types(frame, pen.indent(28).down(LINE_HEIGHT), bestiary, species);
        let pen = pen.down(2 * LINE_HEIGHT);
        if voyage.rules() == RuleSet::Classic {
            frame.paragraph(pen.down(4).ink(QUIET), 4, species.lore);
            continue;
        }
        let ability = &bestiary[species.ability];
        frame.paragraph(
            pen.ink(QUIET),
            3,
            menus::ABILITY_IN_FULL.with([&ability.name, &ability.about]),
        );
        let mut changed = Stat::ALL
            .into_iter()
            .filter(|&stat| team.stage(stat) != 0)
            .peekable();
        let has_stages = changed.peek().is_some();
        let stages = fmt::from_fn(|f| {
            changed.clone().try_for_each(|stat| {
                write!(
                    f,
                    "{}{:+} ",
                    terms::SHORT_STATS[stat as usize],
                    team.stage(stat)
                )
            })?;
            match (team.is_confused(), has_stages) {
                (true, _) => f.write_str(text::IS_CONFUSED),
                (false, false) => f.write_str(text::NO_STAGES),
                (false, true) => Ok(()),
            }
        });
        frame.paragraph(pen.down(3 * LINE_HEIGHT - 2), 2, stages);
    }
    frame.hints(&[(Key::B, common::BACK)]);
}
