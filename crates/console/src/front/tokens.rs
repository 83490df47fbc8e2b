//! The tokens of the seats that a front end has taken or asked for while it runs.

use std::collections::HashMap;

use tabuleiro_host::{Code, Token, protocol::Request};

#[derive(Default)]
pub struct Tokens {
    held: HashMap<Code, Token>,
    /// The latest table asked for. Asking again with the same token cannot take a second seat.
    asked: Option<(Code, Token)>,
}

impl Tokens {
    pub fn hold(&mut self, code: &str, token: Token) {
        self.held.extend(code.parse().ok().map(|code| (code, token)));
    }

    /// The request for a seat at a table: the one already held there, if any. It is safe to send twice.
    pub fn join(&mut self, code: String, name: Option<String>) -> Request {
        let Ok(table) = code.parse::<Code>() else { return Request::Join { code, name, token: None } };
        if let Some(token) = self.held.get(&table) {
            return Request::Resume { code, token: token.clone() };
        }
        if self.asked.as_ref().is_none_or(|(asked, _)| *asked != table) {
            self.asked = Some((table, Token::random()));
        }
        Request::Join { code, name, token: self.asked.as_ref().map(|(_, token)| token.clone()) }
    }
}
