//! Turning a [`Sound`] into samples.
//!
//! Each wave is a sum of a few sines, so nothing aliases and nothing is offset from zero. Phases
//! run on across frames and loudness glides, so nothing clicks.

use brinebound_tables::sound::{VOICES, Wave};

use super::sound::Sound;
use super::voice::Voice;

/// The greatest sample that lead, harmony, bass and drums may each reach.
const MUSIC_PEAKS: [i32; VOICES] = [7000, 4200, 5200, 4200];
const EFFECT_PEAK: i32 = 12_000;
const _: () = {
    let [lead, harmony, bass, drums] = MUSIC_PEAKS;
    assert!(lead + harmony + bass + drums + EFFECT_PEAK < i16::MAX as i32);
};

const HARMONICS: usize = 10;
/// Harmonics above this many hertz are left out: they only make a high note shrill.
const BRIGHTEST: u32 = 9000;
/// Noise picks this many random heights in the time of one cycle of its key.
const NOISE_POINTS: u32 = 6;
/// A change of loudness is two-thirds done in one part in this many of a second.
const GLIDE_RATE: u32 = 400;
/// Amplitudes carry this many bits below a sample's least, so that a glide reaches its end.
const FINE_BITS: u32 = 12;

/// The strength of each harmonic in thousandths, such that no wave's peak passes a thousand.
const fn harmonics(wave: Wave) -> [i32; HARMONICS] {
    match wave {
        Wave::Sine => [1000, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        Wave::Triangle => [830, 70, -110, 0, 36, 0, -14, 0, 0, 0],
        Wave::Square => [940, 0, 290, 0, 150, 0, 80, 0, 40, 0],
        Wave::Pulse => [600, 400, 175, 0, 85, 85, 45, 0, 20, 15],
        Wave::Saw => [590, 285, 180, 125, 90, 65, 45, 30, 20, 10],
        Wave::Noise => [0; HARMONICS],
    }
}

/// Plays every voice of a [`Sound`] as mono samples.
#[derive(Clone, Debug)]
pub struct Synth {
    clock: Clock,
    music: [Oscillator; VOICES],
    effect: Oscillator,
}

/// What depends on the sample rate.
#[derive(Clone, Copy, Debug)]
struct Clock {
    /// How far a 1 Hz wave turns in a sample, where 2³² is a whole turn.
    turn_per_hertz: u32,
    /// The highest harmonic to play, in hertz.
    ceiling: u32,
    glide_samples: i32,
}

impl Synth {
    /// A silent synthesiser. The rate is in hertz, and is kept between 8,000 and 384,000.
    #[must_use]
    pub fn new(sample_rate: u32) -> Self {
        let rate = sample_rate.clamp(8000, 384_000);
        Self {
            clock: Clock {
                turn_per_hertz: u32::MAX / rate,
                ceiling: BRIGHTEST.min(rate / 2),
                glide_samples: (rate / GLIDE_RATE) as i32,
            },
            music: Default::default(),
            effect: Oscillator::default(),
        }
    }

    /// Fills `samples` with `sound`, carrying on smoothly from the last call.
    ///
    /// A frame is a sixtieth of the sample rate, but any length will do.
    pub fn render(&mut self, sound: &Sound, samples: &mut [i16]) {
        samples.fill(0);
        for ((oscillator, voice), peak) in self.music.iter_mut().zip(sound.music).zip(MUSIC_PEAKS) {
            oscillator.add(voice, peak, self.clock, samples);
        }
        let effect = sound.effect.unwrap_or_default();
        self.effect.add(effect, EFFECT_PEAK, self.clock, samples);
    }
}

/// Plays one voice.
#[derive(Clone, Debug, Default)]
struct Oscillator {
    phase: u32,
    /// How far the phase turns in a sample. Silence keeps it, so a note fades at its own pitch.
    turn: u32,
    amplitudes: [i32; HARMONICS],
    noise: Noise,
    noise_amplitude: i32,
}

impl Oscillator {
    fn add(&mut self, voice: Voice, peak: i32, clock: Clock, samples: &mut [i16]) {
        let amplitude = (peak * i32::from(voice.level) / i32::from(Voice::FULL)) << FINE_BITS;
        let hertz = voice.pitch.hertz();
        let turn = ((u64::from(hertz.to_bits()) * u64::from(clock.turn_per_hertz)) >> 8) as u32;
        let mut targets = harmonics(voice.wave).map(|strength| amplitude / 1000 * strength);
        let audible = clock.ceiling / hertz.ceil().to_num::<u32>();
        targets[HARMONICS.min(audible as usize)..].fill(0);
        let mut noise_target = 0;
        if voice.wave == Wave::Noise {
            (self.noise.turn, noise_target) = (turn.saturating_mul(NOISE_POINTS), amplitude);
        } else if !voice.is_silent() {
            self.turn = turn;
        }

        for sample in samples {
            self.phase = self.phase.wrapping_add(self.turn);
            let mut sum = 0;
            for ((amplitude, target), number) in self.amplitudes.iter_mut().zip(targets).zip(1..) {
                if clock.glide(amplitude, target) {
                    sum += (*amplitude >> FINE_BITS) * sine(self.phase.wrapping_mul(number));
                }
            }
            if clock.glide(&mut self.noise_amplitude, noise_target) {
                sum += (self.noise_amplitude >> FINE_BITS) * self.noise.sample();
            }
            *sample = sample.saturating_add(((sum + (1 << 14)) >> 15) as i16);
        }
    }
}

impl Clock {
    /// Moves an amplitude a sample's worth towards its target, and says whether it is heard.
    fn glide(self, amplitude: &mut i32, target: i32) -> bool {
        if *amplitude != target {
            let change = (target - *amplitude) / self.glide_samples;
            *amplitude = if change == 0 {
                target
            } else {
                *amplitude + change
            };
        }
        *amplitude != 0
    }
}

/// Straight lines between random heights, which is softer than steps.
#[derive(Clone, Debug, Default)]
struct Noise {
    phase: u32,
    turn: u32,
    seed: u32,
    from: i32,
    to: i32,
}

impl Noise {
    fn sample(&mut self) -> i32 {
        let (phase, has_arrived) = self.phase.overflowing_add(self.turn);
        self.phase = phase;
        if has_arrived {
            self.seed = self
                .seed
                .wrapping_mul(1_664_525)
                .wrapping_add(1_013_904_223);
            (self.from, self.to) = (self.to, self.seed.cast_signed() >> 16);
        }
        self.from + (((self.to - self.from) * (phase >> 18).cast_signed()) >> 14)
    }
}

/// The sine of a phase, where 2³² is a whole turn and 2¹⁵ is one.
fn sine(phase: u32) -> i32 {
    const ONE: i32 = 1 << 15;
    // Fold the turn into the half where the sine rises, and fit an odd polynomial to that.
    let quarters = phase.cast_signed() >> 15;
    let x = match quarters {
        _ if quarters > ONE => 2 * ONE - quarters,
        _ if quarters < -ONE => -2 * ONE - quarters,
        _ => quarters,
    };
    let square = x * x / ONE;
    x * (51_456 - square * (21_041 - square * 2_353 / ONE) / ONE) / ONE
}
