//! Whose a study is, and what others may do with it.

use tabuleiro_host::Token;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Teacher,
    Member(i64),
    /// Whoever uses one browser, known by the hash of its cookie.
    Browser(String),
}

/// Who is asking. The default is a stranger.
#[derive(Clone, Debug, Default)]
pub struct Person {
    pub is_teacher: bool,
    pub member: Option<i64>,
    pub group: Option<String>,
    pub browser: Option<u128>,
}

/// With whom a study is shared. The default is nobody.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audience {
    /// Anyone who can open the page.
    pub everyone: bool,
    pub groups: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// Reads the chapters, but only practises those that are exercises.
    Pupil,
    /// The teacher, in a study that someone else shares: reads all of it, and may stop the sharing.
    Supervisor,
    Owner,
}

impl Person {
    /// Whose this person's new studies are.
    pub fn as_owner(&self) -> Option<Owner> {
        let teacher = self.is_teacher.then_some(Owner::Teacher);
        teacher.or(self.member.map(Owner::Member)).or_else(|| self.browser_hash().map(Owner::Browser))
    }

    pub(crate) fn browser_hash(&self) -> Option<String> {
        self.browser.map(|number| Token::new(&number.to_string()).hash())
    }

    /// `None` if the study is not theirs to see.
    pub fn access(&self, owner: &Owner, audience: &Audience) -> Option<Access> {
        let owns = match owner {
            Owner::Teacher => self.is_teacher,
            Owner::Member(id) => self.member == Some(*id),
            Owner::Browser(hash) => self.browser_hash().as_ref() == Some(hash),
        };
        let is_invited = audience.everyone || self.group.as_ref().is_some_and(|group| audience.groups.contains(group));
        if owns {
            Some(Access::Owner)
        } else if self.is_teacher {
            (*audience != Audience::default()).then_some(Access::Supervisor)
        } else {
            is_invited.then_some(Access::Pupil)
        }
    }

    /// The teacher shares with anyone, and a member only with their own group.
    pub fn may_share_with(&self, audience: &Audience) -> bool {
        self.is_teacher || !audience.everyone && audience.groups.iter().all(|group| self.group.as_ref() == Some(group))
    }
}
