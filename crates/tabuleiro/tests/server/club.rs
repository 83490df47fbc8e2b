//! The club's routes, as the teacher, a pupil and a stranger.

use serde_json::json;

use crate::{client::Server, common::Home, visitor::Visitor};

#[test]
fn a_member_plays_under_their_own_name() {
    let home = Home::new();
    let server = Server::start(&home);
    let ana = Visitor::teacher(&server, &home).pupil(json!({"name": "Ana Sá"}));
    let state =
        ana.websocket().send(json!({"type": "create", "game": "chess", "name": "Bia"})).until(json!({"type": "state"}));
    assert_eq!(state["players"]["white"]["name"], "Ana Sá", "member {}", ana.id);
}
