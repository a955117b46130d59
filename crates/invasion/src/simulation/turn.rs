//! The rules of one turn: land or move, fight, escape, and check for the end.

use super::event::{End, Fate, Listener, Outcome};
use super::world::{Meeting, Walker};
use super::{Audience, Simulation};

impl Simulation {
    #[inline]
    pub(super) fn next_turn(&self) -> u32 {
        self.progress.turn.map_or(0, |last| last + 1)
    }

    #[inline]
    pub(super) fn work_a_turn(&self) -> usize {
        self.walkers.len() + 1
    }

    #[inline]
    pub(super) fn play_turn(&mut self, observe: Listener<'_>) {
        let turn = self.next_turn();
        self.scratch.meetings.clear();
        if self.audience == Audience::Tracer {
            self.scratch.before.clone_from(&self.walkers);
        }

        let mass_teleport = self.rules.0.mass_teleport == Some(self.progress.quiet_turns);
        if turn == 0 {
            self.land();
        } else if mass_teleport {
            self.jump(turn, observe);
        } else {
            self.walk(turn, observe);
        }
        if self.audience == Audience::Tracer {
            self.trace(turn, &self.scratch.before, mass_teleport, observe);
        }
        self.settle_turn(turn, mass_teleport, observe);
    }

    /// The rest of a turn, once the aliens have moved and their meetings are noted.
    #[inline]
    pub(super) fn settle_turn(&mut self, turn: u32, mass_teleport: bool, observe: Listener<'_>) {
        self.progress.turn = Some(turn);
        let fought = !self.scratch.meetings.is_empty() && self.fight(turn, observe);
        if fought || turn == 0 {
            self.progress.last_fight = turn;
            self.progress.retired_by_last_fight = self.retired.len();
            self.after_last_fight.clone_from(&self.walkers);
        }

        let quiet = !(turn == 0 || mass_teleport || fought);
        self.progress.quiet_turns = if quiet { self.progress.quiet_turns + 1 } else { 0 };
        if let Some(reason) = self.end(turn) {
            self.progress.outcome = Some(self.outcome(turn, reason));
        }
    }

    #[inline]
    fn end(&mut self, turn: u32) -> Option<End> {
        let sides = self.progress.sides;
        match sides {
            0 => Some(End::Extinct),
            1 => Some(End::LastStanding),
            _ if !self.can_go_on() && !self.enemies_share_a_city() => Some(End::Stalemate),
            _ => (turn >= self.rules.0.max_turns).then_some(End::TurnLimit),
        }
    }

    /// Whether any alien can move or teleport.
    #[inline]
    fn can_go_on(&mut self) -> bool {
        let can_move = |walker: &Walker| !self.world.is_dead_end(walker.site);
        if self.walkers.get(self.progress.mover).is_some_and(can_move)
            || self.progress.retired_wander
            || self.rules.0.mass_teleport.is_some()
            || self.world.can_teleport()
        {
            return true;
        }
        self.walkers.iter().position(can_move).map(|mover| self.progress.mover = mover).is_some()
    }

    /// They can after a truce or an escape.
    fn enemies_share_a_city(&mut self) -> bool {
        self.scratch.meetings.clear();
        self.world.find_meetings(&self.walkers, &mut self.scratch.meetings);
        let side =
            |meeting: &Meeting| self.rules.side(self.walkers[meeting.walker as usize].number);
        self.scratch
            .meetings
            .as_chunks()
            .0
            .iter()
            .any(|[earlier, later]| side(earlier) != side(later))
    }

    fn outcome(&mut self, turn: u32, reason: End) -> Outcome {
        let fate = match reason {
            End::Extinct => Fate::Extinct,
            End::LastStanding => Fate::LastStanding,
            End::Stalemate => Fate::Isolated,
            End::TurnLimit if self.is_isolated() => Fate::Isolated,
            End::TurnLimit => Fate::Undecided,
        };
        let last_team =
            (0..).zip(&self.team_sizes).find(|&(_, &size)| size > 0).map(|(team, _)| team);
        Outcome {
            turn,
            reason,
            aliens_left: (self.walkers.len() + self.retired.len()) as u32,
            cities_left: (self.world.cities() - self.fallen.len()) as u32,
            cities_destroyed: self.fallen.len() as u32,
            winning_team: last_team.filter(|_| reason == End::LastStanding),
            fate,
            last_fight: self.progress.last_fight,
        }
    }
}
