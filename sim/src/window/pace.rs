//! Keeps the game at sixty frames a second.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// After a longer stall, such as a closed lid, the game goes on rather than races to catch up.
const MOST_AT_ONCE: u32 = 6;

pub(super) struct Pace {
    /// When the next frame is due.
    pub(super) due: Instant,
}

impl Pace {
    /// How many frames to play now.
    pub(super) fn take_due(&mut self, now: Instant) -> u32 {
        let mut frames = 0;
        while self.due <= now {
            if frames == MOST_AT_ONCE {
                self.due = now + FRAME;
                break;
            }
            self.due += FRAME;
            frames += 1;
        }
        frames
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uneven_wake_ups_still_give_sixty_frames_a_second() {
        let start = Instant::now();
        let mut pace = Pace { due: start + FRAME };
        let wake_ups = (0..=10_000)
            .step_by(25)
            .map(|ms| start + Duration::from_millis(ms));
        assert_eq!(wake_ups.map(|now| pace.take_due(now)).sum::<u32>(), 600);
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let start = Instant::now();
        let mut pace = Pace { due: start };
        let later = start + Duration::from_secs(3600);
        assert_eq!(
            [pace.take_due(later), pace.take_due(later)],
            [MOST_AT_ONCE, 0]
        );
    }
}
