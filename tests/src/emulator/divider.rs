//! The hardware divider. Its results are ready at once: the HAL spends the eight cycles anyway.

#[derive(Clone, Default)]
pub(super) struct Divider {
    dividend: u32,
    divisor: u32,
    quotient: u32,
    remainder: u32,
    /// Set until the quotient is read, so that an interrupt knows to save the divider's state.
    dirty: bool,
}

const UNSIGNED_DIVIDEND: u32 = 0x60;
const UNSIGNED_DIVISOR: u32 = 0x64;
const SIGNED_DIVIDEND: u32 = 0x68;
const SIGNED_DIVISOR: u32 = 0x6C;
const QUOTIENT: u32 = 0x70;
const REMAINDER: u32 = 0x74;

impl Divider {
    pub(super) fn read(&mut self, offset: u32) -> u32 {
        match offset {
            UNSIGNED_DIVIDEND | SIGNED_DIVIDEND => self.dividend,
            UNSIGNED_DIVISOR | SIGNED_DIVISOR => self.divisor,
            QUOTIENT => {
                self.dirty = false;
                self.quotient
            }
            REMAINDER => self.remainder,
            _status => 1 | u32::from(self.dirty) << 1,
        }
    }

    pub(super) fn write(&mut self, offset: u32, value: u32) {
        self.dirty = true;
        match offset {
            UNSIGNED_DIVIDEND | SIGNED_DIVIDEND => self.dividend = value,
            UNSIGNED_DIVISOR | SIGNED_DIVISOR => self.divisor = value,
            QUOTIENT => return self.quotient = value,
            REMAINDER => return self.remainder = value,
            _status => return,
        }
        let signed = offset >= SIGNED_DIVIDEND;
        let (top, bottom) = (self.dividend as i32, self.divisor as i32);
        (self.quotient, self.remainder) = match (signed, self.divisor) {
            (true, 0) if top < 0 => (1, self.dividend),
            (_, 0) => (u32::MAX, self.dividend),
            (true, _) => (
                top.wrapping_div(bottom) as u32,
                top.wrapping_rem(bottom) as u32,
            ),
            (false, divisor) => (self.dividend / divisor, self.dividend % divisor),
        };
    }
}
