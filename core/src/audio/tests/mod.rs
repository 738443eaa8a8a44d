mod player;
mod synth;

use brinebound_tables::sound::Tune;

use super::{Player, Sound};

/// What is heard from the next frame on.
fn listen(player: &mut Player) -> impl Iterator<Item = Sound> {
    core::iter::repeat_with(|| {
        player.tick();
        player.sound(100)
    })
}

fn playing(tune: &'static Tune) -> Player {
    let mut player = Player::new();
    player.play(Some(tune));
    player
}
