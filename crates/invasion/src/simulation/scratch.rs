use super::world::Meeting;

/// Buffers that one turn leaves for the next, so that turns allocate nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    pub meetings: Vec<Meeting>,
    /// The places among the walkers of those who fought.
    pub fighters: Vec<u32>,
    pub numbers: Vec<u32>,
    /// Aliens that teleported or escaped, and the cities that they reached.
    pub arrivals: Vec<(u32, u32)>,
}
