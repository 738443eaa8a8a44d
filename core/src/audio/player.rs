//! Choosing what is heard.

use brinebound_tables::sound::Tune;

use super::playback::Playback;
use super::sound::Sound;

/// Plays one piece of music, with one effect over it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    music: Option<Playback>,
    /// Heard in place of the music, which waits for it.
    fanfare: Option<Playback>,
    effect: Option<Playback>,
    /// Counts frames since the effect began.
    effect_age: u8,
}

impl Player {
    pub(crate) const fn new() -> Self {
        Self {
            music: None,
            fanfare: None,
            effect: None,
            effect_age: 0,
        }
    }

    /// Changes the music. Asking for the tune that is playing changes nothing.
    pub(crate) fn play(&mut self, tune: Option<&'static Tune>) {
        match (&self.music, tune) {
            (Some(music), Some(tune)) if music.is_of(tune) => {}
            _ => self.music = tune.and_then(Playback::new),
        }
    }

    /// Plays an effect once, in place of the last. Only a fanfare cuts a fanfare short.
    #[inline(never)]
    pub(crate) fn effect(&mut self, tune: &'static Tune) {
        if tune.is_fanfare {
            (self.fanfare, self.effect) = (Playback::new(tune), None);
        } else {
            (self.effect, self.effect_age) = (Playback::new(tune), 0);
        }
    }

    /// Moves on by a sixtieth of a second.
    pub(crate) fn tick(&mut self) {
        self.effect.take_if(|effect| !effect.advance(false));
        self.effect_age = self.effect_age.wrapping_add(1);
        self.fanfare.take_if(|fanfare| !fanfare.advance(false));
        if self.fanfare.is_none() {
            self.music.take_if(|music| !music.advance(true));
        }
    }

    /// What is heard during this frame.
    pub(crate) fn sound(&self, volume_percent: u8) -> Sound {
        let volume = volume_percent.min(100);
        let mut sound = Sound::default();
        if volume == 0 {
            return sound;
        }
        if let Some(music) = self.fanfare.as_ref().or(self.music.as_ref()) {
            sound.music = core::array::from_fn(|number| music.voice(number, volume));
        }
        if let Some(effect) = &self.effect {
            sound.effect = Some(effect.voice(0, volume));
            sound.effect_age = self.effect_age;
        }
        sound
    }
}
