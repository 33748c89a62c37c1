//! The hash that identifies a file by its content.

use sha2::{Digest, Sha256};

/// In hexadecimal, as the archive and the database write it.
pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
