//! The bots that enter over the network: their names, and which of them are connected.

use std::{collections::HashMap, time::Instant};

use tabuleiro_host::{ClientId, Refusal};

use crate::plan::{Identity, Plan};

/// Players in one event.
const MAX_PLAYERS: usize = 200;

pub(crate) struct Entries {
    /// Once an event has begun it takes no new names, also after it is resumed.
    pub(crate) is_open: bool,
    connected: HashMap<String, ClientId>,
    gone_since: HashMap<String, Instant>,
}

impl Entries {
    pub(crate) fn new(is_open: bool) -> Entries {
        Entries { is_open, connected: HashMap::new(), gone_since: HashMap::new() }
    }

    pub(crate) fn client(&self, name: &str) -> Option<ClientId> {
        self.connected.get(name).copied()
    }

    /// `None` if it has not been here in this run.
    pub(crate) fn gone_since(&self, name: &str) -> Option<Instant> {
        self.gone_since.get(name).copied()
    }

    pub(crate) fn present(&self, plan: &Plan) -> Vec<String> {
        plan.entrants.iter().filter(|name| self.connected.contains_key(*name)).cloned().collect()
    }

    /// Lets a bot in, and gives its name in the event.
    pub(crate) fn enter(&mut self, plan: &mut Plan, client: ClientId, who: Identity) -> Result<String, Refusal> {
        let name =
            if self.is_open { add(plan, who)? } else { recognise(plan, &who, |name| self.client(name).is_none())? };
        self.connected.insert(name.clone(), client);
        Ok(name)
    }

    /// Before the start, a bot that has gone is no longer entered.
    pub(crate) fn withdraw(&mut self, plan: &mut Plan, client: ClientId) {
        let Some(index) = plan.entrants.iter().position(|name| self.client(name) == Some(client)) else { return };
        self.connected.remove(&plan.entrants[index]);
        if self.is_open {
            plan.entrants.remove(index);
            plan.identities.remove(index);
        } else {
            self.gone_since.insert(plan.entrants[index].clone(), Instant::now());
        }
    }
}

/// A second bot of one name gets a number.
fn add(plan: &mut Plan, who: Identity) -> Result<String, Refusal> {
    if plan.player_count() >= MAX_PLAYERS {
        return Err(Refusal::EntriesClosed);
    }
    let numbered = (2..).map(|copy| format!("{} {copy}", who.asked_for));
    let name = [who.asked_for.clone()].into_iter().chain(numbered).find(|name| !plan.entrants.contains(name));
    plan.entrants.extend(name.clone());
    plan.identities.push(who);
    name.ok_or(Refusal::Internal)
}

/// Which absent entrant has come back. Among bots of one name it never guesses, since they would swap scores.
fn recognise(plan: &Plan, who: &Identity, is_absent: impl Fn(&str) -> bool) -> Result<String, Refusal> {
    let wanted = who.asked_for.as_str();
    let is_copy =
        |name: &str| name.strip_prefix(wanted).and_then(|rest| rest.strip_prefix(' ')?.parse::<u8>().ok()).is_some();
    let known = |index: usize| plan.identities.get(index);
    let absent = || (0..plan.entrants.len()).filter(|&index| is_absent(&plan.entrants[index]));
    let asked_for_it = |&index: &usize| {
        let name = &plan.entrants[index];
        name == wanted || known(index).map_or(is_copy(name), |known| known.asked_for == wanted)
    };
    let mut candidates: Vec<_> = absent().filter(asked_for_it).collect();
    if candidates.is_empty() {
        candidates.extend(absent().filter(|&index| wanted.strip_suffix(" 1") == Some(&plan.entrants[index])));
    }
    // Two with one token are copies of one program, so either will do.
    let has_token =
        |index: usize| who.token_hash.is_some() && known(index).is_some_and(|known| known.token_hash == who.token_hash);
    let at_address: Vec<_> = candidates
        .iter()
        .copied()
        .filter(|&index| known(index).is_some_and(|known| known.address == who.address))
        .collect();
    match (candidates.iter().copied().find(|&index| has_token(index)), &candidates[..], &at_address[..]) {
        (Some(index), ..) | (_, &[index], _) | (_, _, &[index]) => Ok(plan.entrants[index].clone()),
        (_, [], _) => Err(Refusal::EntriesClosed),
        _ => Err(Refusal::NameAmbiguous(wanted.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bot(name: &str, machine: u8, token: Option<&str>) -> Identity {
        Identity {
            asked_for: name.into(),
            address: Some([127, 0, 0, machine].into()),
            token_hash: token.map(Into::into),
        }
    }

    #[test]
    fn bots_of_one_name_are_told_apart_or_asked() {
        let journal = include_str!("../../tabuleiro/tests/fixtures/arena-1/unfinished.jsonl");
        let mut plan: Plan = serde_json::from_str(journal.lines().next().unwrap()).unwrap();
        let class = [bot("Bot", 1, None), bot("Bot", 2, None), bot("Bot", 1, Some("c")), bot("Ana", 1, None)];
        assert_eq!(class.clone().map(|who| add(&mut plan, who).unwrap()), ["Bot", "Bot 2", "Bot 3", "Ana"]);
        let back = |plan: &Plan, who| recognise(plan, &who, |_| true);
        assert_eq!(back(&plan, class[1].clone()), Ok("Bot 2".into()));
        assert_eq!(back(&plan, bot("Bot", 9, Some("c"))), Ok("Bot 3".into()));
        assert_eq!(back(&plan, bot("Ana", 9, None)), Ok("Ana".into()));
        assert_eq!(back(&plan, bot("Bia", 1, None)), Err(Refusal::EntriesClosed));
        for _ in ["today's journal", "the first release's"] {
            assert_eq!(back(&plan, class[0].clone()), Err(Refusal::NameAmbiguous("Bot".into())));
            assert_eq!(back(&plan, bot("Bot 1", 1, None)), Ok("Bot".into()));
            assert_eq!(back(&plan, bot("Bot 3", 1, None)), Ok("Bot 3".into()));
            plan.identities.clear();
        }
    }
}
