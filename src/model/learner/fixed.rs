//! Numbers that are kept as coarsely as they are stored, so that saving loses nothing.

/// Of a stored digit.
const BASE: u8 = 91;

/// A number in 64ths, small enough for two digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fixed(i16);

impl Fixed {
    const LIMIT: i16 = 4140;

    pub fn get(self) -> f32 {
        f32::from(self.0) / 64.0
    }

    pub fn fade_and_add(&mut self, retention: f32, amount: f32) {
        let exact = f32::from(self.0) * retention + amount * 64.0;
        #[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
        let rounded = exact.round() as i16;
        self.0 = rounded.clamp(-Self::LIMIT, Self::LIMIT);
    }

    pub fn to_digits(self) -> [u8; 2] {
        let (value, base) = (self.0 + Self::LIMIT, i16::from(BASE));
        [value / base, value % base].map(|digit| digit.to_le_bytes()[0])
    }

    pub fn from_digits(high: u8, low: u8) -> Self {
        Self(i16::from(high) * i16::from(BASE) + i16::from(low) - Self::LIMIT)
    }
}
