//! An invitation to make, in a link.

use ur_distant::{InvitationError, RelayUrl, Terms};
use ur_record::BestOf;

use super::{LinkError, Linked, Query};

/// What an invitation is to hold.
#[derive(Clone, Debug, PartialEq)]
pub struct NewInvitation {
    /// The rules, the length and the host's name.
    pub terms: Terms,
    /// With none, the site's own are used.
    pub relays: Vec<RelayUrl>,
}

impl Linked for NewInvitation {
    fn from_query(query: &Query) -> Result<NewInvitation, LinkError> {
        let terms = Terms {
            rules: query.parsed("rules")?.unwrap_or_default(),
            rules_name: query.name("name")?,
            best_of: query
                .choice("best_of", &BestOf::ALL, BestOf::games)?
                .unwrap_or(BestOf::ONE),
            host_name: query.name("light_name")?,
        };
        let relays = query.list("relay", &[]).map_err(InvitationError::Relay)?;
        Ok(NewInvitation { terms, relays })
    }

    fn to_query(&self) -> Query {
        let terms = &self.terms;
        let mut query = Query::default();
        query.add("rules", terms.rules);
        query.add_some("name", terms.rules_name.as_ref());
        if terms.best_of != BestOf::ONE {
            query.add("best_of", terms.best_of.games());
        }
        query.add_some("light_name", terms.host_name.as_ref());
        for relay in &self.relays {
            query.add("relay", relay);
        }
        query
    }
}
