//! Lists of words for stored forms and links. Each list serves for writing and for reading.

pub type Words<T> = &'static [(&'static str, T)];

pub fn word<T: PartialEq>(words: Words<T>, meant: &T) -> &'static str {
    words.iter().find(|(_, meaning)| meaning == meant).map_or("", |&(word, _)| word)
}

pub fn meaning<T: Copy>(words: Words<T>, said: &str) -> Option<T> {
    words.iter().find(|&&(word, _)| word == said).map(|&(_, meaning)| meaning)
}
