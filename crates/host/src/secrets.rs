//! Table codes, which are shared, and seat tokens, which are not.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// No 0 or O, and no 1, I or L: a child must be able to copy a code from a whiteboard.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// The standard library's hash maps already need the system's randomness, so nothing runs without it.
fn random_bits() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    u128::from_le_bytes(bytes)
}

/// The six characters that name a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code([u8; 6]);

impl Code {
    pub fn random() -> Code {
        let mut number = random_bits();
        Code(std::array::from_fn(|_| {
            let digit = number % ALPHABET.len() as u128;
            number /= ALPHABET.len() as u128;
            ALPHABET[digit as usize]
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotACode;

impl FromStr for Code {
    type Err = NotACode;

    /// Letter case, spaces and dashes do not matter.
    fn from_str(text: &str) -> Result<Code, NotACode> {
        let letters = text.bytes().filter(|&c| !c.is_ascii_whitespace() && c != b'-').map(|c| c.to_ascii_uppercase());
        let code: Option<[u8; 6]> = letters.take(7).collect::<Vec<_>>().try_into().ok();
        code.filter(|code| code.iter().all(|c| ALPHABET.contains(c))).map(Code).ok_or(NotACode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// A secret of 128 random bits. Only its hash is stored, and `Debug` hides it so that it cannot reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Token(String);

impl Token {
    pub fn random() -> Token {
        Token(format!("{:032x}", random_bits()))
    }

    pub fn new(secret: &str) -> Token {
        Token(secret.to_owned())
    }

    /// The secret itself, for its owner's eyes.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Hashes are what is compared, so the time taken says nothing about the secret.
    pub fn hash(&self) -> String {
        format!("{:x}", Sha256::digest(&self.0))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}
