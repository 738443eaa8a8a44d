//! What differs between boards. Each has one file, chosen by a feature.

use rp2040_hal::gpio::{
    DynPinId, Function, FunctionSioInput, FunctionSioOutput, Pin, PinId, PinState, PullDown,
    PullNone, PullType, PullUp, ValidFunction,
};
use rp2040_hal::pwm::{FreeRunning, Slice};

cfg_select! {
    all(feature = "pico-lcd", feature = "picosystem") => {
        compile_error!("choose one board: --no-default-features --features BOARD");
    }
    feature = "pico-lcd" => {
        mod pico_lcd;
        use self::pico_lcd as chosen;
    }
    feature = "picosystem" => {
        mod picosystem;
        use self::picosystem as chosen;
    }
    _ => {
        compile_error!("choose a board: --features pico-lcd or --features picosystem");
    }
}

pub use self::chosen::BOARD;
pub(crate) use self::chosen::{GLASS, SpiBlock, SpiPins, wire};

pub(crate) type Output = Pin<DynPinId, FunctionSioOutput, PullDown>;
/// An input that a switch pulls to ground.
pub(crate) type Switch = Pin<DynPinId, FunctionSioInput, PullUp>;
/// An input that the board drives both ways.
pub(crate) type Signal = Pin<DynPinId, FunctionSioInput, PullDown>;
pub(crate) type Analogue = Pin<DynPinId, FunctionSioInput, PullNone>;
pub(crate) type BacklightPwm = Slice<chosen::BacklightSlice, FreeRunning>;
pub(crate) type PiezoPwm = Slice<chosen::PiezoSlice, FreeRunning>;

/// A board's pins and peripherals, by what they do.
pub(crate) struct Wiring {
    pub panel: PanelWiring,
    /// Rises when the panel has finished a refresh.
    pub tearing: Option<Signal>,
    /// In the order of `Buttons::NAMED`.
    pub buttons: [Switch; 8],
    pub backlight: BacklightPwm,
    pub piezo: PiezoPwm,
    pub battery: Option<BatteryWiring>,
}

pub(crate) struct PanelWiring {
    pub spi: SpiBlock,
    pub spi_pins: SpiPins,
    pub chip_select: Output,
    pub data_command: Output,
    pub reset: Output,
}

pub(crate) struct BatteryWiring {
    /// Has a third of the battery's voltage.
    pub level: Analogue,
    pub charging: Switch,
}

/// The panel's settings that depend on its glass, and on which way up it is mounted.
pub(crate) struct Glass {
    pub orientation: u8,
    pub gate_voltages: u8,
    pub common_voltage: u8,
}

fn output<I: ValidFunction<FunctionSioOutput>>(
    pin: Pin<I, impl Function, PullDown>,
    state: PinState,
) -> Output {
    pin.into_push_pull_output_in_state(state).into_dyn_pin()
}

fn switch<I: PinId + ValidFunction<FunctionSioInput>>(
    pin: Pin<I, impl Function, impl PullType>,
) -> Switch {
    pin.into_pull_up_input().into_dyn_pin()
}
