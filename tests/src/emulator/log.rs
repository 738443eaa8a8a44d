//! Reads the firmware's defmt log out of its RAM, as a debug probe does.

use rp2040_emu::core::CoreBus;

use super::bus::Bus;
use super::image::Image;

// Offsets in the RTT control block.
const BUFFER: u32 = 28;
const SIZE: u32 = 32;
const WRITTEN: u32 = 36;
const READ: u32 = 40;

#[derive(Clone, Default)]
pub(super) struct Log {
    /// Bytes taken from the firmware that do not yet end in a whole message.
    unfinished: Vec<u8>,
}

impl Log {
    /// The messages logged since the last call.
    pub(super) fn drain(&mut self, bus: &mut Bus, image: &Image) -> Vec<String> {
        let Some((block, strings)) = &image.log else {
            return Vec::new();
        };
        let [buffer, size, written, mut read] =
            [BUFFER, SIZE, WRITTEN, READ].map(|field| bus.read32(block + field));
        // Until start-up has copied the statics, the block holds noise.
        if bus.ram_at(*block, 10) != Some(b"SEGGER RTT") || written >= size || read >= size {
            return Vec::new();
        }
        while read != written {
            self.unfinished.push(bus.read8(buffer + read));
            read = (read + 1) % size;
        }
        bus.write32(block + READ, read);

        // A zero ends each message.
        let Some(end) = self.unfinished.iter().rposition(|&byte| byte == 0) else {
            return Vec::new();
        };
        let frames: Vec<u8> = self.unfinished.drain(..=end).collect();
        (frames.split(|&byte| byte == 0))
            .filter(|frame| !frame.is_empty())
            .map(|frame| {
                strings
                    .decode(frame)
                    .unwrap_or_else(|| "(a garbled message)".into())
            })
            .collect()
    }
}
