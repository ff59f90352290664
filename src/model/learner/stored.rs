//! A memory as text. The text is the whole state, so saving loses nothing.
//!
//! Each character is a digit in base 91. In order come the version, the size of the ruleset, three
//! digits for the last guess, two for each number, and the rounds. An empty memory is no text.

use super::Memory;
use super::fixed::Fixed;
use super::history::Round;
use super::read::Guess;
use crate::model::hand::Ruleset;
use crate::model::saved::ReadError;

const VERSION: u8 = 1;
const DIGITS_FOR_ROUNDS: usize = 500;
/// With three weapons there are 9 different rounds, so a digit below this holds two.
const PAIRS: u8 = 81;

impl From<Memory> for String {
    fn from(memory: Memory) -> Self {
        memory.save()
    }
}

impl TryFrom<String> for Memory {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).map_err(|_| "not a memory")
    }
}

impl Memory {
    /// At most 800 characters of ASCII, none of which JSON escapes.
    pub fn save(&self) -> String {
        if self.is_empty() {
            return String::new();
        }
        let Guess { place, percent } = self.last_guess.unwrap_or(Guess { place: 0, percent: 0 });
        let mut digits = vec![VERSION, self.weapons, place, percent / 10, percent % 10];
        let totals = [&self.lead, &self.promised, &self.delivered];
        for number in self.records.as_flattened().iter().chain(totals) {
            digits.extend_from_slice(&number.to_digits());
        }
        let code = |round: &Round| round.person * self.weapons + round.computer;
        for rounds in self.rounds.chunks(rounds_per_digit(self.weapons)) {
            digits.push(match rounds {
                [first, second] => code(first) * 9 + code(second),
                _ if self.weapons == 3 => PAIRS + code(&rounds[0]),
                _ => code(&rounds[0]),
            });
        }
        digits.iter().map(|&digit| character(digit)).collect()
    }

    /// Opens what [`Memory::save`] wrote about `ruleset`, in this release or an earlier one.
    pub fn restore(text: &str, ruleset: &Ruleset) -> Result<Self, ReadError> {
        Some(Self::read(text)?).filter(|memory| memory.suits(ruleset)).ok_or(ReadError::Damaged)
    }

    pub(crate) fn suits(&self, ruleset: &Ruleset) -> bool {
        self.is_empty() || usize::from(self.weapons) == ruleset.weapons.len()
    }

    fn read(text: &str) -> Result<Self, ReadError> {
        let digits: Option<Vec<u8>> = text.bytes().map(digit).collect();
        match *digits.ok_or(ReadError::Damaged)? {
            [] => Ok(Self::default()),
            [VERSION, weapons @ 3..=5, place, tens @ ..10, units @ ..10, ref rest @ ..]
                if place < weapons =>
            {
                let percent = tens * 10 + units;
                let last_guess = (percent > 0).then_some(Guess { place, percent });
                let memory = Self { weapons, last_guess, ..Self::default() };
                memory.filled_from(rest).ok_or(ReadError::Damaged)
            }
            // Later versions are small numbers. Any other start is more likely stray text.
            [2..=9, ..] => Err(ReadError::Newer),
            _ => Err(ReadError::Damaged),
        }
    }

    fn filled_from(mut self, digits: &[u8]) -> Option<Self> {
        let weapons = self.weapons;
        let mut digits = digits.iter().copied();
        let totals = [&mut self.lead, &mut self.promised, &mut self.delivered];
        for number in self.records.as_flattened_mut().iter_mut().chain(totals) {
            *number = Fixed::from_digits(digits.next()?, digits.next()?);
        }
        if !(1..=DIGITS_FOR_ROUNDS).contains(&digits.len()) {
            return None;
        }
        let round = |code: u8| {
            let person = code.checked_div(weapons).filter(|&person| person < weapons)?;
            Some(Round { person, computer: code % weapons })
        };
        for digit in digits {
            match (weapons, digit) {
                (3, ..PAIRS) => self.rounds.extend([round(digit / 9)?, round(digit % 9)?]),
                (3, _) => self.rounds.push(round(digit - PAIRS)?),
                _ => self.rounds.push(round(digit)?),
            }
        }
        Some(self)
    }
}

pub fn rounds_kept(weapons: u8) -> usize {
    DIGITS_FOR_ROUNDS * rounds_per_digit(weapons)
}

fn rounds_per_digit(weapons: u8) -> usize {
    if weapons == 3 { 2 } else { 1 }
}

/// The characters from `#` to `~`, without the backslash.
fn character(digit: u8) -> char {
    let byte = b'#' + digit;
    char::from(byte + u8::from(byte >= b'\\'))
}

fn digit(byte: u8) -> Option<u8> {
    match byte {
        b'#'..=b'[' => Some(byte - b'#'),
        b']'..=b'~' => Some(byte - b'#' - 1),
        _ => None,
    }
}
