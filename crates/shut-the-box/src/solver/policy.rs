use super::graph::Graph;
use super::strategy::Strategy;
use crate::Tiles;

/// A way of playing, as the choices among which it picks at random. Bots play by it, and the
/// solver follows it to rate them.
#[derive(Clone, Copy)]
pub(crate) enum Policy<'a> {
    Anything(&'a Graph),
    HighestTiles(&'a Graph),
    Best(&'a Strategy),
}

impl<'a> Policy<'a> {
    pub(crate) fn graph(self) -> &'a Graph {
        match self {
            Self::Anything(graph) | Self::HighestTiles(graph) => graph,
            Self::Best(strategy) => strategy.graph(),
        }
    }

    pub(crate) fn dice(self, open: Tiles) -> &'static [u8] {
        let allowed = self.graph().rules.dice_allowed(open);
        let place = match self {
            Self::Anything(_) => return allowed,
            _ if allowed.len() == 1 => 0,
            Self::HighestTiles(_) => usize::from(open.sum() > 6),
            Self::Best(strategy) => strategy.best_dice(open),
        };
        &allowed[place..=place]
    }

    /// The tiles that may be left open after the move.
    pub(crate) fn outcomes(self, open: Tiles, total: u8) -> &'a [Tiles] {
        let all = self.graph().outcomes(open, total);
        let place = match self {
            Self::Anything(_) => return all,
            _ if all.len() <= 1 => return all,
            Self::HighestTiles(_) => 0,
            Self::Best(strategy) => strategy.best_outcome(all),
        };
        &all[place..=place]
    }
}
