//! An alien invasion on a map of cities: map reader, simulator and laboratory.
