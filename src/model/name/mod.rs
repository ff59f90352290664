//! Players' names, checked once so that the rest of the code can trust them.

mod characters;
mod stock;
mod unicode;

use serde::{Deserialize, Serialize};

pub(crate) use stock::Stock;

/// What some game or file lets a name be.
pub(crate) const ANY_NAME: NameRule = NameRule { min: 1, max: 100 };

/// A trimmed name in NFC, with something visible in it and nothing that disturbs nearby text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// How long a game lets names be, in Unicode scalar values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameRule {
    pub min: usize,
    pub max: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    Control,
    BidiOverride,
    Invisible,
    TooShort { length: usize, min: usize },
    TooLong { length: usize, max: usize },
    Taken,
}

impl NameRule {
    /// Makes a name of what was typed.
    ///
    /// ```
    /// use parlour::model::{NameError, NameRule};
    ///
    /// let rule = NameRule { min: 5, max: 20 };
    /// assert_eq!(rule.parse(" Rene\u{301}e ")?.as_str(), "Renée");
    /// assert_eq!(rule.parse("Mia"), Err(NameError::TooShort { length: 3, min: 5 }));
    /// # Ok::<(), NameError>(())
    /// ```
    pub fn parse(self, typed: &str) -> Result<Name, NameError> {
        let name = Name::clean(typed)?;
        self.admit(&name, None)?;
        Ok(name)
    }

    /// The same with no least length, for a person who was tapped and not typed.
    pub(crate) const fn lenient(self) -> Self {
        Self { min: 1, ..self }
    }

    /// Checks that `name` has the right length and is not the one already `taken`.
    pub fn admit(self, name: &Name, taken: Option<&Name>) -> Result<(), NameError> {
        let Self { min, max } = self;
        let length = name.0.chars().count();
        if length < min {
            Err(NameError::TooShort { length, min })
        } else if length > max {
            Err(NameError::TooLong { length, max })
        } else if taken.is_some_and(|taken| taken.key() == name.key()) {
            Err(NameError::Taken)
        } else {
            Ok(())
        }
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        ANY_NAME.parse(&stored).map_err(|_| "not a name")
    }
}

impl Name {
    /// As much of it as `rule` allows, unless that has nothing visible.
    pub(super) fn shortened(&self, rule: NameRule) -> Option<Self> {
        rule.parse(&self.0.chars().take(rule.max).collect::<String>()).ok()
    }

    /// With a number after it, for which it makes room within `rule`.
    pub(super) fn with_number(&self, number: usize, rule: NameRule) -> Self {
        let ending = format!(" {number}");
        let start: String = self.0.chars().take(rule.max.saturating_sub(ending.len())).collect();
        Self(start + &ending)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for names that differ only in case, spacing or characters that cannot be seen.
    pub fn key(&self) -> String {
        let mut key = String::new();
        for character in self.0.chars().filter(|&c| !characters::is_ignorable(c)) {
            if !character.is_whitespace() {
                key.push(character);
            } else if !key.ends_with(' ') {
                key.push(' ');
            }
        }
        unicode::nfc(&unicode::fold_case(key.trim()))
    }

    fn clean(typed: &str) -> Result<Self, NameError> {
        let text = unicode::nfc(typed.trim_matches(characters::is_padding));
        if text.is_empty() {
            Err(NameError::Empty)
        } else if text.chars().any(characters::is_control) {
            Err(NameError::Control)
        } else if text.chars().any(characters::is_bidi_override) {
            Err(NameError::BidiOverride)
        } else if !text.chars().any(characters::is_visible) {
            Err(NameError::Invisible)
        } else {
            Ok(Self(text))
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    pub fn name(text: &str) -> super::Name {
        super::ANY_NAME.parse(text).unwrap()
    }
}
