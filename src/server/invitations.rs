//! Giving a seat to a guest, taking it back, and bringing guests along to the next match.

use std::sync::Arc;

use oddsbox_app::Failure;
use oddsbox_app::api::{Caller, Invitation, Link, NewMatch};
use oddsbox_app::play::Session;
use oddsbox_table::{Observer, Seat};
use qrcode::QrCode;
use qrcode::render::svg;

use super::addresses::WayIn;
use super::rejection::{Answer, Rejection};
use super::state::{Purpose, Server};

impl Server {
    pub async fn invite(self: &Arc<Self>, id: String, seat: Seat) -> Answer<Invitation> {
        let server = self.clone();
        let guest = Caller::Guest { id: id.clone(), seat };
        let issue = move |session: &mut Session| {
            session.check_invitation(seat)?;
            let token = server.tokens().issue(guest).map_err(Failure::unavailable)?;
            session.give_to_guest(seat);
            Ok(token)
        };
        let token = self.visit(&id, Observer::Host, Purpose::Play, issue).await?;

        let ways = self.addresses.for_guests();
        Ok(Invitation {
            is_reachable: ways.iter().any(|way| !way.is_local_only),
            links: ways.into_iter().map(|way| link(way, &token)).collect::<Answer<_>>()?,
        })
    }

    pub async fn withdraw(self: &Arc<Self>, id: String, seat: Seat) -> Answer<()> {
        let server = self.clone();
        let guest = Caller::Guest { id: id.clone(), seat };
        let take_back = move |session: &mut Session| {
            session.take_back_seat(seat);
            server.tokens().withdraw(&guest).map_err(Failure::unavailable)
        };
        self.visit(&id, Observer::Host, Purpose::Play, take_back).await
    }

    /// Starts another match like this one, and gives its id. The guests' links now lead there.
    pub async fn rematch(self: &Arc<Self>, id: String, once: String) -> Answer<String> {
        let look = |old: &mut Session| Ok((NewMatch::after(old)?, old.record().players().clone()));
        let (new, players) = self.visit(&id, Observer::Host, Purpose::Play, look).await?;
        let new_players = new.settings.players.clone();
        let next = self.start(new, Some(once), true).await?;

        let invited = self.tokens().invited(&id);
        for seat in invited {
            // Whoever has left the table has no seat at the next.
            let name = players.get(seat.0).map_or("", |player| player.name());
            let Some(new_seat) = new_players.seat(name) else { continue };

            // A guest hears of the move from the old match, so the new one is ready first.
            let seat_guest = move |new: &mut Session| {
                new.give_to_guest(new_seat);
                Ok(())
            };
            self.visit(&next, Observer::Host, Purpose::Play, seat_guest).await?;

            let moved = Caller::Guest { id: next.clone(), seat: new_seat };
            self.tokens().hand_on(&Caller::Guest { id: id.clone(), seat }, moved);
            let see_off = move |old: &mut Session| {
                old.take_back_seat(seat);
                Ok(())
            };
            self.visit(&id, Observer::Host, Purpose::Play, see_off).await?;
        }
        Ok(next)
    }
}

fn link(way: WayIn, token: &str) -> Answer<Link> {
    let url = format!("{}/{token}/", way.url);
    let qr = QrCode::new(&url).map_err(Rejection::internal)?.render::<svg::Color<'_>>().build();
    Ok(Link { label: way.label, url, qr })
}
