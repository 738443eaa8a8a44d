//! The emulator stops for what would go wrong on a board. Each test boots the shipped image, and
//! then makes it misbehave through a debugger's reach.

use std::sync::Arc;

use brinebound_flash::Board;
use brinebound_tests::emulator::{FRAME, Fault, MILLISECOND, Machine};

use crate::{image, new_flash, new_machine};

const BOARD: Board = Board::PicoLcd;
const PINS_SET: u32 = 0xD000_0014;
const PINS_CLEAR: u32 = 0xD000_0018;
const PINS_DRIVE: u32 = 0xD000_0024;
const DATA_COMMAND: u32 = 1 << 8;
const CHIP_SELECT: u32 = 1 << 9;
const RESET: u32 = 1 << 12;
const SPI_FORMAT: u32 = 0x4004_0000;
const SPI_DATA: u32 = 0x4004_0008;
const DMA_READ_ADDRESS: u32 = 0x5000_0000;
const SLEEP_OUT: u32 = 0x11;
const DISPLAY_ON: u32 = 0x29;

/// A board whose last band is on its way to the panel.
fn sending() -> Machine {
    let mut machine = new_machine(BOARD);
    machine.run_frame().unwrap();
    machine
}

/// A board whose processor loops on the spot, with its SPI idle and set to send commands.
fn parked() -> Machine {
    const SPARE_RAM: u32 = 0x2004_1000;
    const BRANCH_TO_SELF: u32 = 0xE7FE;
    let mut machine = sending();
    machine.probe().write(SPARE_RAM, BRANCH_TO_SELF);
    machine.probe().call(SPARE_RAM);
    machine.run_for(MILLISECOND).unwrap();
    machine.probe().write(SPI_FORMAT, 7);
    machine.probe().write(PINS_CLEAR, DATA_COMMAND);
    machine
}

/// A parked board whose panel was reset so many milliseconds ago.
fn after_reset(milliseconds: u64) -> Machine {
    let mut machine = parked();
    machine.probe().write(PINS_CLEAR, RESET);
    machine.run_for(MILLISECOND).unwrap();
    machine.probe().write(PINS_SET, RESET);
    machine.run_for(milliseconds * MILLISECOND).unwrap();
    machine
}

fn send(machine: &mut Machine, command: u32) -> Result<(), Fault> {
    machine.probe().write(SPI_DATA, command);
    machine.run_for(100)
}

fn too_soon(command: u32, after: &'static str) -> Result<(), Fault> {
    let command = command as u8;
    Err(Fault::PanelTooSoon { command, after })
}

#[test]
fn a_bad_boot_loader_checksum() {
    let mut flash = new_flash(BOARD);
    flash[100] ^= 1;
    let outcome = Machine::switch_on(BOARD, Arc::clone(image(BOARD)), flash);
    assert_eq!(outcome.err(), Some(Fault::BootChecksum));
}

#[test]
fn code_fetched_from_flash_during_a_write() {
    let mut machine = sending();
    machine.probe().call_rom(*b"EX");
    assert!(matches!(
        machine.run_for(FRAME),
        Err(Fault::FlashReadDuringWrite(_))
    ));
}

#[test]
fn data_fetched_from_flash_during_a_write() {
    let mut machine = parked();
    machine.probe().call_rom(*b"EX");
    assert_eq!(machine.run_for(MILLISECOND), Ok(()));
    machine.probe().read(0x1000_0200);
    assert_eq!(
        machine.run_for(1),
        Err(Fault::FlashReadDuringWrite(0x1000_0200))
    );
}

#[test]
fn an_erase_while_flash_is_mapped() {
    let mut machine = parked();
    machine.probe().set_register(0, 0x1F_0000);
    machine.probe().set_register(1, 4096);
    machine.probe().call_rom(*b"RE");
    assert!(matches!(machine.run_for(100), Err(Fault::FlashMisuse(_))));
}

#[test]
fn a_control_line_changed_before_the_spi_has_drained() {
    for (register, pin, line) in [
        (PINS_CLEAR, DATA_COMMAND, "D/C"),
        (PINS_SET, CHIP_SELECT, "chip select"),
    ] {
        let mut machine = sending();
        machine.probe().write(register, pin);
        assert_eq!(machine.run_for(1), Err(Fault::SpiNotDrained(line)));
    }
}

#[test]
fn a_band_redrawn_while_dma_reads_it() {
    let mut machine = sending();
    let pixels = machine.probe().read(DMA_READ_ADDRESS) + 1000;
    machine.probe().write(pixels & !3, u32::MAX);
    assert_eq!(machine.run_for(FRAME), Err(Fault::DmaBufferChanged));
}

#[test]
fn a_stack_overflow() {
    let mut machine = sending();
    let compose = image(BOARD).function("stage::compose").unwrap();
    machine.probe().set_register(13, 0x2000_0004);
    machine.probe().call(compose);
    assert_eq!(machine.run_for(FRAME), Err(Fault::StackOverflow));
}

#[test]
fn a_panel_command_too_soon_after_reset() {
    assert_eq!(
        send(&mut after_reset(4), DISPLAY_ON),
        too_soon(DISPLAY_ON, "reset")
    );
    let mut machine = after_reset(119);
    assert_eq!(send(&mut machine, DISPLAY_ON), Ok(()));
    assert_eq!(send(&mut machine, SLEEP_OUT), too_soon(SLEEP_OUT, "reset"));
}

#[test]
fn a_panel_command_too_soon_after_waking() {
    let mut machine = after_reset(120);
    assert_eq!(send(&mut machine, SLEEP_OUT), Ok(()));
    machine.run_for(4 * MILLISECOND).unwrap();
    assert_eq!(
        send(&mut machine, DISPLAY_ON),
        too_soon(DISPLAY_ON, "waking")
    );
}

#[test]
fn pixels_for_a_panel_that_is_not_set_up() {
    let outcome = send(&mut after_reset(5), 0x2C);
    assert!(matches!(outcome, Err(Fault::PanelSetup(_))), "{outcome:?}");
}

#[test]
fn driving_the_picosystems_doubtful_pin() {
    const GPIO_2_CONTROL: u32 = 0x4001_4014;
    let mut machine = new_machine(Board::PicoSystem);
    machine.run_frame().unwrap();
    machine.probe().write(GPIO_2_CONTROL, 5);
    machine.probe().write(PINS_DRIVE, 1 << 2);
    assert!(matches!(machine.run_for(1), Err(Fault::Pin(2, _))));
}

#[test]
fn another_boards_firmware() {
    let mut flash = new_flash(BOARD);
    flash.resize(Board::PicoSystem.flash_bytes() as usize, 0xFF);
    let mut machine =
        Machine::switch_on(Board::PicoSystem, Arc::clone(image(BOARD)), flash).unwrap();
    assert!(matches!(machine.run_frame(), Err(Fault::Pin(..))));
}

#[test]
fn a_peripheral_that_is_not_modelled() {
    const UART: u32 = 0x4003_4000;
    let mut machine = sending();
    machine.probe().write(UART, 0);
    assert!(matches!(machine.run_for(1), Err(Fault::Unmodelled(_))));
}
