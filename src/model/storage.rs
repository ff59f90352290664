//! What can go wrong with a place that keeps data.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StorageError {
    /// It cannot be reached at all.
    Blocked,
    Full,
    /// It is there, but fails to open or never answers.
    Silent,
}
