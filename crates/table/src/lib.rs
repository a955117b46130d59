//! A match of Shut the Box or Quackey in progress: seats, bots, clock, journal and statistics.
