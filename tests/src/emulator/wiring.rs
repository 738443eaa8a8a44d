//! What is soldered to which pin. This is kept apart from the firmware's board files, so that
//! each checks the other.

use brinebound_flash::Board;

pub(super) struct Wiring {
    /// Which SPI block reaches the panel.
    pub spi: usize,
    pub clock: u8,
    pub data: u8,
    pub chip_select: u8,
    pub data_command: u8,
    pub reset: u8,
    pub backlight: u8,
    pub tearing: Option<u8>,
    /// Up, down, left, right, A, B, X and Y. Each shorts its pin to ground.
    pub buttons: [u8; 8],
    pub piezo: u8,
    /// Reads a third of the battery's voltage.
    pub battery: Option<u8>,
    /// Pulled to ground while the battery charges.
    pub charging: Option<u8>,
    /// Driven by the board, besides those above.
    pub other_inputs: &'static [u8],
    /// The panel's commands whose values depend on its glass and how it is mounted.
    pub panel: &'static [(u8, &'static [u8])],
}

impl Wiring {
    pub(super) fn of(board: Board) -> &'static Self {
        match board {
            Board::PicoLcd => &PICO_LCD,
            Board::PicoSystem => &PICOSYSTEM,
            _ => unimplemented!("{board} needs its wiring in the emulator"),
        }
    }

    /// The pins that the firmware must never drive, as a mask.
    pub(super) fn inputs(&self) -> u32 {
        let optional = [self.tearing, self.battery, self.charging];
        let pins = self.buttons.iter().chain(self.other_inputs);
        pins.chain(optional.iter().flatten())
            .fold(0, |mask, pin| mask | 1 << pin)
    }
}

static PICO_LCD: Wiring = Wiring {
    spi: 1,
    clock: 10,
    data: 11,
    chip_select: 9,
    data_command: 8,
    reset: 12,
    backlight: 13,
    tearing: None,
    buttons: [2, 18, 16, 20, 15, 17, 19, 21],
    piezo: 6,
    battery: None,
    charging: None,
    // The joystick's centre switch.
    other_inputs: &[3],
    panel: &[(0x36, &[0x70]), (0xB7, &[0x35]), (0xBB, &[0x19])],
};

static PICOSYSTEM: Wiring = Wiring {
    spi: 0,
    clock: 6,
    data: 7,
    chip_select: 5,
    data_command: 9,
    reset: 4,
    backlight: 12,
    tearing: Some(8),
    buttons: [23, 20, 22, 21, 18, 19, 17, 16],
    piezo: 11,
    battery: Some(26),
    charging: Some(24),
    // The maker's sources disagree on whether this senses USB power or lights an LED.
    other_inputs: &[2],
    panel: &[(0x36, &[0x04]), (0xB7, &[0x14]), (0xBB, &[0x25])],
};
