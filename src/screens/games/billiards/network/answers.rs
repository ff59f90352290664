//! What has been typed into the room's form, and the request that it makes.

use crate::model::games::billiards::flow::{NAME_RULE, Terms};
use crate::model::games::billiards::rules::{Kind, Ruleset};
use crate::model::network::Invitation;
use crate::model::room::{Opening, Role};
use crate::model::{Lineup, Name, NameError, Seat};
use crate::store::room::RoomRequest;
use crate::words::{Message, Words};

#[derive(Clone, PartialEq)]
pub struct Answers {
    pub name: String,
    pub invitation: Invitation,
    pub terms: Terms,
    pub allows_observers: bool,
}

impl Answers {
    pub fn new(invitation: Invitation) -> Self {
        Self {
            name: String::new(),
            invitation,
            terms: Terms::of(Ruleset::new(Kind::EightBall)),
            allows_observers: true,
        }
    }

    /// What a player who types no name is called.
    pub fn unnamed(role: Role) -> Name {
        Terms::of(Ruleset::new(Kind::EightBall)).name(if role == Role::Host {
            Seat::First
        } else {
            Seat::Second
        })
    }

    pub fn typed_name(&self) -> Option<Result<Name, NameError>> {
        (!self.name.trim().is_empty()).then(|| NAME_RULE.parse(&self.name))
    }

    /// The terms, with the host's name in them if it is a usable one.
    pub fn named_terms(&self) -> Terms {
        let mut terms = self.terms.clone();
        terms.players[Seat::First].name =
            self.typed_name().and_then(Result::ok).unwrap_or_else(|| Self::unnamed(Role::Host));
        terms
    }

    pub fn request(
        &self,
        words: &Words,
        role: Role,
        usual_server: &str,
    ) -> Result<RoomRequest, Message> {
        let servers = self.invitation.servers(usual_server).map_err(|error| words.tell(&error))?;
        let name = (role != Role::Observer)
            .then(|| self.typed_name().unwrap_or_else(|| Ok(Self::unnamed(role))));
        let name = name.transpose().map_err(|error| words.tell(&error))?;
        if role == Role::Host {
            let terms = self.named_terms();
            let (game, host) = (terms.options.kind.logged_as(), terms.name(Seat::First));
            let lineup = Lineup { starter: terms.breaker, ..Lineup::opening(0, Some(game), host) };
            let house_rules = terms.rack_for(&lineup, 0).map(|series| series.snapshot());
            let allows_observers = self.allows_observers;
            return Ok(RoomRequest::Host(
                servers,
                Opening { lineup, house_rules, allows_observers },
            ));
        }
        let code = self.invitation.code.parse().map_err(|error| words.tell(&error))?;
        Ok(RoomRequest::Visit { servers, code, role, name })
    }
}
