//! Shut the Box: rules, an exact solver for up to six players, a coach and bots.
