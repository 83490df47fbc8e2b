//! In JSON, each of these types is the string that `Display` writes.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Game, Letters, Move, Piece, Reason, Role, Side, Square,
    pgn::{Path, Shape},
};

macro_rules! as_text {
    ($($name:ident),+) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(Game, Letters, Move, Path, Piece, Reason, Role, Shape, Side, Square);
